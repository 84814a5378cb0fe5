#nullable enable
using System;
using System.Threading.Tasks;

namespace Listener
{
    /// <summary>
    /// Any number of characters, each with its own memory of each player. Any thread may use it. A pair's requests are
    /// carried out in the order of the calls, whichever way they are sent.
    /// </summary>
    public sealed class ListenerEngine : IDisposable
    {
        private readonly EngineHandle handle;
        private readonly Tickets tickets;

        private ListenerEngine(string settings)
        {
            handle = Native.Open(settings);
            tickets = new Tickets(handle);
        }

        /// <summary>The version of the C library.</summary>
        public static string Version => Native.Version();

        /// <summary>Loads the game and opens the memory.</summary>
        /// <exception cref="ListenerException">The settings, the game or the memory cannot be used.</exception>
        public static ListenerEngine Open(ListenerSettings settings) => new ListenerEngine(settings.ToJson());

        /// <summary>As <see cref="Open"/>, on another thread.</summary>
        public static Task<ListenerEngine> OpenAsync(ListenerSettings settings)
        {
            var json = settings.ToJson();
            return Task.Run(() => new ListenerEngine(json));
        }

        /// <summary>Carries out a request, and waits for its result.</summary>
        /// <exception cref="ListenerException">It was refused.</exception>
        public T Send<T>(Request<T> request) where T : Result, new() => Result.Read<T>(SendJson(request.ToString()));

        /// <summary>Queues a request and returns at once. It cannot be called back.</summary>
        /// <returns>Its result, or a <see cref="ListenerException"/> if it is refused.</returns>
        public async Task<T> SendAsync<T>(Request<T> request) where T : Result, new() =>
            Result.Read<T>(await tickets.Submit(request.ToString()).Response.ConfigureAwait(false));

        /// <summary>Queues a request and returns at once, for a frame loop to poll.</summary>
        public Pending<T> Submit<T>(Request<T> request) where T : Result, new() =>
            new Pending<T>(tickets.Submit(request.ToString()));

        /// <summary>
        /// Carries out a request of the JSON protocol. A refusal is returned like any other response.
        /// </summary>
        public string SendJson(string request) => request.Contains('\0')
            ? throw new ArgumentException("JSON cannot hold a NUL unescaped.", nameof(request))
            : Native.Request(handle, request);

        /// <summary>Finishes every queued request, so that each still gets its result, and closes the memory.</summary>
        public void Dispose()
        {
            tickets.Finish();
            handle.Dispose();
        }
    }

    /// <summary>A request that has been queued. It is carried out whether or not it is polled.</summary>
    public sealed class Pending<T> where T : Result, new()
    {
        private readonly Ticket ticket;
        private T? result;

        internal Pending(Ticket ticket) => this.ticket = ticket;

        /// <summary>Null while the request is under way, and its result from then on. It never waits.</summary>
        /// <exception cref="ListenerException">It was refused.</exception>
        public T? Poll() => result ??= ticket.Collect() ? Result.Read<T>(ticket.Response.Result) : null;
    }
}
