//! A question's graph as a tree of terms, which hangs from its hole or from the predicate that is to be confirmed.

use crate::language::English;
use crate::language::frames::{Kind, NodeId, Question, Role};
use crate::language::sets::Set;

/// The most terms of a question that are aligned.
const MOST_TERMS: usize = 12;

/// How a term is joined to the one that it hangs from.
#[derive(Clone)]
pub(super) struct Edge {
    pub parent: usize,
    /// None if the parse left them apart.
    pub role: Option<Role>,
    /// Whether the term is the head, and its parent fills the role.
    pub is_head: bool,
}

pub(super) struct Term {
    pub node: NodeId,
    /// The first term has none.
    pub edge: Option<Edge>,
    /// How much it narrows the question down.
    pub weight: i32,
}

/// Each term comes after the one that it hangs from.
pub(super) fn terms(english: &English, question: &Question) -> Vec<Term> {
    let graph = &question.graph;
    let is_idle = |id: NodeId| {
        let node = &graph[id];
        let is_cue = node.kind == Kind::Adverb
            && english.sets.has_any(&[Set::Continuing, Set::Emphatic, Set::Preceding], node.lemma());
        let is_empty = node.kind == Kind::Pronoun && node.entity == id;
        is_cue
            || is_empty
            || question.spent.contains(&id)
            || (node.derived && node.kind.is_participant())
            || (node.derived && node.head(&Role::Same).is_some())
    };
    let term = |node, edge| Term { node, edge, weight: weight(english, question, node) };
    let (mut terms, mut next) = (vec![term(question.root, None)], 0);
    while terms.len() < MOST_TERMS {
        let is_new = |id: NodeId, terms: &[Term]| !is_idle(id) && terms.iter().all(|term| term.node != id);
        let Some(node) = terms.get(next).map(|term| &graph[term.node]) else {
            let Some(stray) = graph.ids().filter(|&id| is_new(id, &terms)).min_by_key(|&id| graph[id].above.len())
            else {
                break;
            };
            let parent = usize::from(
                terms.len() > 1 && graph[terms[1].node].kind == Kind::Verb && graph[question.root].kind == Kind::Hole,
            );
            terms.push(term(stray, Some(Edge { parent, role: None, is_head: false })));
            continue;
        };
        for ((role, id), is_head) in
            node.above.iter().map(|it| (it, true)).chain(node.below.iter().map(|it| (it, false)))
        {
            if is_new(*id, &terms) && terms.len() < MOST_TERMS {
                terms.push(term(*id, Some(Edge { parent: next, role: Some(role.clone()), is_head })));
            }
        }
        next += 1;
    }
    terms
}

fn weight(english: &English, question: &Question, id: NodeId) -> i32 {
    let node = &question.graph[id];
    let by_rarity = (i32::from(node.profile.rarity) - 4).clamp(1, 10);
    match node.kind {
        Kind::Hole => 0,
        Kind::Player | Kind::Character | Kind::Pronoun => 4,
        Kind::Name | Kind::Number => 10,
        Kind::Adverb => by_rarity / 2 + 1,
        _ if question.sort == Some(id) && english.sets.has(Set::Vague, node.lemma()) => 1,
        Kind::Noun => by_rarity + 1,
        _ => by_rarity,
    }
}
