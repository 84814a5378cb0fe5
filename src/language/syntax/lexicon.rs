//! Our own words: function words, words that WordNet lacks, and the frames of verbs.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::category::{Category, Features, Names};
use crate::kb::{Inflection, KnowledgeBase, Pos, WordId};
use crate::language::entry::{Entry, number};
use crate::language::ranker::Tag;
use crate::logic::{ReadError, Symbol};

/// One reading of a function word.
pub(super) struct FunctionWord {
    pub category: Category,
    pub features: Features,
    pub lemma: Symbol,
    /// The ranker's tags that this reading may count as. With none, the ranker is not asked.
    pub tags: SmallVec<[Tag; 4]>,
    pub cost: f32,
}

#[derive(Default)]
pub(crate) struct Lexicon {
    function_words: FxHashMap<Symbol, Vec<FunctionWord>>,
    added: FxHashMap<Symbol, Vec<(Symbol, Pos, Inflection)>>,
    /// Names by their lower case, with their proper spelling.
    names: FxHashMap<Symbol, Symbol>,
    /// Each run of words that begins a longer entry.
    prefixes: FxHashSet<Symbol>,
    frames: FxHashMap<Symbol, Features>,
    wordnet_frames: Vec<(u8, Features)>,
    categories: FxHashSet<Category>,
}

impl Lexicon {
    pub(super) fn function_words(&self, form: &str) -> &[FunctionWord] {
        self.function_words.get(form).map_or(&[], Vec::as_slice)
    }

    pub(super) fn added(&self, form: &str) -> &[(Symbol, Pos, Inflection)] {
        self.added.get(form).map_or(&[], Vec::as_slice)
    }

    pub(super) fn name(&self, form: &str) -> Option<&Symbol> {
        self.names.get(form)
    }

    pub(super) fn starts_phrase(&self, words: &str) -> bool {
        self.prefixes.contains(words)
    }

    pub fn is_function_word(&self, form: &str) -> bool {
        self.function_words.contains_key(form)
    }

    /// Whether this is a word or name of ours or of the knowledge base.
    pub fn knows(&self, form: &str) -> bool {
        let kb = KnowledgeBase::builtin();
        self.is_function_word(form)
            || kb.forms(form).next().is_some()
            || self.added.contains_key(form)
            || self.names.contains_key(form)
            || self.prefixes.contains(form)
    }

    /// Whether a function word can introduce another clause: "and", "because", a comma, "oh".
    pub fn opens_clause(&self, form: &str, names: &Names) -> bool {
        let opens = |category| {
            [Category::CONJUNCTION, Category::COMMA, Category::ASIDE].contains(&category)
                || names.name(category) == "Sub"
        };
        self.function_words(form).first().is_some_and(|word| opens(word.category))
    }

    pub fn function_forms(&self) -> impl Iterator<Item = &str> {
        self.function_words.keys().map(Symbol::as_str)
    }

    /// The lemma of an auxiliary, or the value of a number: "be" for "'s", and "12" for "twelve".
    pub fn plain_lemma(&self, form: &str, is_verb: bool, is_number: bool) -> Option<&Symbol> {
        let kb = KnowledgeBase::builtin();
        let fits = |word: &&FunctionWord| match word.category {
            Category::AUXILIARY => {
                is_verb
                    && kb.forms(form).all(|(other, _)| kb.pos(other) != Pos::Verb || kb.lemma(other) == &*word.lemma)
            }
            Category::NUMBER => is_number,
            _ => false,
        };
        self.function_words(form).iter().find(fits).map(|word| &word.lemma)
    }

    pub fn is_number(&self, form: &str) -> bool {
        self.can_be(form, Category::NUMBER)
    }

    pub fn is_conjunction(&self, form: &str) -> bool {
        self.function_words(form).first().is_some_and(|word| word.category == Category::CONJUNCTION)
    }

    /// Whether a question can begin with this word.
    pub fn can_ask(&self, form: &str) -> bool {
        self.function_words(form)
            .iter()
            .any(|word| word.category == Category::AUXILIARY || word.features.has(Features::WH))
    }

    pub fn is_adjective(&self, form: &str) -> bool {
        self.can_be(form, Category::ADJECTIVE)
    }

    /// Whether saying this twice running is a slip, unlike "had had" or "very very".
    pub fn stutters(&self, form: &str) -> bool {
        let once = [Category::COMMA, Category::DETERMINER, Category::PRONOUN, Category::OWNER, Category::CONJUNCTION];
        let readings = self.function_words(form);
        !readings.is_empty() && readings.iter().all(|word| once.contains(&word.category))
    }

