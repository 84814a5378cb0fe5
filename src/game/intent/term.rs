//! One word of a line, and how well it can stand for another.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::vocabulary::{Class, vocabulary};
use crate::game::stock::stock;
use crate::kb::{KnowledgeBase, Pos, WordId};
use crate::language::meaning::Word;
use crate::language::sets::Set;
use crate::language::{English, Familiarity, Relation};

const SYNONYM: f32 = 0.96;
const KIND: f32 = 0.93;
const TYPO: f32 = 0.92;
const NEAR_DEED: f32 = 0.86;
/// Near nouns are often rivals, as a cellar and a garage are.
const NEAR_THING: f32 = 0.735;

const GRAMMAR_WEIGHT: f32 = 0.12;
const SLIGHT_WEIGHT: f32 = 0.35;
const ASKING_WEIGHT: f32 = 0.7;
/// How many steps up a game's own kinds are followed.
const DEEPEST_KIND: usize = 8;

/// The synonyms and kinds that the dictionary lacks: ours, and a game's own.
#[derive(Clone, Default)]
pub(crate) struct Glossary {
    groups: FxHashMap<String, SmallVec<[u32; 2]>>,
    group_count: u32,
    kinds: FxHashMap<String, Vec<String>>,
}

impl Glossary {
    pub fn builtin() -> Self {
        vocabulary().glossary.clone()
    }

    pub fn add_synonyms<'a>(&mut self, words: impl IntoIterator<Item = &'a str>) {
        self.group_count += 1;
        words.into_iter().for_each(|word| self.groups.entry(word.to_lowercase()).or_default().push(self.group_count));
    }

    pub fn add_kind(&mut self, word: &str, kind: &str) {
        self.kinds.entry(word.to_lowercase()).or_default().push(kind.to_lowercase());
    }

    /// The other words of its groups, in order.
    pub(super) fn synonyms(&self, word: &str) -> Vec<&str> {
        let Some(own) = self.groups.get(word) else { return Vec::new() };
        let shares =
            self.groups.iter().filter(|(other, groups)| *other != word && groups.iter().any(|it| own.contains(it)));
        let mut words: Vec<&str> = shares.map(|(other, _)| other.as_str()).collect();
        words.sort_unstable();
        words
    }

    /// Whether it is a noun, or a kind that the game has given members.
    pub fn is_kind(&self, word: &str) -> bool {
        let (word, kb) = (word.to_lowercase(), KnowledgeBase::builtin());
        self.knows(&word)
            || self.kinds.values().flatten().any(|kind| *kind == word)
            || kb.forms(&word).any(|(it, _)| kb.pos(it) == Pos::Noun)
    }

    /// Keeps a game's own words from being taken for typos.
    pub fn familiarity(&self, word: &str, english: &English) -> Familiarity {
        if self.knows(word) && !english.knows(word) { Familiarity::Coinage } else { Familiarity::Unheard }
    }

    pub(super) fn knows(&self, words: &str) -> bool {
        self.groups.contains_key(words) || self.kinds.contains_key(words)
    }
}

/// What a term's text and readings come to. A turn compares thousands of pairs of terms, and most differ by these alone.
#[derive(Clone, Debug, Default)]
struct Digest {
    /// A bit for the text and for each lemma, by its hash.
    spellings: u64,
    likeliest: Option<WordId>,
    nouns: SmallVec<[WordId; 2]>,
}

#[derive(Clone, Debug)]
pub(crate) struct Term {
    /// In lower case, with slang and typos put right.
    pub text: String,
    pub typed: String,
    /// What it may be a form of, likeliest first. Empty for a function word. `read_as` adds to them.
    pub readings: SmallVec<[Word; 2]>,
    digest: Digest,
    /// The kinds that the glossary gives it, at any remove.
    kinds: Vec<Word>,
    groups: SmallVec<[u32; 2]>,
    classes: u32,
    /// For a kind that the designer names, the class of the ontology that it stands for.
    class: Option<&'static str>,
    /// Whether no dictionary has it as it was typed.
    strange: bool,
    /// How much of the line's meaning it carries, up to 1.
    pub weight: f32,
    pub number: Option<f64>,
    /// Whether a "not" reaches it.
    pub denied: bool,
    /// Whether a clause begins at it.
    pub begins: bool,
}

