#nullable enable
using System;
using System.Collections.Generic;

namespace Listener
{
    /// <summary>The turns that bear on a text.</summary>
    public sealed class RecallResult : Result
    {
        /// <summary>Best first.</summary>
        public IReadOnlyList<Recalled> Memories => Parts<Recalled>("memories");
    }

    /// <summary>A turn that bears on a text.</summary>
    public sealed class Recalled : Result
    {
        /// <summary>Its number.</summary>
        public long Turn => (long)Number("turn");

        /// <summary>What was said or seen.</summary>
        public string Text => String("text");

        /// <summary>Who said it. Something seen has no speaker.</summary>
        public string? Speaker => OptionalString("speaker");

        /// <summary>The game's clock, if it had been given.</summary>
        public DateTime? Time => Moment("time");

        /// <summary>Higher is better. Scores compare only within one search.</summary>
        public double Score => Number("score");
    }

    /// <summary>All that has passed between a pair.</summary>
    public sealed class HistoryResult : Result
    {
        /// <summary>Oldest first.</summary>
        public IReadOnlyList<Remembered> Turns => Parts<Remembered>("turns");
    }

    /// <summary>A turn as it is remembered.</summary>
    public sealed class Remembered : Result
    {
        /// <summary>Its number.</summary>
        public long Turn => (long)Number("turn");

        /// <summary>The conversation that it was part of, counted from 1.</summary>
        public int Conversation => (int)Number("conversation");

        /// <summary>The game's clock, if it had been given.</summary>
        public DateTime? Time => Moment("time");

        /// <summary><c>told</c>, <c>seen</c>, <c>overheard</c>, <c>passed</c> or <c>announced</c>.</summary>
        public string Witness => String("witness");

        /// <summary>Who said it, if it was overheard.</summary>
        public string? Speaker => OptionalString("speaker");

        /// <summary>The character that it was said to, if it was passed on.</summary>
        public string? Hearer => OptionalString("hearer");

        /// <summary>What was said or seen.</summary>
        public string Text => String("text");

        /// <summary>A language model's restatement of the text, if that is what was read.</summary>
        public string? Restated => OptionalString("restated");

        /// <summary>What the character said.</summary>
        public string Reply => String("reply");

        /// <summary>The beliefs that it added.</summary>
        public IReadOnlyList<string> Learned => Strings("learned");

        /// <summary>Those of them that have since been corrected, replaced or ended.</summary>
        public IReadOnlyList<string> Outdated => Strings("outdated");

        /// <summary>The strongest emotion in the text, or <c>neutral</c>.</summary>
        public string Emotion => String("emotion");

        /// <summary>How pleasant the text is, from -1 to 1.</summary>
        public double Valence => Number("valence");

        /// <summary>How worked up, from -1 to 1.</summary>
        public double Arousal => Number("arousal");
    }

    /// <summary>What a character has learned of a player's tastes and habits.</summary>
    public sealed class ExpectResult : Result
    {
        /// <summary>What the player likes.</summary>
        public IReadOnlyList<Taste> Likes => Parts<Taste>("likes");

        /// <summary>What they do not like.</summary>
        public IReadOnlyList<Taste> Dislikes => Parts<Taste>("dislikes");

        /// <summary>What they have done at least three times.</summary>
        public IReadOnlyList<Habit> Habits => Parts<Habit>("habits");

        /// <summary>What would usually come next in the story that is being told.</summary>
        public IReadOnlyList<Tendency> Next => Parts<Tendency>("next");
    }

    /// <summary>Something liked or disliked.</summary>
    public sealed class Taste : Result
    {
        /// <summary>In English: "dogs", "fishing".</summary>
        public string Thing => String("thing");

        /// <summary>The turn that says so.</summary>
        public long Turn => (long)Number("turn");
    }

    /// <summary>A generalisation of several of the player's stories.</summary>
    public sealed class Habit : Result
    {
        /// <summary>In the order in which they happen.</summary>
        public IReadOnlyList<Tendency> Steps => Parts<Tendency>("steps");

        /// <summary>How many stories it was learned from.</summary>
        public int Stories => (int)Number("stories");
    }

    /// <summary>One thing that usually happens.</summary>
    public sealed class Tendency : Result
    {
        /// <summary>In English: "You cook something."</summary>
        public string Text => String("text");

        /// <summary>The share of the stories that had it.</summary>
        public double Probability => Number("probability");

        /// <summary>The turns that told of it.</summary>
        public IReadOnlyList<long> Turns => Integers("turns");
    }

    /// <summary>What was passed on.</summary>
    public sealed class ShareResult : Result
    {
        /// <summary>How many turns were new to the hearer.</summary>
        public int Shared => (int)Number("shared");
    }

    /// <summary>What was erased.</summary>
    public sealed class ForgetResult : Result
    {
        /// <summary>The numbers of the turns.</summary>
        public IReadOnlyList<long> Turns => Integers("turns");

        /// <summary>False if traces may stay in the file until it is next opened.</summary>
        public bool Scrubbed => Flag("scrubbed");
    }

    /// <summary>The whole state.</summary>
    public sealed class SaveResult : Result
    {
        /// <summary>The text to give to a <see cref="LoadRequest"/>.</summary>
        public string Snapshot => String("snapshot");
    }
}