    fn can_be(&self, form: &str, category: Category) -> bool {
        self.function_words(form).iter().any(|word| word.category == category)
    }

    pub fn has_category(&self, category: Category) -> bool {
        category == Category::NAME || self.categories.contains(&category)
    }

    /// A verb that WordNet lacks may go with or without an object.
    pub fn frames(&self, lemma: &str, id: Option<WordId>) -> Features {
        let ours = self.frames.get(lemma).copied().unwrap_or_default();
        let Some(id) = id else { return ours | Features::TRANSITIVE | Features::INTRANSITIVE };
        let taken = KnowledgeBase::builtin().frames(id);
        let given = self
            .wordnet_frames
            .iter()
            .filter(|(frame, _)| taken.checked_shr((*frame).into()).is_some_and(|it| it & 1 == 1));
        given.fold(ours, |all, (_, feature)| all | *feature)
    }

    /// Takes an entry if it is of a kind kept here.
    pub fn accept(&mut self, entry: &Entry, names: &mut Names) -> Result<bool, ReadError> {
        use Inflection::*;
        match entry.kind().as_str() {
            "word" => self.add_function_words(entry, names)?,
            "noun" => self.add_words(entry, Pos::Noun, &[Base, Plural])?,
            "verb" => {
                self.add_words(entry, Pos::Verb, &[Base, ThirdPerson, Past, PastParticiple, PresentParticiple])?
            }
            "adjective" => self.add_words(entry, Pos::Adjective, &[Base])?,
            "adverb" => self.add_words(entry, Pos::Adverb, &[Base])?,
            "name" => {
                for name in entry.words(entry.items())? {
                    self.add_prefixes(&name.to_lowercase());
                    self.names.insert(name.to_lowercase().into(), name);
                }
            }
            "frame" => {
                let [feature, verbs @ ..] = &entry.lemmas(entry.items())?[..] else {
                    return Err(entry.expected("(frame FEATURE verb ...)"));
                };
                let feature = names.feature(feature, entry)?;
                verbs.iter().for_each(|verb| *self.frames.entry(verb.clone()).or_default() |= feature);
            }
            "wordnet-frames" => {
                let shape = || entry.expected("(wordnet-frames FEATURE number ...), with numbers from 1 to 35");
                let (feature, frames) = entry.items().split_first().ok_or_else(shape)?;
                let feature = names.feature(&entry.word(feature)?, entry)?;
                for frame in frames {
                    let frame = number(frame).filter(|frame| (1.0..=35.0).contains(frame)).ok_or_else(shape)?;
                    self.wordnet_frames.push((frame as u8, feature));
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn add_words(&mut self, entry: &Entry, pos: Pos, inflections: &[Inflection]) -> Result<(), ReadError> {
        for lemma in entry.lemmas(entry.items())? {
            for &inflection in inflections {
                let form = KnowledgeBase::builtin().inflect(&lemma, pos, inflection);
                self.add_prefixes(&form);
                self.added.entry(form.into()).or_default().push((lemma.clone(), pos, inflection));
            }
        }
        Ok(())
    }

    fn add_function_words(&mut self, entry: &Entry, names: &mut Names) -> Result<(), ReadError> {
        let [category, tags, rest @ ..] = entry.items() else {
            return Err(entry.expected("(word CATEGORY[features] TAGS [COST] \"form\" ...)"));
        };
        let written = entry.word(category)?;
        let (category, features) = names.split(&written, entry)?;
        let features = features.iter().try_fold(Features::NONE, |all, name| Ok(all | names.feature(name, entry)?))?;
        let tag = |name| Tag::from_name(name).ok_or_else(|| entry.error(format!("`{name}` is not a tag")));
        let written = entry.word(tags)?;
        let tags = written.split('/').filter(|&name| name != "any").map(tag).collect::<Result<SmallVec<_>, _>>()?;
        let cost = rest.first().and_then(number);
        self.categories.insert(category);
        for word in entry.lemmas(&rest[usize::from(cost.is_some())..])? {
            let (form, lemma) = word.split_once('=').unwrap_or((&word, &word));
            self.add_prefixes(form);
            let cost = cost.unwrap_or(0.0).max(0.0);
            let reading = FunctionWord { category, features, lemma: lemma.into(), tags: tags.clone(), cost };
            self.function_words.entry(form.into()).or_default().push(reading);
        }
        Ok(())
    }

    fn add_prefixes(&mut self, form: &str) {
        self.prefixes.extend(form.match_indices(' ').map(|(at, _)| Symbol::from(&form[..at])));
    }
}
