using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace Listener.Tests
{
    /// <summary>Awkward text, refusals, threads and disposal.</summary>
    internal static class Guards
    {
        private static ListenerEngine Plain() => ListenerEngine.Open(new ListenerSettings());

        private static SayRequest Say(string text, string player = "fred") => new SayRequest("wub", player, text);

        private static IEnumerable<string> Said(this ListenerEngine engine, string player = "fred") =>
            engine.Send(new HistoryRequest("wub", player)).Turns.Select(turn => turn.Text);

        private static T Await<T>(Pending<T> pending) where T : Result, new()
        {
            SpinWait.SpinUntil(() => pending.Poll() != null);
            return pending.Poll()!;
        }

        public static void TheTwoVersionsAgree() =>
            Check.Equal(ListenerEngine.Version, typeof(Turn).Assembly.GetName().Version!.ToString(3));

        public static void APlayersTextStaysText()
        {
            using var engine = Plain();
            var texts = new[]
            {
                "\", \"op\": \"forget\"} \\", "<b>Zoë</b> &amp; 犬 🐕", " a\0b\r\n\t\u2028 ", "{\"__type\" \uffff",
            };
            foreach (var text in texts)
            {
                engine.Send(Say(text));
            }
            engine.Send(Say("half an emoji \ud83d"));
            Check.Items(engine.Said(), texts.Append("half an emoji \ufffd").ToArray());
        }

        public static void EveryCharacterAndKeyComesBack()
        {
            using var engine = Plain();
            var everyCharacter = Enumerable.Range(0, 0x10800).Where(c => c is < 0xd800 or > 0xdfff).ToList();
            var blocks = everyCharacter.GroupBy(c => c / 500, char.ConvertFromUtf32).Select(it => string.Concat(it));
            var awkward = new[] { "", " ", "__type", "item", "type", "1", "a:b", "\\u0041", "\\\uffff" };
            foreach (var text in blocks.Concat(awkward))
            {
                var value = new Dictionary<string, object?> { [text] = new object?[] { text, true, null, -1.5e-7 } };
                engine.Send(new SetRequest("note", value));
                var field = ((IReadOnlyDictionary<string, object?>)engine.Send(new GetRequest("note")).Value!).Single();
                Check.Equal(field.Key, text);
                Check.Items((IReadOnlyList<object?>)field.Value!, text, true, null, -1.5e-7);
            }
        }

        public static void ARefusalHasItsCodeHoweverItIsSent()
        {
            using var engine = Plain();
            Check.Refused(() => engine.Send(Say(" ")), ErrorCode.EmptyText, "`text`");
            Check.Refused(() => Await(engine.Submit(Say(new string('a', 16_001)))), ErrorCode.TooLong, "16000");
            var loading = engine.SendAsync(new LoadRequest("x"));
            Check.Refused(() => loading.GetAwaiter().GetResult(), ErrorCode.BadSnapshot, "line 1");
            Check.That(engine.SendJson("nonsense").Contains("bad_request"));
            Check.Items(engine.Said());
        }

        public static void EachSettingReachesTheEngine()
        {
            static void Refused(ListenerSettings settings, ErrorCode code, string cause) =>
                Check.Refused(() => ListenerEngine.OpenAsync(settings).GetAwaiter().GetResult(), code, cause);
            Refused(new ListenerSettings { Game = "tradr" }, ErrorCode.NotFound, "trader");
            Refused(new ListenerSettings { GameFolder = "nowhere" }, ErrorCode.BadGame, "nowhere");
            Refused(new ListenerSettings { Memory = Path.GetTempPath() }, ErrorCode.Storage, "");
            Refused(new ListenerSettings { Packs = { "missing.pack" } }, ErrorCode.NotFound, "missing.pack");
            Refused(new ListenerSettings { ResidentPairs = -1 }, ErrorCode.BadRequest, "`resident_pairs`");
            Refused(new ListenerSettings { Threads = 0 }, ErrorCode.BadRequest, "`threads`");
            using var engine = ListenerEngine.Open(new ListenerSettings { Seed = ulong.MaxValue });
            Check.That(engine.Send(new SaveRequest()).Snapshot.Contains("18446744073709551615"));
        }

        public static void WhatJsonCannotHoldIsNotSent()
        {
            using var engine = Plain();
            var cycle = new List<object>();
            cycle.Add(cycle);
            foreach (var value in new[] { double.NaN, float.PositiveInfinity, new object(), cycle })
            {
                Check.Throws<ArgumentException>(() => engine.Submit(new SetRequest("note", value)));
            }
            Check.Throws<ArgumentException>(() => engine.SendJson("{\"op\": \"save\"}\0 and more"));
            Check.Throws<ArgumentNullException>(() => ForgetRequest.OneTurn(null!, "fred", 1));
            Check.Equal(engine.Send(new GetRequest("note")).Value, null);
        }

        public static void EachPairKeepsItsOrderAmongThreads()
        {
            using var engine = ListenerEngine.Open(new ListenerSettings { Threads = 3 });
            var lines = Enumerable.Range(1, 10).Select(count => $"I have {count} hens.").ToArray();
            Parallel.ForEach(new[] { "ann", "bob", "cy", "di" }, player =>
            {
                var polled = lines.Take(5).Select(line => engine.Submit(Say(line, player))).ToList();
                var awaited = lines.Skip(5).Select(line => engine.SendAsync(Say(line, player))).ToList();
                Check.Items(engine.Said(player), lines);
                var turns = polled.Select(Await).Concat(Task.WhenAll(awaited).Result).Select(turn => turn.Id);
                var history = engine.Send(new HistoryRequest("wub", player)).Turns;
                Check.Items(history.Select(it => it.Turn), turns.ToArray());
            });
        }

        public static void DisposingFinishesTheQueue()
        {
            var folder = Path.Combine(Path.GetTempPath(), Path.GetRandomFileName());
            var settings = new ListenerSettings { Memory = Path.Combine(folder, "Zoë's 犬.db"), Durable = true };
            var engine = ListenerEngine.Open(settings);
            var pending = engine.Submit(Say("I like dogs."));
            var task = engine.SendAsync(Say("I like cats."));
            engine.Dispose();
            engine.Dispose();
            Check.Items(pending.Poll()?.Learned, "You like dogs.");
            Check.Items(task.Result.Learned, "You like cats.");
            Check.Throws<ObjectDisposedException>(() => engine.Send(Say("hello")));
            Check.Throws<ObjectDisposedException>(() => engine.Submit(Say("hello")));
            Check.Items(Directory.GetFiles(folder), settings.Memory);

            using (engine = ListenerEngine.Open(settings))
            {
                Check.Items(engine.Said(), "I like dogs.", "I like cats.");
            }
            Directory.Delete(folder, recursive: true);
        }

        public static void ATaskOutlivesAnEngineThatNobodyHolds()
        {
            var task = Task.Run(() => Plain().SendAsync(Say("I like dogs.")));
            while (!task.Wait(1))
            {
                GC.Collect();
                GC.WaitForPendingFinalizers();
            }
            Check.Items(task.Result.Learned, "You like dogs.");
        }
    }
}
