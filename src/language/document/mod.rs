//! A sentence whose words each have a lemma, a tag and a head. Any text gets one, whether the grammar covers it or not.

mod decode;

use super::ranker::{self, Relation, Tag};
use super::surface::{Heard, Sentence, Token};
use super::{English, Familiarity};
use crate::kb::{Inflection, KnowledgeBase, Pos, Vector};
use crate::logic::Symbol;

/// The most words that are ranked together. A longer sentence is cut, at a comma if there is one.
const WINDOW: usize = 44;
/// What a tag costs, in nats, when the dictionary has the word but not as that part of speech.
const UNLISTED: f32 = 3.0;

/// How many times likelier a reading is for having the inflection that its tag calls for.
const SUITED: u32 = 8;

#[derive(Clone, Debug)]
pub(crate) struct Word {
    pub token: Token,
    pub lemma: Symbol,
    pub tag: Tag,
    /// A root is its own head.
    pub head: usize,
    pub relation: Relation,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Document {
    pub words: Vec<Word>,
    pub ending: Option<char>,
    /// Whether any of it stood in quotation marks.
    pub quotes: bool,
}

impl Tag {
    pub fn pos(self) -> Option<Pos> {
        match self {
            Self::Noun | Self::Plural => Some(Pos::Noun),
            Self::Verb | Self::Present | Self::Third | Self::Past | Self::Participle | Self::Gerund => Some(Pos::Verb),
            Self::Adjective | Self::Comparative | Self::Superlative => Some(Pos::Adjective),
            Self::Adverb => Some(Pos::Adverb),
            _ => None,
        }
    }

    fn is_inflected(self) -> bool {
        !matches!(self, Self::Noun | Self::Verb | Self::Present | Self::Adjective | Self::Adverb)
    }
}

impl Word {
    pub fn text(&self) -> &str {
        &self.token.text
    }

    pub fn is_verb(&self) -> bool {
        self.tag.pos() == Some(Pos::Verb)
    }
}

impl Document {
    /// The places of a word's dependents, in spoken order.
    pub fn children(&self, head: usize) -> impl Iterator<Item = usize> {
        (0..self.words.len()).filter(move |&at| at != head && self.words[at].head == head)
    }

    pub fn child(&self, head: usize, relation: Relation) -> Option<usize> {
        self.children(head).find(|&at| self.words[at].relation == relation)
    }

    /// The word before, if there is one.
    pub fn before(&self, at: usize) -> Option<&Word> {
        self.words.get(at.checked_sub(1)?)
    }

    /// One word a line, for finding out why a sentence was misread.
    #[cfg(feature = "training")]
    pub fn outline(&self) -> String {
        let word = |it: &Word| format!("{}/{:?}/{:?}>{}", it.text(), it.tag, it.relation, self.words[it.head].text());
        self.words.iter().map(word).collect::<Vec<_>>().join(" ")
    }
}

impl English {
    /// A document for each sentence. No word is taken for a typo, because answers must keep the speaker's spelling.
    pub fn documents(&self, text: &str) -> Vec<Document> {
        let sentences = self.sentences(text, &|_| Familiarity::Coinage);
        sentences.iter().flat_map(windows).map(|sentence| self.annotate(sentence, &|_| Familiarity::Unheard)).collect()
    }

