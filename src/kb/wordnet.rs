//! WordNet's senses, concepts and relations, exactly as the image has them. `xtask` compiles this file too.

use super::WordId;
use super::image::{Image, ImageError, Table};

/// A meaning that words can share: a WordNet synset. Ids change with the image, so store its name instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ConceptId(pub(super) u32);

impl ConceptId {
    pub fn index(self) -> u32 {
        self.0
    }
}

/// One word's use of one concept.
#[derive(Clone, Copy, Debug)]
pub struct Sense {
    pub row: u32,
    pub concept: ConceptId,
    /// How often it was tagged in the Semantic Concordance.
    pub count: u32,
}

/// Pairs that can be looked up from either end.
struct Relation<'a> {
    forward: Table<'a>,
    inverse: Table<'a>,
}

impl<'a> Relation<'a> {
    fn open(image: &Image<'a>, predicate: &str) -> Result<Self, ImageError> {
        let table = |side| image.table(&format!("{side}/wordnet/{predicate}"));
        Ok(Self { forward: table("facts")?, inverse: table("inverse")? })
    }

    fn either_way(&self, key: u32) -> impl Iterator<Item = u32> {
        self.forward.get(key).chain(self.inverse.get(key))
    }
}

pub struct WordNet<'a> {
    /// word → concept, count; and concept → word
    senses: Relation<'a>,
    /// sense → string, where the sense is written with capitals
    spellings: Table<'a>,
    frames: Table<'a>,
    files: Table<'a>,
    satellites: Table<'a>,
    usages: Table<'a>,
    hypernyms: Relation<'a>,
    instances: Table<'a>,
    see_also: Table<'a>,
    similar: Relation<'a>,
    antonyms: Relation<'a>,
}

impl<'a> WordNet<'a> {
    pub fn open(image: &Image<'a>) -> Result<Self, ImageError> {
        Ok(Self {
            senses: Relation::open(image, "sense")?,
            spellings: image.table("lexicon/spellings")?,
            frames: image.table("facts/wordnet/sense-frame")?,
            files: image.table("facts/wordnet/lexicographer-file")?,
            satellites: image.table("lexicon/satellites")?,
            usages: image.table("facts/wordnet/usage")?,
            hypernyms: Relation::open(image, "hypernym")?,
            instances: image.table("facts/wordnet/instance-of")?,
            see_also: image.table("facts/wordnet/see-also")?,
            similar: Relation::open(image, "similar-to")?,
            antonyms: Relation::open(image, "sense-antonym")?,
        })
    }

    pub fn concept_count(&self) -> u32 {
        self.files.row_count()
    }

    /// In WordNet's order: by count, and arbitrary among those never tagged.
    pub fn senses(&self, word: WordId) -> impl Iterator<Item = Sense> + Clone {
        self.senses.forward.rows(word.0).map(|row| self.sense(row))
    }

    pub fn sense(&self, row: u32) -> Sense {
        Sense { row, concept: ConceptId(self.senses.forward.value(row, 0)), count: self.senses.forward.value(row, 1) }
    }

    /// The word that has the sense with this number.
    pub fn word_of(&self, row: u32) -> WordId {
        WordId(self.senses.forward.key(row))
    }

    pub fn sense_in(&self, word: WordId, concept: ConceptId) -> Option<Sense> {
        self.senses(word).find(|sense| sense.concept == concept)
    }

    /// The numbers of the senses that words have in a concept.
    pub fn sense_rows(&self, concept: ConceptId) -> impl Iterator<Item = u32> {
        self.words_of(concept).filter_map(move |word| self.sense_in(word, concept)).map(|sense| sense.row)
    }

    pub fn words_of(&self, concept: ConceptId) -> impl Iterator<Item = WordId> {
        self.senses.inverse.get(concept.0).map(WordId)
    }

    /// The number of the string that spells this sense, if that has capitals.
    pub fn capitalised(&self, sense: Sense) -> Option<u32> {
        self.spellings.get(sense.row).next()
    }

    pub fn frames(&self, sense: Sense) -> impl Iterator<Item = u32> {
        self.frames.get(sense.row)
    }

    pub fn lexicographer_file(&self, concept: ConceptId) -> u32 {
        self.files.value(concept.0, 0)
    }

    /// Whether WordNet labels the concept as slang, a slur, a trade name or the like.
    pub fn has_usage_label(&self, concept: ConceptId) -> bool {
        !self.usages.rows(concept.0).is_empty()
    }

    pub fn hypernyms(&self, concept: ConceptId) -> impl Iterator<Item = ConceptId> {
        self.hypernyms.forward.get(concept.0).map(ConceptId)
    }

    /// What a concept is a kind or an instance of.
    pub fn parents(&self, concept: ConceptId) -> impl Iterator<Item = ConceptId> {
        self.hypernyms.forward.get(concept.0).chain(self.instances.get(concept.0)).map(ConceptId)
    }

    /// How many kinds are directly below a concept, or how many satellites an adjective has.
    pub fn breadth(&self, concept: ConceptId) -> usize {
        [&self.hypernyms.inverse, &self.similar.forward, &self.similar.inverse]
            .iter()
            .map(|table| table.rows(concept.0).len())
            .sum()
    }

    pub fn is_instance(&self, concept: ConceptId) -> bool {
        !self.instances.rows(concept.0).is_empty()
    }

    pub fn see_also(&self, concept: ConceptId) -> impl Iterator<Item = ConceptId> {
        self.see_also.get(concept.0).map(ConceptId)
    }

    /// The adjective at the centre of a satellite's cluster: "large" for "huge".
    pub fn cluster_head(&self, concept: ConceptId) -> Option<ConceptId> {
        let is_satellite = self.satellites.value(concept.0, 0) != 0;
        is_satellite.then(|| self.similar.either_way(concept.0).next().map(ConceptId)).flatten()
    }

    /// The word's direct antonyms, in any sense.
    pub fn antonyms_of_word(&self, word: WordId) -> impl Iterator<Item = WordId> {
        let senses = self.senses(word).flat_map(|sense| self.antonyms.either_way(sense.row));
        senses.map(|row| self.word_of(row))
    }

    /// The concepts in which any word of this one has an antonym.
    pub fn antonyms(&self, concept: ConceptId) -> impl Iterator<Item = ConceptId> {
        self.sense_rows(concept).flat_map(|row| self.antonyms.either_way(row)).map(|row| self.sense(row).concept)
    }
}
