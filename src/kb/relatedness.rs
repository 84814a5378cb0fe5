//! How a word that was said bears on one that is asked about, by WordNet, VerbNet, FrameNet, our own
//! associations and the word vectors.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::associations::{Association, Associations};
use super::image::{Image, ImageError, Table};
use super::taxonomy::lineage;
use super::vectors::{Vector, rarity};
use super::{ConceptId, IMAGE, KnowledgeBase, Pos, WordId};
use crate::logic::Symbol;

/// How many profiles a thread keeps before it starts afresh.
const MEMO_SIZE: usize = 1 << 13;
/// How many senses of a noun may be the kind that a question names: "instrument" for a violin.
const SENSES_AS_KINDS: usize = 7;
/// Cosines, in hundredths. Below the first, words have nothing in common. From the second, they are near.
const UNRELATED: i32 = 25;
const NEAR: i32 = 65;

/// The direction is from the word said to the word asked about. The order is from the weakest support up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Link {
    #[default]
    Unrelated,
    Opposite,
    /// Two kinds of one thing: "cat" and "dog", "red" and "blue".
    Excludes,
    Near,
    /// "Animal" for "dog".
    Entailed,
    /// "Beagle" for "dog", "snore" for "sleep".
    Entails,
    /// "Winner" for "win".
    Derived,
    Synonym,
    Same,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Relatedness {
    pub link: Link,
    /// From 0 to 100: how likely the two are to speak of one thing, whether they agree on it or not.
    pub strength: i32,
    /// Of their vectors, in hundredths.
    pub cosine: i32,
    /// 2 for a frame that both evoke, 1 for two frames that FrameNet relates, and 1 more for a shared verb class.
    pub frames: i32,
    /// How `kb/associations.txt` lists the word said under the word asked about.
    pub listed: Option<Association>,
}

/// The classes of `kb/ontology.krf` that a profile records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Class {
    Person,
    Male,
    Female,
    Kin,
    Occupation,
    Animal,
    Group,
    Place,
    Artifact,
    Food,
    Time,
    Event,
    Feeling,
    Colour,
    BodyPart,
    Substance,
}

