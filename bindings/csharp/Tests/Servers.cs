using System;
using System.Collections.Concurrent;
using System.IO;
using System.Linq;
using System.Net;
using System.Net.Sockets;
using System.Text;
using System.Threading;

namespace Listener.Tests
{
    /// <summary>The settings that name a server, against stand-ins on loopback.</summary>
    internal static class Servers
    {
        public static void AFrameDoesNotWaitForALanguageModel()
        {
            using var heard = new BlockingCollection<string>();
            using var mayAnswer = new ManualResetEventSlim();
            using var server = new StandIn(stream =>
            {
                heard.Add(ReadHttp(stream));
                mayAnswer.Wait();
                const string Body = "{\"choices\": [{\"message\": {\"content\": \"Well met, traveller.\"}}]}";
                var head = $"HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: {Body.Length}\r\n\r\n";
                stream.Write(Encoding.ASCII.GetBytes(head + Body));
            });
            var llm = new LlmSettings($"http://{server.Address}/v1")
            {
                Model = "tiny",
                Key = "sesame",
                Timeout = TimeSpan.FromMinutes(2),
                Uses = new[] { "reply" },
            };
            using var engine = ListenerEngine.Open(new ListenerSettings { Llm = llm });
            var pending = engine.Submit(new SayRequest("wub", "fred", "Hello!"));
            Check.That(heard.TryTake(out var request, llm.Timeout.Value), "the model was not asked");
            Check.That(request!.Contains("Bearer sesame") && request.Contains("\"tiny\""), request);
            Check.Equal(pending.Poll(), null);
            Check.Items(engine.Send(new HistoryRequest("wub", "ann")).Turns);

            mayAnswer.Set();
            Check.Equal(engine.Ask(new WhyRequest("wub", "fred")).Drafts.Single().Use, "reply");
            Check.Equal((pending.Poll()?.Reply, pending.Poll()?.Source), ("Well met, traveller.", "llm"));
        }

        public static void ADatabaseThatHangsUpIsRefusedWithoutItsPassword()
        {
            var calls = 0;
            using var server = new StandIn(_ => Interlocked.Increment(ref calls));
            var settings = new ListenerSettings { Memory = $"postgres://fred:hunter2@{server.Address}/game" };
            var refusal = Check.Throws<ListenerException>(() => ListenerEngine.Open(settings));
            Check.That(calls > 0 && refusal.Code == ErrorCode.Storage && !refusal.Message.Contains("hunter2"), refusal);
        }

        private static string ReadHttp(Stream stream)
        {
            // Latin-1 has one character for each byte.
            var reader = new StreamReader(stream, Encoding.GetEncoding("iso-8859-1"));
            var (head, length) = (new StringBuilder(), 0);
            while (reader.ReadLine() is { Length: > 0 } line)
            {
                head.AppendLine(line);
                if (line.StartsWith("content-length:", StringComparison.OrdinalIgnoreCase))
                {
                    Check.That(int.TryParse(line.Split(':')[1], out length), line);
                }
            }
            var body = new char[length];
            return head.Append(body, 0, reader.ReadBlock(body, 0, length)).ToString();
        }

        private sealed class StandIn : IDisposable
        {
            private readonly TcpListener listener = new TcpListener(IPAddress.Loopback, 0);

            public StandIn(Action<Stream> serve)
            {
                listener.Start();
                Accept(serve);
            }

            public EndPoint Address => listener.LocalEndpoint;

            public void Dispose() => listener.Stop();

            private void Accept(Action<Stream> serve) => listener.AcceptTcpClientAsync().ContinueWith(accepted =>
            {
                if (accepted.IsCompletedSuccessfully)
                {
                    Accept(serve);
                    using var client = accepted.Result;
                    serve(client.GetStream());
                }
            });
        }
    }
}
