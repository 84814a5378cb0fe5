//! "The middle one", after the character has listed "sun, moon or star".

use super::line::Line;
use super::term::Term;
use super::vocabulary::Class;
use crate::game::stock::stock;

/// Lets each word for a place in the character's list also stand for what was in that place.
pub(super) fn resolve(line: &mut Line, prompt: &Line) {
    let items = prompt.parts().filter_map(|(_, terms)| listed(terms)).last().unwrap_or_default();
    for at in 1..line.terms.len() {
        let is_in = |name: &str| stock().is_in(name, &line.terms[at].text);
        let place = match items.len() {
            0 => return,
            _ if !line.terms[at - 1].is(Class::Determiner) => continue,
            3 if is_in("place-middle") => 1,
            // "The last time" and "the first day" are no choices.
            _ if line.terms.get(at + 1).is_some_and(Term::is_content) => continue,
            _ if is_in("place-first") => 0,
            count if is_in("place-last") => count - 1,
            _ => continue,
        };
        line.terms[at].read_as(items[place].readings.iter().cloned());
        line.terms[at].weight = 1.0;
    }
}

/// The items of a sentence's "a, b or c", if each is one word.
fn listed(terms: &[Term]) -> Option<Vec<&Term>> {
    let terms: Vec<&Term> = terms.iter().filter(|term| !term.is(Class::Determiner)).collect();
    let or = terms.iter().position(|term| term.is(Class::Choosing))?;
    let last = terms.get(or + 1).filter(|term| term.is_weighty())?;
    let count = terms[..or].iter().rev().take_while(|term| term.is_weighty() && term.pos() == last.pos()).count();
    let is_whole = terms.get(or + 2).is_none_or(|next| !next.is_weighty() || next.begins);
    let items: Vec<&Term> = terms[or - count..or].iter().chain([last]).copied().collect();
    (is_whole && count > 0).then_some(items)
}