    pub(super) fn annotate(&self, mut sentence: Sentence, heard: Heard) -> Document {
        sentence.tokens.truncate(WINDOW);
        let Sentence { tokens, ending, quotes } = sentence;
        let names: Vec<bool> = (0..tokens.len()).map(|at| self.is_surely_name(&tokens, at, heard)).collect();
        let mut buffer = [0; 4];
        let mark = ending.map(|mark| ranker::Word { text: mark.encode_utf8(&mut buffer), capitalised: false });
        let shown = tokens.iter().zip(&names).map(|(token, &is_name)| match is_name {
            true => ranker::Word { text: ranker::ANY_NAME, capitalised: true },
            false if token.text == "'" => ranker::Word { text: ranker::GENITIVE, capitalised: false },
            false => ranker::Word { text: &token.text, capitalised: token.capital },
        });
        let ranking = ranker::rank(&shown.chain(mark).collect::<Vec<_>>());
        let attachments = decode::best_tree(&ranking, tokens.len());
        let word = |(at, (token, (head, relation))): (usize, (Token, (usize, Relation)))| {
            let readings: Vec<_> = KnowledgeBase::builtin().forms(&token.text).collect();
            let is_closed = readings.is_empty() || self.is_function_word(&token.text);
            let cost = |tag: Tag| {
                let has = |pos| readings.iter().any(|&(word, _)| KnowledgeBase::builtin().pos(word) == pos);
                ranking.tag(at, tag) + if is_closed || tag.pos().is_none_or(has) { 0.0 } else { UNLISTED }
            };
            // Tags and heads are ranked apart, but only a verb has an object.
            let has_object =
                attachments.iter().any(|&(head, it)| head == at && matches!(it, Relation::Object | Relation::Dative));
            let is_verb = has_object
                && !is_closed
                && readings.iter().any(|&(it, _)| KnowledgeBase::builtin().pos(it) == Pos::Verb);
            let tags = Tag::ALL.iter().copied().filter(|tag| !is_verb || tag.pos() == Some(Pos::Verb));
            let tag = tags.min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or(Tag::Other);
            let tag = if token.is_number() { Tag::Number } else { tag };
            Word { lemma: self.lemma(&token.text, tag), token, tag, head, relation }
        };
        Document {
            words: tokens.into_iter().zip(attachments.iter().copied()).enumerate().map(word).collect(),
            ending,
            quotes,
        }
    }

    /// An invented word, a first name that is nothing else, or a word that has been heard as a name.
    fn is_surely_name(&self, tokens: &[Token], at: usize, heard: Heard) -> bool {
        let Token { text, capital, .. } = &tokens[at];
        let kb = KnowledgeBase::builtin();
        if !text.chars().all(char::is_alphabetic) || self.is_function_word(text) {
            return false;
        }
        let is_only_proper = kb.forms(text).all(|(word, _)| kb.is_proper(word));
        let is_invented = || !self.knows(text) && Vector::of(text).is_none() && !self.framing.looks_inflected(text);
        heard(text) == Familiarity::Name
            || is_invented()
            || (is_only_proper && kb.first_name(text).is_some() && !self.sets.is_time(text))
            || (*capital && at > 0 && !self.knows(text))
    }

    fn lemma(&self, form: &str, tag: Tag) -> Symbol {
        let kb = KnowledgeBase::builtin();
        let is_verb = tag.pos() == Some(Pos::Verb) || tag == Tag::Modal;
        if let Some(lemma) = self.lexicon.plain_lemma(form, is_verb, tag == Tag::Number) {
            return lemma.clone();
        }
        let readings = kb.forms(form).filter(|&(word, _)| Some(kb.pos(word)) == tag.pos());
        let best = readings.max_by_key(|&(word, inflection)| {
            let suits = (inflection != Inflection::Base) == tag.is_inflected();
            // Nobody means "to slew".
            let is_used = inflection != Inflection::Base || kb.frequency(word) > 0;
            (kb.frequency(word) + 1) * if suits && is_used { SUITED } else { 1 }
        });
        best.map_or(form, |(word, _)| kb.lemma(word)).into()
    }
}

fn windows(sentence: &Sentence) -> Vec<Sentence> {
    let (mut windows, mut rest) = (Vec::new(), sentence.tokens.as_slice());
    while !rest.is_empty() {
        let comma = || (WINDOW / 4..WINDOW).rev().find(|&at| rest[at].is_comma()).map_or(WINDOW, |at| at + 1);
        let (tokens, after) = rest.split_at(if rest.len() <= WINDOW { rest.len() } else { comma() });
        windows.push(Sentence { tokens: tokens.to_vec(), ..*sentence });
        rest = after;
    }
    windows
}
