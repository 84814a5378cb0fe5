#nullable enable
using System.Collections.Generic;

namespace Listener
{
    /// <summary>What a character made of a line.</summary>
    public sealed class Turn : Result
    {
        /// <summary>Its number, which is unique within a memory and never changes.</summary>
        public long Id => (long)Number("turn");

        /// <summary>What the character says. Empty if it reacts with silence.</summary>
        public string Reply => String("reply");

        /// <summary>
        /// The strategy that the reply came from, such as <c>script</c>, <c>answer</c> or <c>analogy</c>.
        /// </summary>
        public string Source => String("source");

        /// <summary>
        /// Null unless the player asked something. Then <c>yes</c>, <c>no</c>, <c>maybe</c>, <c>unknown</c>, or the
        /// things asked for, newest first.
        /// </summary>
        public IReadOnlyList<string>? Answer => Field("answer") == null ? null : Strings("answer");

        /// <summary>
        /// The reply's question, with names in full. Empty if there is none, or if it is a stock one.
        /// </summary>
        public string Asked => String("asked");

        /// <summary>Whether a language model put the reply into other words.</summary>
        public bool Voiced => Flag("voiced");

        /// <summary>The beliefs added, in English.</summary>
        public IReadOnlyList<string> Learned => Strings("learned");

        /// <summary>The turns that the reply rests on.</summary>
        public IReadOnlyList<long> Evidence => Integers("evidence");

        /// <summary>The earlier turns that this one contradicts.</summary>
        public IReadOnlyList<long> Conflicts => Integers("conflicts");

        /// <summary>How the context stands to earlier ones, once there is one.</summary>
        public Circumstances? Situation => OptionalPart<Circumstances>("situation");

        /// <summary>The player's strongest emotion, or <c>neutral</c>.</summary>
        public string Emotion => String("emotion");

        /// <summary>How the two feel.</summary>
        public Feelings Feelings => Part<Feelings>("feelings");

        /// <summary>Where in the game's lore the reply is from, if it is.</summary>
        public Citation? Cited => OptionalPart<Citation>("cited");

        /// <summary>Where the character's flow stands, if it has one.</summary>
        public string? State => OptionalString("state");

        /// <summary>The game events raised, in order.</summary>
        public IReadOnlyList<string> Events => Strings("events");

        /// <summary>The lines offered to the player, who may send one or its number.</summary>
        public IReadOnlyList<string> Options => Strings("options");

        /// <summary>The facts that changed, with their new values.</summary>
        public IReadOnlyDictionary<string, object?> Changes => Table("changes");

        /// <summary>The ids of the designer's lines in the reply.</summary>
        public IReadOnlyList<string> Lines => Strings("lines");

        /// <summary>Those lines' templates, which are directions for a language model.</summary>
        public IReadOnlyList<string> Directions => Strings("directions");

        /// <summary>What was done about a save that no longer fits the game.</summary>
        public IReadOnlyList<string> Notes => Strings("notes");

        /// <summary>Whether the flow is at an end.</summary>
        public bool Finished => Flag("finished");

        /// <summary>Whether the script closed the conversation.</summary>
        public bool Ended => Flag("ended");
    }

    /// <summary>How the game's situation stands to earlier ones.</summary>
    public sealed class Circumstances : Result
    {
        /// <summary>How like the last one it is, from 0 to 1. The first has none.</summary>
        public double? Likeness => OptionalNumber("likeness");

        /// <summary>Whether that is under the threshold.</summary>
        public bool Changed => Flag("changed");

        /// <summary>The first turn of each earlier visit to a like situation, newest first.</summary>
        public IReadOnlyList<long> Visits => Integers("visits");
    }

    /// <summary>How the player and the character feel after a turn.</summary>
    public sealed class Feelings : Result
    {
        /// <summary>How pleasant the player's latest lines have been, from -1 to 1.</summary>
        public double Valence => Number("valence");

        /// <summary>How worked up, from -1 to 1.</summary>
        public double Arousal => Number("arousal");

        /// <summary>
        /// <c>brighter</c>, <c>darker</c>, <c>tenser</c> or <c>calmer</c>, if this line departs from those.
        /// </summary>
        public string? Shift => OptionalString("shift");

        /// <summary>The character's mood, from -1 to 1, if it has a persona.</summary>
        public double? Mood => OptionalNumber("mood");

        /// <summary>How far it trusts the player, from 0 to 1, if it has a persona.</summary>
        public double? Trust => OptionalNumber("trust");
    }

    /// <summary>A place in the game's lore.</summary>
    public sealed class Citation : Result
    {
        /// <summary>Its path within the game's folder.</summary>
        public string File => String("file");

        /// <summary>The line that the passage begins on, in text or Markdown.</summary>
        public int? Line => (int?)OptionalNumber("line");

        /// <summary>The page, in a PDF.</summary>
        public int? Page => (int?)OptionalNumber("page");

        /// <summary>The heading above the passage.</summary>
        public string? Heading => OptionalString("heading");
    }

    /// <summary>Something seen or overheard, now remembered.</summary>
    public sealed class ObserveResult : Result
    {
        /// <summary>The number of its turn.</summary>
        public long Turn => (long)Number("turn");
    }

    /// <summary>How a crowd took an announcement.</summary>
    public sealed class AnnounceResult : Result
    {
        /// <summary>The number of its turn.</summary>
        public long Turn => (long)Number("turn");

        /// <summary>The beliefs that it gives, in English.</summary>
        public IReadOnlyList<string> Learned => Strings("learned");

        /// <summary>How each character took it.</summary>
        public IReadOnlyList<Reaction> Reactions => Parts<Reaction>("reactions");
    }

    /// <summary>How one character took an announcement.</summary>
    public sealed class Reaction : Result
    {
        /// <summary>The character.</summary>
        public string Npc => String("npc");

        /// <summary>How far it is swayed, from -1 (against) to 1.</summary>
        public double Sway => Number("sway");

        /// <summary>How like the announcement its memory is, from 0 to 1.</summary>
        public double Likeness => Number("likeness");

        /// <summary>The turns of the memory that it was reminded of.</summary>
        public IReadOnlyList<long> Turns => Integers("turns");

        /// <summary>That memory, if there was one.</summary>
        public string? Memory => OptionalString("memory");
    }

    /// <summary>A crowd, now loaded.</summary>
    public sealed class GatherResult : Result
    {
        /// <summary>How many characters are in it.</summary>
        public int Characters => (int)Number("characters");
    }
}