impl Term {
    /// `parsed` holds the words of the line's parse, which settle the part of speech.
    pub(super) fn new(text: &str, typed: &str, parsed: &[&Word], english: &English, glossary: &Glossary) -> Self {
        let (kb, vocabulary) = (KnowledgeBase::builtin(), vocabulary());
        let number =
            text.parse().ok().filter(|it: &f64| it.is_finite()).or_else(|| vocabulary.numbers.get(text).copied());
        let mut term = Self {
            text: text.to_owned(),
            typed: typed.to_owned(),
            readings: SmallVec::new(),
            digest: Digest::default(),
            kinds: Vec::new(),
            groups: SmallVec::new(),
            classes: vocabulary.classes(text),
            class: None,
            strange: typed.len() > 2 && !typed.contains('\'') && !english.knows(&typed.to_lowercase()),
            weight: 1.0,
            number,
            denied: false,
            begins: false,
        };
        let mut forms: SmallVec<[_; 4]> =
            kb.forms(text).map(|(id, _)| (Word::new(kb.lemma(id), kb.pos(id)), id)).collect();
        let is_parsed = |word: &Word| parsed.contains(&word);
        let is_content =
            forms.iter().any(|(word, _)| word.pos != Pos::Adverb && is_parsed(word)) && !term.is(Class::Auxiliary);
        if english.is_function_word(text) && !is_content && !term.is(Class::Meaningful) {
            term.weight = if number.is_some() && !term.is(Class::Pointer) { 1.0 } else { GRAMMAR_WEIGHT };
        } else {
            forms.sort_by_key(|(word, id)| std::cmp::Reverse((is_parsed(word), kb.frequency(*id))));
            term.readings = forms.into_iter().map(|(word, _)| word).collect();
            term.readings.dedup();
            if term.readings.is_empty() {
                let stem = text.strip_suffix('s').filter(|stem| glossary.knows(stem));
                term.readings.push(Word::new(stem.unwrap_or(text), Pos::Noun));
            }
            let lemma = term.lemma();
            let is_slight =
                english.sets.has_any(&[Set::Light, Set::Vague], lemma) || vocabulary.has(Class::Slight, lemma);
            if (is_slight || term.pos() == Some(Pos::Adverb)) && !vocabulary.has(Class::Meaningful, lemma) {
                term.weight = SLIGHT_WEIGHT;
            }
        }
        if term.is(Class::Asking) {
            term.weight = ASKING_WEIGHT;
        } else if term.is(Class::Idle) || term.is(Class::Denying) || term.is(Class::Pointer) {
            term.weight = term.weight.min(GRAMMAR_WEIGHT);
        }
        let lemmas: Vec<String> =
            term.readings.iter().map(|word| word.lemma.to_string()).chain([text.to_owned()]).collect();
        lemmas.iter().for_each(|lemma| term.gloss(lemma, glossary));
        term.read_as([]);
        term
    }

    pub(super) fn read_as(&mut self, words: impl IntoIterator<Item = Word>) {
        self.readings.extend(words);
        let spellings = self.readings.iter().map(|word| word.lemma.as_str()).chain([self.text.as_str()]);
        self.digest = Digest {
            spellings: spellings.fold(0, |bits, it| bits | 1 << (FxBuildHasher.hash_one(it) % 64)),
            likeliest: self.readings.first().and_then(Word::id),
            nouns: self.nouns().filter_map(Word::id).collect(),
        };
    }

    /// A kind that the designer names, which may have several words.
    pub fn noun(lemma: &str, english: &English, glossary: &Glossary) -> Self {
        let (lemma, kb) = (lemma.to_lowercase(), KnowledgeBase::builtin());
        let nouns = kb.forms(&lemma).filter(|(id, _)| kb.pos(*id) == Pos::Noun);
        let noun = nouns.max_by_key(|(id, _)| kb.frequency(*id)).map(|(id, _)| Word::new(kb.lemma(id), Pos::Noun));
        let class = stock().all(&format!("kind {lemma}")).first().map(|class| class.as_str());
        Self { weight: 1.0, class, ..Self::new(&lemma, &lemma, noun.as_ref().as_slice(), english, glossary) }
    }

    /// Adds what the glossary says of a word or phrase.
    pub(super) fn gloss(&mut self, words: &str, glossary: &Glossary) {
        self.groups.extend(glossary.groups.get(words).into_iter().flatten().copied());
        let mut level = vec![words];
        for _ in 0..DEEPEST_KIND {
            level = level.iter().filter_map(|word| glossary.kinds.get(*word)).flatten().map(String::as_str).collect();
            level.retain(|kind| !self.kinds.iter().any(|known| *known.lemma == **kind));
            self.kinds.extend(level.iter().map(|kind| Word::new(*kind, Pos::Noun)));
        }
    }

    pub fn is(&self, class: Class) -> bool {
        self.classes >> class as u32 & 1 == 1
    }

