#nullable enable
using System.Collections.Generic;

namespace Listener
{
    /// <summary>How a text is read.</summary>
    public sealed class Reading : Result
    {
        /// <summary>The logic of each part, as s-expressions.</summary>
        public IReadOnlyList<string> Facts => Strings("facts");

        /// <summary>Who did what, for every verb.</summary>
        public IReadOnlyList<Clause> Clauses => Parts<Clause>("clauses");

        /// <summary>What the text is for, such as <c>statement</c>, <c>question</c>, <c>yes</c> or <c>no</c>.</summary>
        public string Act => String("act");

        /// <summary>What its speaker feels, strongest first.</summary>
        public IReadOnlyList<string> Emotions => Strings("emotions");

        /// <summary>How pleasant that is, from -1 to 1.</summary>
        public double Valence => Number("valence");

        /// <summary>How worked up the speaker is, from -1 to 1.</summary>
        public double Arousal => Number("arousal");

        /// <summary>Whether all of it was understood.</summary>
        public bool Complete => Flag("complete");

        /// <summary>The words that went into no part.</summary>
        public IReadOnlyList<string> Skipped => Strings("skipped");

        /// <summary>The parse, as an outline.</summary>
        public string Tree => String("tree");

        /// <summary>Whether it was so long that its end was parsed with less care.</summary>
        public bool Exhausted => Flag("exhausted");
    }

    /// <summary>One verb, and who did it to what. Words are lemmas, and passives are made active.</summary>
    public sealed class Clause : Result
    {
        /// <summary>The verb, with any particle.</summary>
        public string Verb => String("verb");

        /// <summary>The head word of the doer.</summary>
        public string? Subject => OptionalString("subject");

        /// <summary>The head word of what it is done to.</summary>
        public string? DirectObject => OptionalString("object");

        /// <summary>Whether the verb is denied.</summary>
        public bool Negated => Flag("negated");

        /// <summary>
        /// Whether the speaker vouches for it, rather than asking, wishing, supposing or reporting it.
        /// </summary>
        public bool Asserted => Flag("asserted");
    }

    /// <summary>How alike two stories are.</summary>
    public sealed class CompareResult : Result
    {
        /// <summary>By their relations alone, from 0 to 1.</summary>
        public double Analogy => Number("analogy");

        /// <summary>When kinds and qualities count too, from 0 to 1.</summary>
        public double Similarity => Number("similarity");

        /// <summary>What corresponds to what.</summary>
        public Mapping Mapping => Part<Mapping>("mapping");
    }

    /// <summary>A mapping between two stories, in logic.</summary>
    public sealed class Mapping : Result
    {
        /// <summary>Its structural score.</summary>
        public double Score => Number("score");

        /// <summary>Each thing of the first story, with its counterpart in the second.</summary>
        public IReadOnlyList<(string Base, string Target)> Entities => Items("entities", Pair);

        /// <summary>Likewise for expressions.</summary>
        public IReadOnlyList<(string Base, string Target)> Expressions => Items("expressions", Pair);

        /// <summary>What the first suggests about the second.</summary>
        public IReadOnlyList<string> Inferences => Strings("inferences");
    }

    /// <summary>How the last reply was chosen.</summary>
    public sealed class Explanation : Result
    {
        /// <summary>The number of the turn.</summary>
        public long Turn => (long)Number("turn");

        /// <summary>What the player said.</summary>
        public string Text => String("text");

        /// <summary>A language model's restatement of the text, if that is what was read.</summary>
        public string? Restated => OptionalString("restated");

        /// <summary>What a language model thought before it replied. It is unchecked, and not for players.</summary>
        public string? Monologue => OptionalString("monologue");

        /// <summary>All that a language model was asked to write.</summary>
        public IReadOnlyList<Draft> Drafts => Parts<Draft>("drafts");

        /// <summary>What the character said.</summary>
        public string Reply => String("reply");

        /// <summary>How the text was read.</summary>
        public Reading Reading => Part<Reading>("reading");

        /// <summary>If the player asked something, how the answer was come by: proved, aligned, quoted or unknown.</summary>
        public string? Tier => OptionalString("tier");

        /// <summary>If that was by alignment, each word of the question with the fact that it was aligned with.</summary>
        public IReadOnlyList<(string Asked, string Fact)> Alignment => Items("alignment", Pair);

