//! How far a speech sways a character, by the episode that it brings to mind. `docs/crowds.md` gives the model.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::appraisal::{Regard, label};
use super::beliefs::{Basis, Belief};
use super::impression::Impression;
use super::scene::{Origin, split_predicate};
use super::{PairMemory, Scene};
use crate::analogy::{Case, Matcher, Parameters, Taxonomy};
use crate::kb::Pos;
use crate::language::English;
use crate::language::discourse::Message;
use crate::language::meaning::{Adjunct, Arg, BE, Clause, Form, Word};
use crate::language::sets::Set;
use crate::logic::{Symbol, Term};

/// How many of a character's episodes MAC hands to SME, and the work allowed to each comparison.
const CANDIDATES: usize = 2;
const BUDGET: u64 = 200_000;
/// What a near or opposite word is worth, beside the word itself.
const NEAR: f32 = 0.8;
/// What it is worth to feel as the speaker does about someone, beside a deed that maps.
const SYMPATHY: f32 = 0.6;
/// How like the speech a memory that sways neither way must be, to come to mind at all.
const LIKE: f32 = 0.6;
/// A speaker who brings up themselves asks to be liked.
const SELF_REGARD: f32 = 0.7;

/// What is said to a crowd.
pub(crate) struct Speech {
    case: Case,
    words: Vec<Spoken>,
    deeds: Vec<Deed>,
}

/// A predicate that tells one story from another.
struct Spoken {
    name: Symbol,
    word: Option<Word>,
    negated: bool,
    /// What the speaker feels about the thing that it labels.
    regard: f32,
}

/// Something that the speech claims or proposes.
struct Deed {
    term: Term,
    is_proposal: bool,
    /// Whether a clause around it says the opposite: "I won't let him raise taxes."
    is_averted: bool,
    /// Those who take part in it, but for the speaker's own side.
    entities: Vec<Term>,
}

/// What a character makes of a speech.
#[derive(Clone, Copy)]
pub(crate) struct Stirred<'a> {
    pub memory: &'a Impression,
    pub sway: f32,
    pub likeness: f32,
}

/// A word of the speech by its place, and how another stands to it: 1 for the same, less if near, negative if opposed.
type Kin = SmallVec<[(usize, f32); 1]>;

/// Listens on behalf of many characters, and looks each of their words up only once.
pub(crate) struct Ear<'a> {
    speech: &'a Speech,
    kin: FxHashMap<&'a str, Kin>,
}

/// The predicates of one episode that can match one of the speech's, each with that one and how it stands to it.
struct Kindred<'a>(SmallVec<[(&'a str, &'a str, f32); 8]>);

impl Kindred<'_> {
    fn between(&self, remembered: &str, spoken: &str) -> Option<f32> {
        self.0.iter().find(|(a, b, _)| *a == remembered && *b == spoken).map(|&(.., kinship)| kinship)
    }
}

impl Taxonomy for Kindred<'_> {
    fn near(&self, a: &str, b: &str) -> bool {
        self.between(a, b).or(self.between(b, a)).is_some()
    }
}

fn is_negated(operators: &str) -> bool {
    operators.split('~').any(|operator| operator == "not")
}

fn is_proposal(english: &English, clause: &Clause) -> bool {
    let is_plan = english.sets.has(Set::Planning, &clause.predicate.lemma) && clause.form == Form::Present;
    clause.modal.is_some()
        || clause.form == Form::Bare
        || (is_plan && clause.args.iter().any(|it| it.as_clause().is_some()))
}

impl Speech {
    /// `library` holds nothing but this message. It is used up, since what is urged or promised on a condition is
    /// added to it as if it were believed.
    pub fn new(english: &English, mut library: PairMemory, message: &Message) -> Self {
        let is_suspended = |clause: &&Clause| clause.adjuncts.iter().any(|adjunct| english.suspends(adjunct));
        let promised = message.told.iter().filter(is_suspended).filter(|clause| clause.modal.is_some());
        for mut clause in message.commands.iter().chain(promised).cloned() {
            clause.adjuncts.retain(|adjunct| !matches!(adjunct, Adjunct::Link { .. }) || !english.suspends(adjunct));
            library.beliefs.add(Belief { clause, basis: Basis::Told, turn: 0, introduces: Vec::new() });
        }
        let library = &library;
        let mut regard = Regard::new(english, library);
        let told = (0..library.beliefs.len()).map(|id| &library.beliefs[id]).filter(|it| it.basis == Basis::Told);
        told.clone().for_each(|belief| regard.add(&belief.clause, Arg::Player));
        let mut regards = regard.things();
        // "Vote for me" and "I am honest" are about the speaker. "I will build a wall" is about the wall.
        let is_about_speaker = |clause: &Clause| {
            let is_described = clause.predicate.pos == Pos::Adjective || clause.predicate.is_verb(BE);
            clause.participants().skip(usize::from(!is_described)).any(|arg| *arg == Arg::Player)
        };
        let is_personal = told.clone().any(|belief| is_about_speaker(&belief.clause));
        regards.extend(label(library, &Arg::Player).filter(|_| is_personal).map(|label| (label, SELF_REGARD)));

        let scene = Scene::new(english, library, 0..library.beliefs.len()).labelled(|arg| label(library, arg));
        let (mut words, mut deeds): (Vec<Spoken>, Vec<Deed>) = Default::default();
        for (term, origin) in scene.expressions() {
            let name = term.head().unwrap_or_default();
            let (operators, word) = split_predicate(name);
            let regard = regards.iter().find(|(label, _)| **label == *name).map(|&(_, regard)| regard);
            let is_telling = |word: &Word| !english.sets.has_any(&[Set::Light, Set::Vague], &word.lemma);
            let is_frame = term.arguments().iter().any(|it| scene.arg(it).is_none());
            if is_frame || !word.as_ref().map_or(regard.is_some(), is_telling) {
                continue;
            }
            if !matches!(origin, Origin::Kind(_)) && deeds.iter().all(|deed| deed.term != *term) {
                let whole = &library.beliefs[origin.belief()].clause;
                let averts = english.sets.has(Set::Preventing, &whole.predicate.lemma);
                let is_theirs =
                    |it: &&Term| scene.arg(it).is_some_and(|arg| *arg != Arg::Player && label(library, arg).is_some());
                deeds.push(Deed {
                    term: term.clone(),
                    is_proposal: is_proposal(english, whole),
                    is_averted: matches!(origin, Origin::Inner(_))
                        && whole.links().next().is_none()
                        && whole.negated != averts,
                    entities: term.arguments().iter().filter(is_theirs).cloned().collect(),
                });
            }
            if words.iter().all(|known| *known.name != *name) {
                words.push(Spoken {
                    name: name.into(),
                    word,
                    negated: is_negated(operators),
                    regard: regard.unwrap_or(0.0),
                });
            }
        }
        Self { case: scene.case(), words, deeds }
    }

