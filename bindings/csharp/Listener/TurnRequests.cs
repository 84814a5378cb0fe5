#nullable enable
using System.Collections.Generic;

namespace Listener
{
    /// <summary>A line from the player. It starts a conversation if none is open.</summary>
    public sealed class SayRequest : LineRequest<Turn>
    {
        /// <summary><paramref name="player"/> says <paramref name="text"/> to <paramref name="npc"/>.</summary>
        public SayRequest(string npc, string player, string text) : base("say", npc, player, text) { }

        /// <summary>Whether the line is never to be shared or gossiped about.</summary>
        public bool Confidential { get => this["confidential"] is true; set => this["confidential"] = value; }

        /// <summary>Whether the line is muttered, and so is not taken as an order.</summary>
        public bool Aside { get => this["aside"] is true; set => this["aside"] = value; }
    }

    /// <summary>Something that a character sees or overhears.</summary>
    public sealed class ObserveRequest : LineRequest<ObserveResult>
    {
        /// <summary>
        /// <paramref name="npc"/> sees what <paramref name="text"/> tells. "You" is <paramref name="player"/>.
        /// </summary>
        public ObserveRequest(string npc, string player, string text) : base("observe", npc, player, text) { }

        /// <summary>Who was overheard to say the text. Left out, it is something seen.</summary>
        public string? Speaker { get => (string?)this["speaker"]; set => this["speaker"] = value; }
    }

    /// <summary>As <see cref="ObserveRequest"/>, after which the character may speak.</summary>
    public sealed class ReactRequest : LineRequest<Turn>
    {
        /// <summary>
        /// <paramref name="npc"/> sees what <paramref name="text"/> tells. "You" is <paramref name="player"/>.
        /// </summary>
        public ReactRequest(string npc, string player, string text) : base("react", npc, player, text) { }

        /// <summary>Who was overheard to say the text. Left out, it is something seen.</summary>
        public string? Speaker { get => (string?)this["speaker"]; set => this["speaker"] = value; }

        /// <summary>The game's name for what happened, which a script can test.</summary>
        public string? Event { get => (string?)this["event"]; set => this["event"] = value; }
    }

    /// <summary>Closes a conversation.</summary>
    public sealed class EndRequest : Request<Result>
    {
        /// <summary>For the one that is open between the two.</summary>
        public EndRequest(string npc, string player) : base("end", npc, player) { }
    }

    /// <summary>Says one thing to many characters, each of which is reminded by its own history.</summary>
    public sealed class AnnounceRequest : TurnRequest<AnnounceResult>
    {
        /// <summary><paramref name="player"/> says <paramref name="text"/> to a crowd.</summary>
        public AnnounceRequest(string player, string text) : base("announce", player, text) { }

        /// <summary>Who hears it. Left out, the game's characters and all that know the player.</summary>
        public IEnumerable<string>? Npcs { get => (IEnumerable<string>?)this["npcs"]; set => this["npcs"] = value; }
    }

    /// <summary>Loads a crowd ahead of an announcement.</summary>
    public sealed class GatherRequest : Request<GatherResult>
    {
        /// <summary>For the characters that know <paramref name="player"/>.</summary>
        public GatherRequest(string player) : base("gather") => Require(nameof(player), player);
    }
}
