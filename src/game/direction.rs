//! Words a direction that was meant for a language model, such as "Ask the player to find the cat".

use super::stock::{fill, stock};
use crate::kb::{Inflection, KnowledgeBase, Pos};
use crate::language::pattern::Words;

/// A direction in the character's own words.
#[derive(Default)]
pub(super) struct Worded {
    pub variants: Vec<String>,
    /// The parts of it that could not be worded.
    pub left_out: Vec<String>,
}

pub(super) fn word(direction: &str) -> Worded {
    let mut worded = Worded::default();
    let mut parts: Vec<Vec<String>> = Vec::new();
    for words in instructions(direction) {
        match lines_for(&words) {
            Some(lines) => parts.extend((!lines.is_empty() && !parts.contains(&lines)).then_some(lines)),
            None => worded.left_out.push(words.join(" ")),
        }
    }
    // A question is left for the end, where it can be answered.
    parts.sort_by_key(|lines| lines[0].ends_with('?'));
    let variant =
        |nth: usize| parts.iter().map(|lines| lines[nth % lines.len()].as_str()).collect::<Vec<_>>().join(" ");
    worded.variants = (0..parts.iter().map(Vec::len).max().unwrap_or(0)).map(variant).collect();
    worded
}

/// Cuts a direction wherever another instruction begins: at a full stop or semicolon, or at "and" or a comma before a
/// verb of speaking.
fn instructions(direction: &str) -> Vec<Vec<&str>> {
    let words: Vec<&str> = direction.split_whitespace().collect();
    let mut parts = vec![Vec::new()];
    for (at, &word) in words.iter().enumerate() {
        let mut ahead = words[at + 1..].iter().skip_while(|word| stock().is_in("joining", word));
        let verb_follows = ahead.next().is_some_and(|next| stock().is_in("speaking", next));
        let Some(part) = parts.last_mut() else { break };
        let joins = stock().is_in("joining", word) && (verb_follows || part.is_empty());
        let ends = joins || word.ends_with(['.', ';', '!']) || (word.ends_with(',') && verb_follows);
        if !joins {
            part.push(if ends { word.trim_end_matches(['.', ';', '!', ',']) } else { word });
        }
        if ends && !part.is_empty() {
            parts.push(Vec::new());
        }
    }
    parts.retain(|part| !part.is_empty());
    parts
}

fn lines_for(words: &[&str]) -> Option<Vec<String>> {
    let lower: Vec<String> = words.iter().map(|word| word.to_lowercase().replace('’', "'")).collect();
    let lower = Vec::from_iter(lower.iter().map(|it| (it.as_str(), false)));
    let (found, lines) =
        stock().directions.iter().find_map(|(pattern, lines)| Some((pattern.find(&lower, 0)?, lines)))?;
    let rest = to_the_player(&words[found.caught.clone()], &lower[found.caught]);
    Some(lines.iter().map(|line| fill(line, &[&rest])).collect())
}

/// "The player has lost their key" becomes "you have lost your key".
fn to_the_player(words: &[&str], lower: &Words) -> String {
    let kb = KnowledgeBase::builtin();
    let (mut turned, mut at) = (Vec::<&str>::new(), 0);
    while at < words.len() {
        let found = stock().turns.iter().find_map(|(pattern, meant)| Some((pattern.end(lower, at)?, meant.as_str())));
        let is_subject = turned.len() == 1 && stock().is_in("subject", turned[0]);
        let verb =
            kb.forms(lower[at].0).find(|&(word, form)| kb.pos(word) == Pos::Verb && form == Inflection::ThirdPerson);
        let (next, word) =
            found.unwrap_or((at + 1, verb.filter(|_| is_subject).map_or(words[at], |(word, _)| kb.lemma(word))));
        turned.push(word);
        at = next;
    }
    turned.join(" ")
}
