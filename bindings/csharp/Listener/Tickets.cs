#nullable enable
using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace Listener
{
    /// <summary>A queued request, whose response the C library gives up only once.</summary>
    internal sealed class Ticket
    {
        private readonly EngineHandle engine;
        private readonly ulong number;
        private readonly TaskCompletionSource<string> response =
            new TaskCompletionSource<string>(TaskCreationOptions.RunContinuationsAsynchronously);

        public Ticket(EngineHandle engine, string request) =>
            (this.engine, number) = (engine, Native.Submit(engine, request));

        public Task<string> Response => response.Task;

        /// <summary>Whether the response has come. If another thread is fetching it, this does not wait.</summary>
        public bool Collect()
        {
            if (Monitor.TryEnter(response))
            {
                try
                {
                    if (!Response.IsCompleted && Native.Poll(engine, number) is { } json)
                    {
                        response.SetResult(json);
                    }
                }
                finally
                {
                    Monitor.Exit(response);
                }
            }
            return Response.IsCompleted;
        }
    }

    /// <summary>
    /// An engine's queued requests. While there are any, one timer collects their responses, so that a task holds no
    /// thread and a request that nobody polls leaves nothing behind.
    /// </summary>
    internal sealed class Tickets
    {
        private readonly EngineHandle engine;
        private readonly HashSet<Ticket> outstanding = new HashSet<Ticket>();
        private bool collecting;
        private bool finished;

        public Tickets(EngineHandle engine) => this.engine = engine;

        public Ticket Submit(string request)
        {
            lock (outstanding)
            {
                if (finished)
                {
                    throw new ObjectDisposedException(nameof(ListenerEngine));
                }
                var ticket = new Ticket(engine, request);
                outstanding.Add(ticket);
                if (!collecting)
                {
                    collecting = true;
                    _ = CollectUntilDone();
                }
                return ticket;
            }
        }

        /// <summary>Takes no more requests, and waits for the responses to those that it has.</summary>
        public void Finish()
        {
            lock (outstanding)
            {
                finished = true;
            }
            while (CollectOnce())
            {
                Thread.Sleep(1);
            }
        }

        private async Task CollectUntilDone()
        {
            do
            {
                await Task.Delay(1).ConfigureAwait(false);
            }
            while (CollectOnce());
        }

        /// <summary>Returns whether any are left.</summary>
        private bool CollectOnce()
        {
            List<Ticket> waiting;
            lock (outstanding)
            {
                waiting = new List<Ticket>(outstanding);
            }
            var answered = waiting.FindAll(ticket => ticket.Collect());
            lock (outstanding)
            {
                outstanding.ExceptWith(answered);
                return collecting = outstanding.Count > 0;
            }
        }
    }
}
