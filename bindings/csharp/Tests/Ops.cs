using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;

namespace Listener.Tests
{
    /// <summary>Every op, through its types.</summary>
    internal static class Ops
    {
        private const string Game = @"
name: toll
facts:
  gold: {value: 10, on_change: purse_changed}
  calm: {value: 2, scope: pair}
objectives:
  pass: {text: Get through the gate., done: gold < 10}
npcs:
  guard:
    lore: lore
    persona: {name: Zoë}
    flow:
      states:
        gate:
          say: {id: ask, text: 'Will you pay the toll?'}
          transitions: [{to: open, condition: sim('user agrees'), set: {gold: 7}}]
        open: {say: Then pass., on_enter: gate_opened, final: true}";

        private static ListenerEngine Plain() => ListenerEngine.Open(new ListenerSettings());

        private static ListenerEngine Toll() => ListenerEngine.Open(new ListenerSettings
        {
            GameFiles =
            {
                ["game.yaml"] = Encoding.UTF8.GetBytes(Game),
                [@"lore\town.md"] = Encoding.Unicode.GetBytes("\ufeff# The gate\n\nMasons built the gate in 1204.\n"),
            },
        });

        private static Turn Say(this ListenerEngine engine, string text, string npc = "wub") =>
            engine.Ask(new SayRequest(npc, "fred", text));

        private static IReadOnlyList<Remembered> History(this ListenerEngine engine, string npc = "wub") =>
            engine.Ask(new HistoryRequest(npc, "fred")).Turns;

        public static void EveryOpHasARequest()
        {
            using var engine = Plain();
            var ops = engine.SendJson("{\"op\": \"\"}").Split("the ops are: ")[1].TrimEnd('"', '}').Split(", ");
            var types = typeof(Turn).Assembly.GetExportedTypes().Select(type => type.Name.ToLowerInvariant());
            Check.Items(ops.Select(op => op + "request").Except(types));
        }

        public static void AnAnalogyIsDrawnAndExplained()
        {
            using var engine = Plain();
            var told = engine.Say("Bill Gates authors software. Bill Gates is rich.");
            engine.Ask(new EndRequest("wub", "fred"));
            var turn = engine.Say("Richard Stallman writes software.");
            Check.Equal((turn.Reply, turn.Source, turn.Answer), ("Is Richard Stallman rich?", "analogy", null));
            Check.Items(turn.Evidence, told.Id);
            var reminding = engine.Ask(new WhyRequest("wub", "fred")).Remindings.First(it => it.Used);
            Check.That(
                reminding.Mapping.Entities.Any(it => it.Base.Contains("Gates") && it.Target.Contains("Stallman")));

            Check.Items(engine.Say("Is Bill Gates rich?").Answer, "yes");
            Check.Equal(engine.Ask(new WhyRequest("wub", "fred")).Proof[0].Turn, told.Id);
        }

        public static void AScriptRaisesEventsAndChangesFacts()
        {
            using var engine = Toll();
            Check.Equal(engine.Ask(new GameRequest()).Npcs.Single().Name, "Zoë");
            Check.Items(engine.Say("hello", "guard").Lines, "ask");
            var cited = engine.Say("Who built the gate?", "guard").Cited!;
            Check.Equal((cited.File, cited.Line, cited.Heading), ("lore/town.md", 3, "The gate"));
            var turn = engine.Say("yes I will pay", "guard");
            Check.Equal((turn.State, turn.Finished, turn.Changes["gold"]), ("open", true, 7.0));
            Check.That(turn.Events.Contains("gate_opened") && turn.Feelings.Trust > 0, turn);
            Check.That(engine.Ask(new WhyRequest("guard", "fred")).Conditions.Single().Fired);
            var game = engine.Ask(new GameRequest("guard", "fred"));
            Check.Equal((game.State, game.Objectives.Single().Done), ("open", true));

            Check.Items(engine.Ask(new UndoRequest("guard", "fred")).Turns, turn.Id);
            Check.Equal(engine.Ask(new GetRequest("gold") { Player = "fred" }).Value, 10.0);
        }

        public static void FactsAreSetAndRestored()
        {
            using var engine = Toll();
            Check.Items(engine.Ask(new SetRequest("gold", 0.1f) { Player = "fred" }).Events, "purse_changed");
            Check.Equal(engine.Ask(new GetRequest("gold") { Player = "fred" }).Value, 0.1);
            var calm = new GetRequest("calm") { Player = "fred", Npc = "guard" };
            engine.Ask(new SetRequest("calm", 5) { Player = "fred", Npc = "guard" });
            Check.Equal(engine.Ask(calm).Value, 5.0);
            engine.Ask(new SetRequest("calm", null) { Player = "fred", Npc = "guard" });
            Check.Equal(engine.Ask(calm).Value, 2.0);
        }