impl Class {
    pub const ALL: [Self; 16] = {
        use Class::*;
        [
            Person, Male, Female, Kin, Occupation, Animal, Group, Place, Artifact, Food, Time, Event, Feeling, Colour,
            BodyPart, Substance,
        ]
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Classes(u16);

impl Classes {
    pub fn has(self, class: Class) -> bool {
        self.0 >> class as u16 & 1 == 1
    }

    pub fn with(self, class: Class) -> Self {
        Self(self.0 | 1 << class as u16)
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

type Keys = SmallVec<[u32; 6]>;

/// All that decides how one word relates to others.
pub struct Profile {
    pub lemma: Symbol,
    pub word: Option<WordId>,
    pub vector: Option<Vector>,
    pub rarity: u8,
    pub associations: Associations,
    pub classes: Classes,
    /// WordNet's lexicographer file for its likeliest sense.
    pub field: Option<u32>,
    common: Keys,
    /// Its common senses, and rarer ones that a listener would know.
    familiar: Keys,
    /// All that its common senses are kinds of or entail, and the same for its familiar senses.
    above: Keys,
    remotely_above: Keys,
    parents: Keys,
    /// The words that it is derived from or into.
    derived: Keys,
    opposites: Keys,
    frames: Keys,
    related_frames: Keys,
    verb_classes: Keys,
}

/// The tables of the image that only profiles read.
struct Sources {
    derivations: [Table<'static>; 4],
    entailments: [Table<'static>; 3],
    evokes: Table<'static>,
    frame_relations: Vec<Table<'static>>,
    verb_classes: Table<'static>,
}

static SOURCES: LazyLock<Sources> = LazyLock::new(|| {
    let open = || -> Result<Sources, ImageError> {
        let image = Image::open(IMAGE)?;
        let wordnet = |side, name| image.table(&format!("{side}/wordnet/{name}"));
        let frame_relations = ["inherits", "caused-by", "begun-by", "perspective-on", "follows", "stage-of"]
            .into_iter()
            .flat_map(|name| ["facts", "inverse"].map(|side| image.table(&format!("{side}/framenet/{name}"))));
        Ok(Sources {
            derivations: [
                wordnet("facts", "sense-derivation")?,
                wordnet("inverse", "sense-derivation")?,
                wordnet("facts", "sense-pertains-to")?,
                wordnet("inverse", "sense-pertains-to")?,
            ],
            entailments: [wordnet("facts", "entails")?, wordnet("facts", "causes")?, wordnet("facts", "attribute")?],
            evokes: image.table("facts/framenet/evokes")?,
            frame_relations: frame_relations.collect::<Result<_, _>>()?,
            verb_classes: image.table("facts/verbnet/concept")?,
        })
    };
    open().unwrap_or_else(|error| panic!("kb/image.xz: {error}"))
});

thread_local! {
    // Only words of the dictionary are kept, so nothing that a player invented outlives their memory.
    static PROFILES: RefCell<FxHashMap<WordId, Rc<Profile>>> = RefCell::default();
}

impl Profile {
    /// With no part of speech, as for a name, the dictionary is not consulted.
    pub fn of(lemma: &str, pos: Option<Pos>) -> Rc<Self> {
        let Some(word) = pos.and_then(|pos| KnowledgeBase::builtin().word(lemma, pos)) else {
            return Rc::new(Self::bare(lemma));
        };
        PROFILES.with_borrow_mut(|memo| {
            if memo.len() == MEMO_SIZE {
                memo.clear();
            }
            memo.entry(word).or_insert_with(|| Rc::new(Self::of_word(lemma, word))).clone()
        })
    }

    fn bare(lemma: &str) -> Self {
        Self {
            lemma: lemma.into(),
            word: None,
            vector: Vector::of(lemma),
            rarity: rarity(lemma),
            associations: Associations::of(lemma),
            classes: Classes::default(),
            field: None,
            common: Keys::new(),
            familiar: Keys::new(),
            above: Keys::new(),
            remotely_above: Keys::new(),
            parents: Keys::new(),
            derived: Keys::new(),
            opposites: Keys::new(),
            frames: Keys::new(),
            related_frames: Keys::new(),
            verb_classes: Keys::new(),
        }
    }

    fn of_word(lemma: &str, word: WordId) -> Self {
        let (kb, sources) = (KnowledgeBase::builtin(), &*SOURCES);
        let common: Vec<ConceptId> = kb.common_senses(word).collect();
        let mut familiar = [&common[..], &kb.familiar_senses(word)].concat();
        let above = |senses: &[ConceptId]| {
            let entailed = |sense: ConceptId| sources.entailments.iter().flat_map(move |it| it.get(sense.index()));
            let first = senses.iter().flat_map(|&sense| kb.broader(sense).chain(entailed(sense).map(ConceptId)));
            keys(lineage(first, |concept| kb.parents(concept)).into_iter().map(ConceptId::index))
        };
        let remotely_above = above(&familiar);
        let derived = familiar.iter().filter_map(|&concept| kb.wordnet.sense_in(word, concept)).flat_map(|sense| {
            sources.derivations.iter().flat_map(move |table| table.get(sense.row)).map(|row| kb.wordnet.word_of(row))
        });
        // "Married" and "teaching" are forms of verbs.
        let verbs =
            kb.forms(lemma).map(|(other, _)| other).filter(|&it| kb.pos(word) != Pos::Verb && kb.pos(it) == Pos::Verb);
        let derived = keys(derived.chain(verbs).map(WordId::index));
        let verb_classes = keys(familiar.iter().flat_map(|sense| sources.verb_classes.get(sense.index())));
        if kb.pos(word) == Pos::Noun {
            familiar.extend(kb.wordnet.senses(word).take(SENSES_AS_KINDS).map(|sense| sense.concept));
        }
        let frames = keys(sources.evokes.get(word.index()));
        let related = |&frame: &u32| sources.frame_relations.iter().flat_map(move |table| table.get(frame));
        let classes = Class::ALL.into_iter().filter(|class| kb.is_a(word, &format!("{class:?}")));
        let mut bare = Self::bare(lemma);
        // A compound that has no vector of its own is about its head.
        let head = if kb.pos(word) == Pos::Verb { lemma.split(' ').next() } else { lemma.rsplit([' ', '-']).next() };
        bare.vector = bare.vector.or_else(|| Vector::of(head?));
        Self {
            word: Some(word),
            classes: classes.fold(Classes::default(), Classes::with),
            field: common.first().map(|&sense| kb.wordnet.lexicographer_file(sense)),
            above: above(&common),
            remotely_above,
            parents: keys(common.iter().flat_map(|&sense| kb.broader(sense)).map(ConceptId::index)),
            derived,
            opposites: keys(kb.opposite_keys(word)),
            related_frames: keys(frames.iter().flat_map(related)),
            frames,
            verb_classes,
            common: keys(common.into_iter().map(ConceptId::index)),
            familiar: keys(familiar.into_iter().map(ConceptId::index)),
            ..bare
        }
    }

    /// Whether a sense of this word is a kind of some sense of the other: 2 if both are common senses, or else 1.
    pub fn kind_of(&self, general: &Self) -> i32 {
        i32::from(meet(&self.above, &general.common)) + i32::from(meet(&self.remotely_above, &general.familiar))
    }

    /// How this word, which was said, bears on one that is asked about.
    pub fn relate(&self, asked: &Self) -> Relatedness {
        if self.lemma == asked.lemma || self.is_misspelling_of(asked) {
            return Relatedness { link: Link::Same, strength: 100, cosine: 100, frames: 3, listed: None };
        }
        let cosine = self.vector.zip(asked.vector).map_or(0, |(said, asked)| said.cosine(asked));
        let frames = match () {
            () if meet(&self.frames, &asked.frames) => 2,
            () => i32::from(meet(&self.related_frames, &asked.frames)),
        } + i32::from(meet(&self.verb_classes, &asked.verb_classes));
        let listed = asked.associations.with(&self.associations);
        let link = match (self.link(asked, cosine), listed) {
            (Link::Excludes, Some(Association::Against)) => Link::Excludes,
            (Link::Opposite, _) | (_, Some(Association::Against)) => Link::Opposite,
            (link, Some(Association::Same)) => link.max(Link::Synonym),
            (link, Some(Association::Shows)) => link.max(Link::Entails),
            (Link::Unrelated, Some(_)) => Link::Near,
            (link, _) => link,
        };
        let by_vector = (cosine - UNRELATED).max(0) * 5 / 4 + 6 * frames;
        let by_link = match link {
            Link::Same | Link::Derived => 80,
            Link::Synonym => 55,
            Link::Entails => 45,
            Link::Opposite => 35,
            Link::Entailed | Link::Near => 25,
            Link::Excludes | Link::Unrelated => 0,
        };
        let by_link = by_link.max(match listed {
            Some(Association::Same) => 70,
            Some(Association::Shows) => 62,
            Some(Association::Befalls | Association::Against) => 50,
            Some(Association::Hints) => 38,
            None => 0,
        });
        let strength = (by_link.max(by_vector) + by_link.min(by_vector) / 3).min(90);
        let strength = if link == Link::Excludes { strength * 2 / 3 } else { strength };
        Relatedness { link, strength, cosine, frames, listed }
    }

    fn link(&self, asked: &Self, cosine: i32) -> Link {
        let kb = KnowledgeBase::builtin();
        let Some((said, wanted)) = self.word.zip(asked.word) else {
            return if cosine >= NEAR { Link::Near } else { Link::Unrelated };
        };
        let is_plausible = cosine >= UNRELATED + 10;
        // A pig is a person only in an insult.
        let is_figurative = self.classes.has(Class::Animal) && asked.classes.has(Class::Person);
        let has_rivals = kb.pos(said) == Pos::Noun || self.classes.has(Class::Colour);
        match () {
            () if meet(&self.opposites, &asked.opposites) && kb.opposite(said, wanted) => Link::Opposite,
            () if meet(&self.common, &asked.common) => Link::Synonym,
            () if self.derived.contains(&wanted.index()) || asked.derived.contains(&said.index()) => Link::Derived,
            () if meet(&self.above, &asked.common) => Link::Entails,
            () if is_plausible && meet(&self.familiar, &asked.familiar) => Link::Synonym,
            () if is_plausible && !is_figurative && meet(&self.remotely_above, &asked.familiar) => Link::Entails,
            () if meet(&asked.above, &self.common) => Link::Entailed,
            () if kb.groups(said).iter().any(|group| kb.groups(wanted).contains(group)) => Link::Near,
            () if has_rivals && meet(&self.parents, &asked.parents) => Link::Excludes,
            () if cosine >= NEAR => Link::Near,
            () => Link::Unrelated,
        }
    }

    /// A word that no dictionary has, and that is one slip or an "s" from another.
    fn is_misspelling_of(&self, other: &Self) -> bool {
        let is_strange = |it: &Self| it.word.is_none() && it.vector.is_none();
        let (shorter, longer) = if self.lemma.len() <= other.lemma.len() { (self, other) } else { (other, self) };
        is_strange(longer) && longer.lemma.strip_suffix('s') == Some(&shorter.lemma)
            || is_strange(self) != is_strange(other)
                && shorter.lemma.len() >= 6
                && longer.lemma.len() - shorter.lemma.len() <= 1
                && strsim::osa_distance(&self.lemma, &other.lemma) == 1
    }
}

fn keys(keys: impl IntoIterator<Item = u32>) -> Keys {
    let mut keys: Keys = keys.into_iter().collect();
    keys.sort_unstable();
    keys.dedup();
    keys
}

fn meet(these: &[u32], those: &[u32]) -> bool {
    those.iter().any(|key| these.contains(key))
}
