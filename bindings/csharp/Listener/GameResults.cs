#nullable enable
using System.Collections.Generic;

namespace Listener
{
    /// <summary>A fact of the game.</summary>
    public sealed class GetResult : Result
    {
        /// <summary>Its value, of a type that <see cref="Result.Fields"/> lists. Null if it was never set.</summary>
        public object? Value => Field("value");
    }

    /// <summary>What came of setting a fact.</summary>
    public sealed class SetResult : Result
    {
        /// <summary>The game events that the change raised.</summary>
        public IReadOnlyList<string> Events => Strings("events");
    }

    /// <summary>The game, and where a pair stands in it if one was named.</summary>
    public sealed class GameResult : Result
    {
        /// <summary>Its name.</summary>
        public string Name => String("name");

        /// <summary>What players are to call it.</summary>
        public string Title => String("title");

        /// <summary>One line about it.</summary>
        public string Description => String("description");

        /// <summary>What a player should know before the first line.</summary>
        public string Storyline => String("storyline");

        /// <summary>Its characters. With none, any name is a character.</summary>
        public IReadOnlyList<Role> Npcs => Parts<Role>("npcs");

        /// <summary>The pair's objectives.</summary>
        public IReadOnlyList<Objective> Objectives => Parts<Objective>("objectives");

        /// <summary>The facts, as they are for the pair.</summary>
        public IReadOnlyDictionary<string, object?> Facts => Table("facts");

        /// <summary>Where the character's flow stands, if it has one.</summary>
        public string? State => OptionalString("state");

        /// <summary>The lines now on offer.</summary>
        public IReadOnlyList<string> Options => Strings("options");

        /// <summary>Whether the flow is at an end.</summary>
        public bool Finished => Flag("finished");

        /// <summary>The number of the open conversation, if there is one.</summary>
        public int? Conversation => (int?)OptionalNumber("conversation");
    }

    /// <summary>One of a game's characters.</summary>
    public sealed class Role : Result
    {
        /// <summary>What requests call it.</summary>
        public string Id => String("id");

        /// <summary>What it calls itself.</summary>
        public string Name => String("name");

        /// <summary>As the designer describes it.</summary>
        public string Description => String("description");
    }

    /// <summary>Something for the player to achieve.</summary>
    public sealed class Objective : Result
    {
        /// <summary>Its name in the game file.</summary>
        public string Name => String("name");

        /// <summary>What to show the player.</summary>
        public string Text => String("text");

        /// <summary>Whether it has been achieved.</summary>
        public bool Done => Flag("done");
    }
}
