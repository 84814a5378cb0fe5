#nullable enable

namespace Listener
{
    /// <summary>Finds the turns that bear most on a text. It stores nothing.</summary>
    public sealed class RecallRequest : Request<RecallResult>
    {
        /// <summary>Searches what <paramref name="npc"/> remembers of <paramref name="player"/>.</summary>
        public RecallRequest(string npc, string player, string text) : base("recall", npc, player) =>
            Require(nameof(text), text);

        /// <summary>The most turns to find: 10 by default.</summary>
        public int? Limit { get => (int?)this["limit"]; set => this["limit"] = value; }
    }

    /// <summary>Lists a pair's turns.</summary>
    public sealed class HistoryRequest : Request<HistoryResult>
    {
        /// <summary>For all that <paramref name="npc"/> remembers of <paramref name="player"/>.</summary>
        public HistoryRequest(string npc, string player) : base("history", npc, player) { }
    }

    /// <summary>Lists a player's tastes and habits.</summary>
    public sealed class ExpectRequest : Request<ExpectResult>
    {
        /// <summary>For what <paramref name="npc"/> has learned of <paramref name="player"/>.</summary>
        public ExpectRequest(string npc, string player) : base("expect", npc, player) { }
    }

    /// <summary>Passes on what a player has said.</summary>
    public sealed class ShareRequest : Request<ShareResult>
    {
        /// <summary>
        /// <paramref name="to"/> hears what <paramref name="npc"/> has heard from <paramref name="player"/>.
        /// </summary>
        public ShareRequest(string npc, string player, string to) : base("share", npc, player) =>
            Require(nameof(to), to);
    }

    /// <summary>Erases turns, and all that was learned from them.</summary>
    public sealed class ForgetRequest : Request<ForgetResult>
    {
        private ForgetRequest(string npc, string player) : base("forget", npc, player) { }

        private ForgetRequest(string player) : base("forget") => Require(nameof(player), player);

        /// <summary>Erases one of a pair's turns.</summary>
        public static ForgetRequest OneTurn(string npc, string player, long turn) =>
            new ForgetRequest(npc, player) { ["turn"] = turn };

        /// <summary>Erases a pair's whole history.</summary>
        public static ForgetRequest Everything(string npc, string player) => new ForgetRequest(npc, player);

        /// <summary>Erases an announcement for all who heard it.</summary>
        public static ForgetRequest Announcement(string player, long turn) =>
            new ForgetRequest(player) { ["turn"] = turn };
    }

    /// <summary>Takes back the player's last line, with what it did to the game.</summary>
    public sealed class UndoRequest : Request<ForgetResult>
    {
        /// <summary>For the last that <paramref name="player"/> said to <paramref name="npc"/>.</summary>
        public UndoRequest(string npc, string player) : base("undo", npc, player) { }
    }

    /// <summary>Takes a snapshot of the whole state.</summary>
    public sealed class SaveRequest : Request<SaveResult>
    {
        /// <summary>For every pair, and the game's facts.</summary>
        public SaveRequest() : base("save") { }
    }

    /// <summary>Replaces the whole state, or leaves it as it was.</summary>
    public sealed class LoadRequest : Request<Result>
    {
        /// <summary>From a <see cref="SaveResult.Snapshot"/>.</summary>
        public LoadRequest(string snapshot) : base("load") => Require(nameof(snapshot), snapshot);
    }

    /// <summary>Explains a character's last reply.</summary>
    public sealed class WhyRequest : Request<Explanation>
    {
        /// <summary>For the last that <paramref name="npc"/> said to <paramref name="player"/>.</summary>
        public WhyRequest(string npc, string player) : base("why", npc, player) { }
    }

    /// <summary>Reads a text. It stores nothing.</summary>
    public sealed class ParseRequest : Request<Reading>
    {
        /// <summary>For how <paramref name="text"/> is read.</summary>
        public ParseRequest(string text) : base("parse") => Require(nameof(text), text);

        /// <summary>The line that the text replies to.</summary>
        public string? Previous { get => (string?)this["previous"]; set => this["previous"] = value; }
    }

    /// <summary>Maps one story told in English onto another.</summary>
    public sealed class CompareRequest : Request<CompareResult>
    {
        /// <summary>Maps <paramref name="baseStory"/> onto <paramref name="targetStory"/>.</summary>
        public CompareRequest(string baseStory, string targetStory) : base("compare")
        {
            Require("base", baseStory);
            Require("target", targetStory);
        }
    }
}
