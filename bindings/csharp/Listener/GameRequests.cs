#nullable enable

namespace Listener
{
    /// <summary>Reads a fact of the game.</summary>
    public sealed class GetRequest : Request<GetResult>
    {
        /// <summary>For the fact of this name.</summary>
        public GetRequest(string fact) : base("get") => Require(nameof(fact), fact);

        /// <summary>The player, if the fact is each player's own.</summary>
        public string? Player { get => (string?)this["player"]; set => this["player"] = value; }

        /// <summary>The character, if the fact is each character's own.</summary>
        public string? Npc { get => (string?)this["npc"]; set => this["npc"] = value; }
    }

    /// <summary>Changes a fact of the game. One that names nobody is for everybody.</summary>
    public sealed class SetRequest : Request<SetResult>
    {
        /// <summary>
        /// Gives the fact a text, number, Boolean, list or dictionary. Null restores its first value.
        /// </summary>
        public SetRequest(string fact, object? value) : base("set")
        {
            Require(nameof(fact), fact);
            PutEvenIfNull(nameof(value), value);
        }

        /// <summary>The player, if the fact is each player's own.</summary>
        public string? Player { get => (string?)this["player"]; set => this["player"] = value; }

        /// <summary>The character, if the fact is each character's own.</summary>
        public string? Npc { get => (string?)this["npc"]; set => this["npc"] = value; }
    }

    /// <summary>Describes the game.</summary>
    public sealed class GameRequest : Request<GameResult>
    {
        /// <summary>For its title, storyline and characters.</summary>
        public GameRequest() : base("game") { }

        /// <summary>For those, and where the pair stands.</summary>
        public GameRequest(string npc, string player) : base("game", npc, player) { }
    }
}
