//! Which predicate each table of the image holds, and the built-in microtheories.

use super::sorts::Sort::{self, *};

/// A built-in microtheory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::kb) enum Builtin {
    Base,
    WordNet,
    RealPeople,
    RealPlaces,
    GeoNames,
    VerbNet,
    FrameNet,
    Specialist,
    FirstNames,
    Sentiment,
}

impl Builtin {
    pub const ALL: [Self; 10] = [
        Self::Base,
        Self::WordNet,
        Self::RealPeople,
        Self::RealPlaces,
        Self::GeoNames,
        Self::VerbNet,
        Self::FrameNet,
        Self::Specialist,
        Self::FirstNames,
        Self::Sentiment,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Base => "BaseKB",
            Self::WordNet => "WordNetMt",
            Self::RealPeople => "RealPeopleMt",
            Self::RealPlaces => "RealPlacesMt",
            Self::GeoNames => "GeoNamesMt",
            Self::VerbNet => "VerbNetMt",
            Self::FrameNet => "FrameNetMt",
            Self::Specialist => "SpecialistMt",
            Self::FirstNames => "FirstNamesMt",
            Self::Sentiment => "SentimentMt",
        }
    }

    /// The microtheory that inherits this one.
    pub fn heir(self) -> Option<Self> {
        match self {
            Self::Base => None,
            Self::GeoNames => Some(Self::RealPlaces),
            _ => Some(Self::Base),
        }
    }
}

/// How a table's rows become facts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reading {
    Forward,
    /// The key is the second argument.
    Backward,
    /// Stored once, and true both ways.
    Symmetric,
}

use Reading::*;

/// A section's name within its source, its predicate, the sorts of its key and value, and how to read it.
pub(super) type Entry = (&'static str, &'static str, Sort, Sort, Reading);

/// Each source that is stored in tables: its name in the image, its microtheory and its sections.
pub(super) const SOURCES: [(&str, Builtin, &[Entry]); 5] = [
    ("wordnet", Builtin::WordNet, WORDNET),
    ("geonames", Builtin::GeoNames, GEONAMES),
    ("verbnet", Builtin::VerbNet, VERBNET),
    ("framenet", Builtin::FrameNet, FRAMENET),
    ("specialist", Builtin::Specialist, SPECIALIST),
];

const WORDNET: &[Entry] = &[
    ("sense", "denotes", Word, Concept, Forward),
    ("name", "nameString", Concept, ConceptName, Forward),
    ("hypernym", "genls", Concept, Concept, Forward),
    ("instance-of", "isa", Concept, Concept, Forward),
    ("part-of", "partOf", Concept, Concept, Forward),
    ("member-of", "memberOf", Concept, Concept, Forward),
    ("substance-of", "madeOf", Concept, Concept, Backward),
    ("sense-antonym", "opposite", Sense, Sense, Symmetric),
    ("similar-to", "similarTo", Concept, Concept, Symmetric),
    ("entails", "entails", Concept, Concept, Forward),
    ("causes", "causes", Concept, Concept, Forward),
    ("attribute", "attributeValue", Concept, Concept, Symmetric),
    ("verb-group", "verbGroup", Concept, Concept, Symmetric),
    ("sense-verb-group", "verbGroup", Sense, Sense, Symmetric),
    ("see-also", "seeAlso", Concept, Concept, Forward),
    ("sense-see-also", "seeAlso", Sense, Sense, Forward),
    ("topic", "topicDomain", Concept, Concept, Forward),
    ("sense-topic", "topicDomain", Sense, Sense, Forward),
    ("region", "regionDomain", Concept, Concept, Forward),
    ("sense-region", "regionDomain", Sense, Sense, Forward),
    ("usage", "usageDomain", Concept, Concept, Forward),
    ("sense-usage", "usageDomain", Sense, Sense, Forward),
    ("sense-derivation", "derivationallyRelated", Sense, Sense, Symmetric),
    ("sense-pertains-to", "pertainsTo", Sense, Sense, Forward),
    ("sense-participle-of", "participleOf", Sense, Sense, Forward),
    ("sense-frame", "sentenceFrame", Sense, Integer, Forward),
    ("lexicographer-file", "lexicographerFile", Concept, Integer, Forward),
];

const GEONAMES: &[Entry] = &[
    ("kind", "isa", Place, Concept, Forward),
    ("located-in", "locatedIn", Place, Place, Forward),
    ("population", "population", Place, Integer, Forward),
    ("time-zone", "timeZone", Place, Listed, Forward),
    ("capital", "capitalOf", Place, Place, Forward),
    ("borders", "bordersOn", Place, Place, Symmetric),
];

const VERBNET: &[Entry] = &[
    ("member", "verbClass", Listed, Listed, Forward),
    ("concept", "conceptClass", Concept, Listed, Forward),
    ("subclass", "subclassOf", Listed, Listed, Forward),
    ("role", "classRole", Listed, Listed, Forward),
    ("frame", "classFrame", Listed, Listed, Forward),
    ("before", "stateBefore", Listed, Listed, Forward),
    ("during", "stateDuring", Listed, Listed, Forward),
    ("after", "stateAfter", Listed, Listed, Forward),
    ("involves", "classInvolves", Listed, Listed, Forward),
];

const FRAMENET: &[Entry] = &[
    ("evokes", "evokesFrame", Word, Listed, Forward),
    ("inherits", "frameInherits", Listed, Listed, Forward),
    ("caused-by", "frameCausedBy", Listed, Listed, Forward),
    ("begun-by", "frameBegunBy", Listed, Listed, Forward),
    ("perspective-on", "framePerspectiveOn", Listed, Listed, Forward),
    ("follows", "frameFollows", Listed, Listed, Forward),
    ("stage-of", "frameStageOf", Listed, Listed, Forward),
    ("uses", "frameUses", Listed, Listed, Forward),
];

const SPECIALIST: &[Entry] = &[
    ("plural", "pluralForm", Word, Listed, Forward),
    ("thirdperson", "thirdPersonForm", Word, Listed, Forward),
    ("past", "pastForm", Word, Listed, Forward),
    ("pastparticiple", "pastParticipleForm", Word, Listed, Forward),
    ("presentparticiple", "presentParticipleForm", Word, Listed, Forward),
    ("comparative", "comparativeForm", Word, Listed, Forward),
    ("superlative", "superlativeForm", Word, Listed, Forward),
];