        public static void MemoryIsSearchedSharedAndErased()
        {
            using var engine = Plain();
            var time = new DateTime(1925, 3, 10, 18, 0, 0, DateTimeKind.Utc);
            var violin = new SayRequest("wub", "fred", "I took up the violin.") { Time = time, RetryKey = "k" };
            var turn = engine.Ask(violin).Id;
            Check.Equal(engine.Ask(violin).Id, turn);
            engine.Ask(new EndRequest("wub", "fred"));
            engine.Ask(new SayRequest("wub", "fred", "I stole a horse.") { Confidential = true, Aside = true });
            var found = engine.Ask(
                new RecallRequest("wub", "fred", "What instrument?") { Limit = 1 }).Memories.Single();
            Check.Equal((found.Turn, found.Speaker, found.Time), (turn, "fred", time));
            Check.Equal(engine.Ask(new ShareRequest("wub", "fred", "zub")).Shared, 1);
            Check.Equal(engine.History("zub").Single().Hearer, "wub");

            var snapshot = engine.Ask(new SaveRequest()).Snapshot;
            Check.Items(engine.Ask(ForgetRequest.OneTurn("wub", "fred", turn)).Turns, turn);
            Check.Equal(engine.History().Single().Text, "I stole a horse.");
            engine.Ask(ForgetRequest.Everything("wub", "fred"));
            Check.Items(engine.History());
            engine.Ask(new LoadRequest(snapshot));
            Check.Equal(engine.History().Count, 2);
        }

        public static void TheWorldIsSeenAndOverheard()
        {
            using var engine = Plain();
            var bridge = new Dictionary<string, object> { ["place"] = "bridge", ["health"] = 0.5 };
            var seen = engine.Ask(new ObserveRequest("wub", "fred", "The troll killed you.") { Context = bridge }).Turn;
            engine.Ask(new ObserveRequest("wub", "fred", "I sell eels.") { Speaker = "Maud", Context = "the market" });
            var turn = engine.Ask(new ReactRequest("wub", "fred", "It rains.") { Event = "rain", Context = bridge });
            Check.Items(turn.Situation?.Visits, seen);
            Check.Items(engine.History().Select(it => it.Witness + it.Speaker), "seen", "overheardMaud", "seen");
        }

        public static void TastesAndHabitsAreListed()
        {
            using var engine = Plain();
            foreach (var fish in new[] { "trout", "perch", "pike" })
            {
                engine.Say($"I caught a {fish}. I cooked the {fish}.");
                engine.Ask(new EndRequest("wub", "fred"));
            }
            engine.Say("I like dogs. I hate rain.");
            var expected = engine.Ask(new ExpectRequest("wub", "fred"));
            Check.Equal((expected.Likes.Single().Thing, expected.Dislikes.Single().Thing), ("dogs", "rain"));
            Check.Equal(expected.Habits[0].Stories, 3);
        }

        public static void TextsAreReadAndCompared()
        {
            using var engine = Plain();
            var clause = engine.Ask(new ParseRequest("The dog did not bite the man.")).Clauses.Single();
            Check.Equal(
                (clause.Subject, clause.Verb, clause.DirectObject, clause.Negated), ("dog", "bite", "man", true));
            Check.Equal(engine.Ask(new ParseRequest("I love them") { Previous = "Do you like dogs?" }).Act, "yes");
            var likeness = engine.Ask(new CompareRequest("A dog chased a cat.", "A fox chased a hen."));
            Check.That(
                likeness.Mapping.Entities.Any(it => it.Base.Contains("dog") && it.Target.Contains("fox")), likeness);
        }

        public static void ACrowdHearsAnAnnouncement()
        {
            using var engine = Plain();
            var seen = engine.Ask(
                new ObserveRequest("smith", "fred", "The king raised the taxes. I hate the taxes.")).Turn;
            engine.Say("hello", "baker");
            Check.Equal(engine.Ask(new GatherRequest("fred")).Characters, 2);
            var speech = engine.Ask(
                new AnnounceRequest("fred", "The duke raised the taxes.") { Npcs = new[] { "smith" } });
            Check.Equal(speech.Reactions.Single().Npc, "smith");
            Check.Items(speech.Reactions.Single().Turns, seen);
            Check.Items(engine.Ask(ForgetRequest.Announcement("fred", speech.Turn)).Turns, speech.Turn);
        }
    }
}
