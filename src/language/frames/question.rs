//! Reads a question into a graph, with a hole where the answer goes.

use serde::Deserialize;

use super::nodes::Reader;
use super::{Graph, Kind, Modality, Node, NodeId, Referent, Role, Utterance, Voice};
use crate::language::document::Document;
use crate::language::sets::Set;
use crate::language::surface::{Heard, Sentence, Token};
use crate::language::{English, Reading};

/// What a question asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Wanted {
    /// Yes or no.
    Verdict,
    Person,
    Owner,
    Name,
    Thing,
    /// One of several that the question offers.
    Choice,
    Place,
    Time,
    /// "How long", "how old".
    Degree,
    /// "How many", "how much".
    Amount,
    Manner,
    Reason,
    /// "What did he do?", "what happened?"
    Deed,
}

impl Wanted {
    /// Whether the answer is as a rule a clause, and not a thing.
    pub fn is_clausal(self) -> bool {
        matches!(self, Self::Manner | Self::Reason | Self::Deed)
    }
}

pub(crate) struct Question {
    pub document: Document,
    pub graph: Graph,
    pub wanted: Wanted,
    /// The hole, or the predicate that is to be confirmed.
    pub root: NodeId,
    /// The word that says what sort of answer is wanted: "ship" in "which ship", "old" in "how old".
    pub sort: Option<NodeId>,
    pub choices: Vec<NodeId>,
    /// The nodes that are no part of what must be found.
    pub spent: Vec<NodeId>,
}

impl English {
    /// The last question of a line, if it has one. `asks` says that it is one, whatever its form.
    pub fn question(&self, text: &str, voice: Voice, heard: Heard, asks: bool) -> Option<Question> {
        let sentences = self.sentences(text, heard);
        let (tokens, hole) =
            sentences.iter().rev().enumerate().find_map(|(at, it)| self.question_in(it, asks && at == 0))?;
        let document = self.annotate(Sentence { tokens, ending: Some('?'), quotes: false }, heard);
        let hole = hole.filter(|&at| at < document.words.len());
        let utterance = Utterance { document, voice, passage: 0 };
        let mut graph = Graph::default();
        let mut reader = Reader::read(self, &mut graph, &utterance, 0, hole);
        let mut question = match hole {
            Some(at) => reader.open(at),
            None => reader.closed(),
        }?;
        super::coreference::resolve(self, &mut graph, std::slice::from_ref(&utterance), 0);
        for (old, new) in self.framing.rules.normalise(&mut graph) {
            question.spent.push(old);
            question.root = new.filter(|_| question.root == old).unwrap_or(question.root);
            question.sort = if question.sort == Some(old) { new } else { question.sort };
        }
        for node in graph.nodes.iter_mut().filter(|node| node.modality == Modality::Asked) {
            node.modality = Modality::Actual;
        }
        (question.graph, question.document) = (graph, utterance.document);
        question.find_sort(self);
        Some(question)
    }

