//! Whether a sentence speaks of what a description names.

use super::line::Line;
use super::term::Term;
use super::vocabulary::Class;
use crate::kb::Pos;

/// The credit for a word that is left unsaid with nothing in its place, and for one that the character has just used.
const UNSAID: f32 = 0.5;
pub(super) const UNDERSTOOD: f32 = 0.8;
/// The credit for "him" or "it", when the character has just spoken of the thing.
const POINTED_AT: f32 = 0.78;
/// From this credit up, a word counts as said.
pub(super) const SAID: f32 = 0.65;

/// Which words of a line count.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Polarity {
    Affirmed,
    Denied,
    Either,
}

/// The content words of a description, as alternatives where it has an "or".
#[derive(Clone, Debug, Default)]
pub(super) struct Topic(Vec<Vec<Term>>);

/// Turns the share of a meaning that a line covers into a score. Half is worth nothing: "cut the blue wire" has two
/// thirds of "cut the red wire".
pub(super) fn steep(share: f32) -> f32 {
    (2.0 * share - 1.0).clamp(0.0, 1.0)
}

impl Topic {
    pub fn new(terms: &[Term]) -> Self {
        let content = |part: &[Term]| part.iter().filter(|term| term.is_content()).cloned().collect::<Vec<_>>();
        let has_choice = terms.iter().any(|term| term.is(Class::Choosing));
        let mut parts: Vec<Vec<Term>> = Vec::new();
        // In "a, b or c" the commas part alternatives too.
        for part in terms.split(|term| term.is(Class::Choosing)) {
            parts.extend(part.chunk_by(|_, next| !(has_choice && next.begins)).map(content));
        }
        parts.retain(|part| !part.is_empty());
        Self(parts)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn alternatives(&self) -> &[Vec<Term>] {
        &self.0
    }

    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        self.0.iter().flatten()
    }

    /// From 0 to 1. `prompt` is the character's last line, whose words a reply need not repeat.
    pub fn score(&self, terms: &[Term], polarity: Polarity, prompt: &Line) -> f32 {
        self.0.iter().map(|wanted| steep(share(wanted, terms, polarity, prompt))).fold(0.0, f32::max)
    }

    /// Whether the character has just said every word of it.
    pub fn is_given(&self, prompt: &Line) -> bool {
        let is_said = |wanted: &Term| prompt.terms.iter().any(|term| term.stands_for(wanted) > 0.9);
        self.0
            .iter()
            .any(|wanted| wanted.iter().all(|term| is_said(term) || !term.is_weighty()) && wanted.iter().any(is_said))
    }

    /// Whether a question such as "where did you see him?" can only be about this, going by what was just said.
    pub fn is_pointed_at(&self, terms: &[Term], prompt: &Line) -> f32 {
        let is_given = |wanted: &Term| prompt.terms.iter().any(|term| term.stands_for(wanted) > 0.9);
        let is_owned = |at: usize| at > 0 && terms[at - 1].is(Class::Owning);
        let is_other = |(at, term): (usize, &Term)| term.is_content() && term.pos() == Some(Pos::Noun) && !is_owned(at);
        let points = terms.iter().any(|term| term.is(Class::Pointer)) && !terms.iter().enumerate().any(is_other);
        let fits = |wanted: &Vec<Term>| wanted.iter().all(|term| term.pos() == Some(Pos::Noun) && is_given(term));
        if points && self.0.iter().any(fits) { steep(POINTED_AT) } else { 0.0 }
    }
}

/// Whether a word could stand where an adjective was wanted, as in "the copper wire".
fn is_modifier(term: &Term, wanted: &Term) -> bool {
    wanted.pos() == Some(Pos::Adjective) && term.pos() == Some(Pos::Noun)
}

fn share(wanted: &[Term], terms: &[Term], polarity: Polarity, prompt: &Line) -> f32 {
    let counts = |term: &&Term| polarity == Polarity::Either || term.denied == (polarity == Polarity::Denied);
    let best = |word: &Term| terms.iter().filter(counts).map(|term| term.stands_for(word)).fold(0.0, f32::max);
    let credits: Vec<f32> = wanted.iter().map(best).collect();
    let needs_weighty = wanted.iter().any(Term::is_weighty);
    if !wanted.iter().zip(&credits).any(|(word, &credit)| credit >= SAID && (word.is_weighty() || !needs_weighty)) {
        return 0.0;
    }
    let points = terms.iter().any(|term| term.is(Class::Pointer));
    let is_spare = |term: &&Term| wanted.iter().all(|word| term.stands_for(word) < SAID);
    let unsaid = |word: &Term| {
        let is_rival = |term: &Term| match word.is(Class::Asking) {
            true => term.is(Class::Asking),
            false => {
                term.is_weighty() && !term.is(Class::Lead) && (term.pos() == word.pos() || is_modifier(term, word))
            }
        };
        let is_pointed_at = points && word.pos() == Some(Pos::Noun);
        match () {
            // It was said, but the wrong way round. "Not the red wire, the blue one" still speaks of a wire.
            () if terms.iter().any(|term| term.stands_for(word) >= SAID) => {
                if is_pointed_at {
                    UNDERSTOOD
                } else {
                    0.0
                }
            }
            () if terms.iter().filter(counts).filter(is_spare).any(is_rival) => 0.0,
            () if is_pointed_at || prompt.terms.iter().any(|term| term.stands_for(word) > 0.9) => UNDERSTOOD,
            () => UNSAID,
        }
    };
    let earned = wanted
        .iter()
        .zip(credits)
        .map(|(word, credit)| word.weight * if credit >= SAID { credit } else { unsaid(word) });
    earned.sum::<f32>() / wanted.iter().map(|word| word.weight).sum::<f32>()
}
