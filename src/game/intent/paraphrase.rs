//! What an embedder adds to `sim`: lines that put an example, or a description's topic, in other words.
//!
//! Embeddings are all but blind to "not", to opposites and to which wire is meant. So they have no say in a line that
//! agrees, refuses or denies, nor in one that has a rival of the designer's word.

use super::description::Description;
use super::examples::Example;
use super::line::Line;
use super::stance::Stance;
use super::term::Term;
use super::topic::SAID;
use super::vocabulary::{Class, Manner};
use super::{Cue, Heard, Meaning};
use crate::kb::{ConceptId, KnowledgeBase, Pos};
use crate::language::learned::Meanings;

/// How alike a line must be to an example, and to the few words of a topic.
const LIKE_EXAMPLE: f32 = 0.45;
const LIKE_TOPIC: f32 = 0.35;
/// How alike the words that differ must be, and the same if others are shared. "Feed the cat" is very like "kick the
/// cat", but only by the cat.
const LIKE_REST: f32 = 0.3;
const LIKE_REST_ALONE: f32 = 0.42;
/// The same for one noun in place of another. A garden is somewhat like a cellar, but is somewhere else.
const LIKE_NOUN: f32 = 0.55;
/// From this valence down, on VADER's scale of 4, a word does harm: "poison" is like "medicine" in all but that.
const HARMFUL: f32 = -2.0;
/// The score of a line that is just alike enough, and the most that any gets. A match by words beats both.
pub(super) const LEAST: f32 = 0.42;
const MOST: f32 = 0.6;

impl Cue {
    /// 0, or a score that holds.
    pub(super) fn paraphrase(&self, meaning: &Meaning, heard: &Heard, meanings: &Meanings) -> f32 {
        let Meaning { description, like, .. } = meaning;
        let line = &heard.line;
        let is_verdict =
            |it: &Description| matches!(it.manner, Manner::Agree | Manner::Refuse | Manner::Waver | Manner::Deny);
        if description.as_ref().is_some_and(is_verdict) || heard.stance.demurs || !is_plain(line, heard.stance) {
            return 0.0;
        }
        let margin = |text: &str, terms: &[Term], enough: f32| {
            let likeness = meanings.compare(&heard.text, text);
            let is_nearest = || self.unlike.iter().all(|unlike| meanings.compare(&heard.text, unlike) < likeness);
            (likeness >= enough && rewords(&line.terms, terms, meanings) && is_nearest()).then_some(likeness - enough)
        };
        let is_comparable = |it: &Example| is_plain(&it.line, it.stance) && mood(&it.line) == mood(line);
        // A text that is no description comes last among the examples.
        let examples = self.like.iter().chain([&self.text]).zip(like).filter(|(_, example)| is_comparable(example));
        let shown = examples.filter_map(|(text, example)| margin(text, &example.line.terms, LIKE_EXAMPLE));
        let described = description.iter().filter(|it| !self.examples_only && suits(it.manner, line));
        let topics = described.flat_map(|it| it.topic.alternatives());
        let named = topics.filter_map(|terms| margin(&joined(terms), terms, LIKE_TOPIC));
        shown.chain(named).map(|margin| (LEAST + margin).min(MOST)).fold(0.0, f32::max)
    }
}

/// Whether a line is about something, and is no yes, no or maybe.
fn is_plain(line: &Line, stance: Stance) -> bool {
    stance.agrees + stance.refuses + stance.wavers == 0.0 && !line.denies() && line.terms.iter().any(Term::is_weighty)
}

fn mood(line: &Line) -> (bool, bool) {
    (line.asks(), line.sentences.iter().any(|sentence| sentence.open))
}

fn suits(manner: Manner, line: &Line) -> bool {
    match manner {
        Manner::Ask => line.asks(),
        Manner::Mention | Manner::Name => true,
        Manner::Assert | Manner::Propose => !line.asks(),
        _ => false,
    }
}

fn joined<'a>(terms: impl IntoIterator<Item = &'a Term>) -> String {
    terms.into_iter().map(|term| term.text.as_str()).collect::<Vec<_>>().join(" ")
}

/// Whether a line has like words in place of those that it lacks. If it lacks none, or adds none, words have judged it.
fn rewords(line: &[Term], wanted: &[Term], meanings: &Meanings) -> bool {
    let telling = |term: &&Term| term.is_weighty() || term.is(Class::Asking);
    let is_met = |term: &Term, word: &Term| term.stands_for(word) >= SAID;
    let lacking: Vec<&Term> = wanted.iter().filter(telling).filter(|it| !line.iter().any(|t| is_met(t, it))).collect();
    let spare: Vec<&Term> = line.iter().filter(telling).filter(|it| !wanted.iter().any(|w| is_met(it, w))).collect();
    let is_one_noun = |terms: &[&Term]| matches!(terms, [only] if only.pos() == Some(Pos::Noun));
    let enough = match () {
        () if is_one_noun(&lacking) && is_one_noun(&spare) => LIKE_NOUN,
        () if lacking.len() < wanted.iter().filter(telling).count() => LIKE_REST_ALONE,
        () => LIKE_REST,
    };
    let worst = |terms: &[&Term]| {
        terms.iter().filter_map(|term| KnowledgeBase::builtin().valence(term.lemma())).fold(0.0, f32::min)
    };
    lacking.iter().any(|word| word.is_weighty())
        && (worst(&spare) > HARMFUL || worst(&lacking) < 0.0)
        && !spare.is_empty()
        && !lacking.iter().any(|word| spare.iter().any(|term| are_rivals(term, word)))
        && meanings.compare(&joined(lacking), &joined(spare)) >= enough
}

/// Whether choosing one word may be a way of not choosing the other: red and blue, buy and sell, Ann and Bob.
fn are_rivals(one: &Term, other: &Term) -> bool {
    let kb = KnowledgeBase::builtin();
    let both = |test: &dyn Fn(&Term) -> bool| test(one) && test(other);
    let ids = |term: &Term| term.readings.iter().filter_map(|word| word.id()).collect::<Vec<_>>();
    let (ones, others) = (ids(one), ids(other));
    let parents = |term: &Term| -> Vec<ConceptId> {
        let nouns = ids(term).into_iter().filter(|&id| kb.pos(id) == Pos::Noun);
        nouns.flat_map(|id| kb.common_senses(id)).flat_map(|sense| kb.parents(sense)).collect()
    };
    let siblings = parents(other);
    both(&|term| term.number.is_some())
        || both(&|term| term.is(Class::Asking))
        || both(&|term| term.pos() == Some(Pos::Adjective))
        || both(&|term| !term.is(Class::Asking) && (ids(term).is_empty() || kb.first_name(&term.text).is_some()))
        || ones.iter().any(|&a| others.iter().any(|&b| kb.opposite(a, b)))
        || (both(&|term| term.pos() != Some(Pos::Verb)) && parents(one).iter().any(|it| siblings.contains(it)))
}