    /// Whether a sentence is one question and no more. This is quick, and errs towards no.
    pub fn only_asks(&self, sentence: &str) -> bool {
        let mut words =
            sentence.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).map(str::to_lowercase);
        let (Some(first), second) = (words.next(), words.next().unwrap_or_default()) else { return true };
        let is_asking = |word: &str| self.framing.asks(word);
        let opens = self.lexicon.can_ask(&first);
        let is_inverted = match is_asking(&first) {
            true => self.lexicon.can_ask(&second) || self.sets.has(Set::Quantifying, &second) || second.len() == 1,
            false => self.framing.referent(&second).is_some() && self.sets.has(Set::Nominative, &second),
        };
        let is_contracted = first.strip_suffix('s').is_some_and(is_asking);
        is_contracted
            || opens
                && (is_inverted || sentence.ends_with('?'))
                && !sentence.trim_end_matches('?').contains(['?', '.', '!'])
    }

    /// Whether a line is an open question inside a request: "remind me who has my spear".
    pub fn asks_indirectly(&self, reading: &Reading) -> bool {
        let words = Vec::from_iter(reading.words().map(|word| (word, false)));
        let mut ends = self.framing.preambles.iter().filter_map(|pattern| pattern.end(&words, 0));
        ends.any(|end| end > 1 && end + 2 < words.len() && self.framing.asks(words[end].0))
    }

    /// The words of a question without its preamble and tag, and the place of the one that asks.
    fn question_in(&self, sentence: &Sentence, mut asks: bool) -> Option<(Vec<Token>, Option<usize>)> {
        let is_asking = |token: &Token| self.framing.asks(token.text.as_str());
        let mut tokens = sentence.tokens.as_slice();
        let words = |tokens: &'_ [Token]| Vec::from_iter(tokens.iter().map(|it| it.text.clone()));
        loop {
            let texts = words(tokens);
            let words = Vec::from_iter(texts.iter().map(|text| (text.as_str(), false)));
            let longest = self.framing.preambles.iter().filter_map(|pattern| pattern.end(&words, 0)).max();
            if let Some(end) = longest.filter(|end| (1..tokens.len()).contains(end)) {
                asks |= self.lexicon.can_ask(words[0].0);
                tokens = &tokens[end..];
                continue;
            }
            let is_tag = |&at: &usize| self.framing.tags.iter().any(|it| it.end(&words, at) == Some(words.len()));
            let Some(at) = (2..words.len()).find(is_tag) else { break };
            asks |= words[at..].iter().any(|(word, _)| self.lexicon.can_ask(word));
            tokens = &tokens[..at];
        }
        // "About my dog, what is he called?"
        let opens = |at: usize| self.lexicon.can_ask(&tokens[at].text);
        let restart = (1..tokens.len()).find(|&at| tokens[at - 1].is_comma() && is_asking(&tokens[at]) && !opens(0));
        asks |= sentence.ending == Some('?') || opens(0) || tokens.iter().take(2).any(is_asking);
        let first = tokens.iter().take(if opens(0) { 1 } else { 3 }).position(is_asking);
        let last = || tokens.iter().rposition(is_asking).filter(|&at| !opens(0) && at + 2 >= tokens.len());
        asks.then(|| (tokens.to_vec(), first.or(restart).or_else(last)))
    }
}

impl Question {
    /// The pronouns that need an earlier line.
    fn loose<'q>(&'q self, english: &'q English) -> impl Iterator<Item = Referent> {
        let is_loose = |&id: &NodeId| self.graph[id].kind == Kind::Pronoun && self.graph[id].entity == id;
        let referents =
            self.graph.ids().filter(is_loose).filter_map(|id| english.framing.referent(self.graph[id].lemma()));
        referents.filter(|it| matches!(it, Referent::Male | Referent::Female | Referent::Neuter | Referent::Plural))
    }

    pub fn stands_alone(&self, english: &English) -> bool {
        self.loose(english).next().is_none()
    }

    /// Whether it says enough without its "it" or "they", as "how long did it take to bake the cake?" does.
    pub fn may_be_impersonal(&self, english: &English) -> bool {
        let is_topic = |it: &Node| matches!(it.kind, Kind::Noun | Kind::Name) || it.kind.is_participant();
        self.loose(english).all(|it| matches!(it, Referent::Neuter | Referent::Plural))
            && self.graph.nodes.iter().any(is_topic)
    }

    /// In "what is my job?" the job is the sort, and "what is my dog's name?" asks what the dog is called.
    fn find_sort(&mut self, english: &English) {
        let hole = &self.graph[self.root];
        if !matches!(self.wanted, Wanted::Thing | Wanted::Person | Wanted::Deed) || self.sort.is_some() {
            return;
        }
        let Some(same) =
            hole.filler(&Role::Same).or(hole.head(&Role::Same)).filter(|&it| self.graph[it].kind == Kind::Noun)
        else {
            return;
        };
        let noun = &self.graph[same];
        let bearer = noun
            .filler(&Role::Owner)
            .or(noun.filler(&english.framing.markers.of()))
            .or_else(|| noun.fillers(&Role::Modifier).find(|&it| self.graph[it].kind == Kind::Noun));
        match bearer.filter(|&it| english.sets.has(Set::Calling, noun.lemma()) && !self.graph[it].kind.is_participant())
        {
            Some(bearer) => {
                self.graph.part(same, bearer);
                self.graph.join(self.root, Role::Same, bearer);
                self.spent.push(same);
                self.wanted = Wanted::Name;
            }
            None => {
                (self.sort, self.wanted) =
                    (Some(same), if self.wanted == Wanted::Deed { Wanted::Thing } else { self.wanted })
            }
        }
    }
}