    pub fn ear(&self) -> Ear<'_> {
        Ear { speech: self, kin: FxHashMap::default() }
    }

    fn kin_of(&self, name: &str) -> Kin {
        let (operators, word) = split_predicate(name);
        let kinship = |spoken: &Spoken| {
            let sign = if is_negated(operators) == spoken.negated { 1.0 } else { -1.0 };
            match word.as_ref().zip(spoken.word.as_ref()) {
                None => (*spoken.name == *name).then_some(1.0),
                Some((a, b)) if a == b => Some(sign),
                Some((a, b)) if a.pos != Pos::Noun && a.is_opposite(b) => Some(-sign * NEAR),
                Some((a, b)) => a.is_near(b).then_some(sign * NEAR),
            }
        };
        self.words.iter().enumerate().filter_map(|(at, spoken)| Some((at, kinship(spoken)?))).collect()
    }
}

impl<'a> Ear<'a> {
    /// Of the episodes that the speech brings to mind, the one that sways most. Of equals, the likest and then the latest.
    pub fn hear(&mut self, memories: impl Iterator<Item = &'a Impression>) -> Option<Stirred<'a>> {
        let mut called: SmallVec<[(f32, &Impression); CANDIDATES + 1]> = SmallVec::new();
        for memory in memories {
            let overlap = self.overlap(memory) * memory.salience;
            if overlap > 0.0 {
                called.insert(called.partition_point(|&(other, _)| other > overlap), (overlap, memory));
                called.truncate(CANDIDATES);
            }
        }
        let stirred = called.into_iter().rev().filter_map(|(_, memory)| self.weigh(memory));
        stirred.max_by(|a, b| a.sway.abs().total_cmp(&b.sway.abs()).then(a.likeness.total_cmp(&b.likeness)))
    }

    /// The dot product of the two content vectors.
    fn overlap(&mut self, memory: &'a Impression) -> f32 {
        let Self { speech, kin } = self;
        let shared = |(name, _)| {
            kin.entry(name).or_insert_with(|| speech.kin_of(name)).iter().fold(0.0, |best, it| it.1.abs().max(best))
        };
        memory.names().map(shared).sum()
    }

    fn weigh(&self, memory: &'a Impression) -> Option<Stirred<'a>> {
        let Speech { case, words, deeds } = self.speech;
        let (mut kindred, mut sympathy) = (Kindred(SmallVec::new()), 0.0);
        for (name, regard) in memory.names() {
            for &(at, kinship) in self.kin.get(name).into_iter().flatten() {
                kindred.0.push((name, &words[at].name, kinship));
                sympathy += kinship * regard * words[at].regard;
            }
        }
        let matcher = Matcher::new().with_parameters(Parameters { budget: BUDGET, ..Parameters::default() });
        let comparison = matcher.with_taxonomy(&kindred).compare(&memory.case.unpack()?, case);
        let matched: SmallVec<[(&Term, f32); 8]> = (comparison.best()?.expressions())
            .filter_map(|pair| {
                Some((pair.target.term(), kindred.between(pair.base.term().head()?, pair.target.term().head()?)?))
            })
            .collect();

        let mut agreement = 0.0;
        for Deed { term, is_proposal, is_averted, entities } in deeds {
            let Some(&(_, kinship)) = matched.iter().find(|(other, _)| *other == term) else { continue };
            let is_alike = |who: &&Term| {
                matched.iter().any(|(kind, _)| *kind != term && kind.arguments() == std::slice::from_ref(*who))
            };
            let fit = if entities.is_empty() {
                1.0
            } else {
                entities.iter().filter(is_alike).count() as f32 / entities.len() as f32
            };
            // A claim rings true if the like has happened. A proposal appeals if the like turned out well.
            agreement +=
                kinship * fit * if *is_proposal { memory.tone } else { 1.0 } * if *is_averted { -1.0 } else { 1.0 };
        }
        let worth = |spoken: &Spoken| {
            let found = matched.iter().filter(|(term, _)| term.head() == Some(&spoken.name));
            found.fold(0.0, |best, (_, kinship)| kinship.abs().max(best))
        };
        let likeness = words.iter().map(worth).sum::<f32>() / words.len() as f32;
        let sway = libm::tanhf(memory.salience * (agreement + SYMPATHY * sympathy));
        (likeness >= LIKE || (likeness > 0.0 && sway != 0.0)).then_some(Stirred { memory, sway, likeness })
    }
}