    pub fn lemma(&self) -> &str {
        self.readings.first().map_or(&self.text, |word| &word.lemma)
    }

    pub fn pos(&self) -> Option<Pos> {
        self.readings.first().map(|word| word.pos)
    }

    /// Whether it means more than grammar.
    pub fn is_content(&self) -> bool {
        self.weight > GRAMMAR_WEIGHT
    }

    /// Whether it could be what a line is about.
    pub fn is_weighty(&self) -> bool {
        self.weight > ASKING_WEIGHT
    }

    /// How well this word of the player's stands for one of the designer's, from 0 to 1.
    pub fn stands_for(&self, wanted: &Self) -> f32 {
        let shares_lemma =
            || self.readings.iter().any(|own| wanted.readings.iter().any(|word| word.lemma == own.lemma));
        let is_same =
            self.digest.spellings & wanted.digest.spellings != 0 && (self.text == wanted.text || shares_lemma());
        if is_same || (self.number.is_some() && self.number == wanted.number) {
            return 1.0;
        }
        if self.groups.iter().any(|group| wanted.groups.contains(group)) {
            return SYNONYM;
        }
        if wanted.is_content() && self.is_slip_for(wanted) {
            return TYPO;
        }
        let (Some(own), Some(word)) = (self.readings.first(), wanted.readings.first()) else { return 0.0 };
        if !self.is_content() || !wanted.is_content() {
            return 0.0;
        }
        let is_kind = |kind: &Word| kind.lemma == word.lemma || (wanted.is_weighty() && kind.implies(word));
        let bears = |relation: Relation, id: WordId| wanted.digest.likeliest.is_some_and(|it| relation.holds(id, it));
        let is_near = || own.pos == word.pos && self.digest.likeliest.is_some_and(|id| bears(Relation::Near, id));
        match word.pos {
            _ if self.kinds.iter().any(is_kind)
                || wanted.class.is_some_and(|class| self.nouns().any(|noun| noun.is_a(class))) =>
            {
                KIND
            }

            _ if !self.is_weighty() || !wanted.is_weighty() => 0.0,
            Pos::Noun if self.digest.nouns.iter().any(|&noun| bears(Relation::KindOf, noun)) => KIND,
            Pos::Noun if is_near() => NEAR_THING,
            Pos::Verb | Pos::Adjective if is_near() => NEAR_DEED,
            _ => 0.0,
        }
    }

    /// Whether both are verbs, and the one undoes the other.
    pub fn is_opposite(&self, other: &Self) -> bool {
        let verbs = self.readings.first().zip(other.readings.first());
        verbs.is_some_and(|(own, other)| own.pos == Pos::Verb && other.pos == Pos::Verb && own.is_opposite(other))
    }

    /// Its readings as a noun, unless another is far likelier.
    fn nouns(&self) -> impl Iterator<Item = &Word> {
        let frequency = |word: &Word| word.id().map_or(0, |id| KnowledgeBase::builtin().frequency(id));
        let is_likely = move |word: &&Word| {
            let likeliest = &self.readings[0];
            word.pos == Pos::Noun && (std::ptr::eq(*word, likeliest) || 3 * frequency(word) >= frequency(likeliest))
        };
        self.readings.iter().filter(is_likely)
    }

    /// A word that the game expects is a likelier meaning for a typo than the dictionary's best guess.
    fn is_slip_for(&self, wanted: &Self) -> bool {
        let is_rare = |word: &Word| word.id().is_none_or(|id| KnowledgeBase::builtin().frequency(id) == 0);
        if !self.strange {
            // A word that nobody uses, such as "bleu", is more likely two letters swapped.
            let sum = |text: &str| text.bytes().map(u32::from).sum::<u32>();
            let has_its_letters = self.text.len() == wanted.text.len() && sum(&self.text) == sum(&wanted.text);
            return has_its_letters
                && strsim::osa_distance(&self.text, &wanted.text) == 1
                && self.readings.iter().all(is_rare);
        }
        let typed = self.typed.to_lowercase();
        [wanted.text.as_str(), wanted.lemma()].iter().any(|word| {
            let is_jumbled =
                typed.len() == word.len() && word.len() > 4 && word.chars().all(|letter| typed.contains(letter));
            let allowed = if word.len() >= 7 || is_jumbled { 2 } else { 1 };
            word.len() >= 3
                && typed.len().abs_diff(word.len()) <= allowed
                && (word.len() > 4 || typed.bytes().next() == word.bytes().next())
                && strsim::osa_distance(&typed, word) <= allowed
        })
    }
}