        /// <summary>The beliefs that the reply rests on.</summary>
        public IReadOnlyList<string> Grounds => Strings("grounds");

        /// <summary>If it is an answer, the steps that led to it.</summary>
        public IReadOnlyList<ProofStep> Proof => Parts<ProofStep>("proof");

        /// <summary>The earlier episodes that came to mind, best first.</summary>
        public IReadOnlyList<Reminding> Remindings => Parts<Reminding>("remindings");

        /// <summary>Every move that could have been made, best first.</summary>
        public IReadOnlyList<Rival> Moves => Parts<Rival>("moves");

        /// <summary>The guesses that were not put.</summary>
        public IReadOnlyList<Withheld> Withheld => Parts<Withheld>("withheld");

        /// <summary>The script's transitions and rules that were tried.</summary>
        public IReadOnlyList<Trial> Conditions => Parts<Trial>("conditions");
    }

    /// <summary>Something that a language model was asked to write.</summary>
    public sealed class Draft : Result
    {
        /// <summary>What it was for, such as <c>reply</c>.</summary>
        public string Use => String("use");

        /// <summary>What it wrote. Empty if it failed, or gave a secret away.</summary>
        public string Text => String("text");

        /// <summary>The kind of fault for which it was rejected, if it was.</summary>
        public string? Fault => OptionalString("fault");

        /// <summary>The fault, in words for a person.</summary>
        public string? Reason => OptionalString("reason");
    }

    /// <summary>One step of a proof. It rests only on the steps before it.</summary>
    public sealed class ProofStep : Result
    {
        /// <summary>An English sentence, or logic for lore that has no wording.</summary>
        public string Statement => String("statement");

        /// <summary>Why it holds: <c>told</c>, <c>known</c> or <c>derived</c>.</summary>
        public string Warrant => String("warrant");

        /// <summary>The earlier turn that told it.</summary>
        public long? Turn => (long?)OptionalNumber("turn");

        /// <summary>Where it is known from.</summary>
        public string? Microtheory => OptionalString("microtheory");

        /// <summary>The rule that derived it.</summary>
        public string? Rule => OptionalString("rule");
    }

    /// <summary>An earlier episode, and how it maps onto the current one.</summary>
    public sealed class Reminding : Result
    {
        /// <summary>The turns that it was told in.</summary>
        public IReadOnlyList<long> Turns => Integers("turns");

        /// <summary>What was told.</summary>
        public IReadOnlyList<string> Beliefs => Strings("beliefs");

        /// <summary>The score of its content vector.</summary>
        public double Retrieval => Number("retrieval");

        /// <summary>The weight of the mapping, counting rare words and like things for more.</summary>
        public double Evidence => Number("evidence");

        /// <summary>What corresponds to what.</summary>
        public Mapping Mapping => Part<Mapping>("mapping");

        /// <summary>Whether the reply came of it.</summary>
        public bool Used => Flag("used");
    }

    /// <summary>Something that the character could have said.</summary>
    public sealed class Rival : Result
    {
        /// <summary>The strategy that proposed it.</summary>
        public string Source => String("source");

        /// <summary>The name of its rule or lines.</summary>
        public string Rule => String("rule");

        /// <summary>How it would have been worded.</summary>
        public string Text => String("text");

        /// <summary>Its support, less any charge for repetition.</summary>
        public double Score => Number("score");

        /// <summary>Whether it was the reply.</summary>
        public bool Chosen => Flag("chosen");
    }

    /// <summary>A guess that was not worth putting.</summary>
    public sealed class Withheld : Result
    {
        /// <summary>The question that it would have been.</summary>
        public string Question => String("question");

        /// <summary>Why not.</summary>
        public string Reason => String("reason");
    }

    /// <summary>A transition or rule of the script, as it was tried.</summary>
    public sealed class Trial : Result
    {
        /// <summary>Its name, or else its condition.</summary>
        public string Step => String("step");

        /// <summary>The file and line where it is written.</summary>
        public string Place => String("place");

        /// <summary>The score of its condition.</summary>
        public double Score => Number("score");

        /// <summary>Whether it fired.</summary>
        public bool Fired => Flag("fired");

        /// <summary>If not, why not.</summary>
        public string Reason => String("reason");
    }
}
