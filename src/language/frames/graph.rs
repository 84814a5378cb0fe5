//! Entities, events and states, and the roles that join them.

use std::rc::Rc;

use smallvec::SmallVec;

use crate::kb::{Class, Classes, Pos, Profile};
use crate::logic::Symbol;

pub(crate) type NodeId = usize;

/// Somebody who speaks or is spoken to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Who {
    Player,
    Character,
    Other(Symbol),
}

/// Who "I" and "you" are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Voice {
    pub speaker: Who,
    pub hearer: Who,
}

impl Voice {
    pub const PLAYER: Self = Self { speaker: Who::Player, hearer: Who::Character };
    pub const CHARACTER: Self = Self { speaker: Who::Character, hearer: Who::Player };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Noun,
    Name,
    Number,
    Adjective,
    Adverb,
    Verb,
    Pronoun,
    Player,
    Character,
    /// What a question asks for.
    Hole,
}

impl Kind {
    pub fn pos(self) -> Option<Pos> {
        match self {
            Self::Noun => Some(Pos::Noun),
            Self::Verb => Some(Pos::Verb),
            Self::Adjective => Some(Pos::Adjective),
            Self::Adverb => Some(Pos::Adverb),
            _ => None,
        }
    }

    pub fn is_participant(self) -> bool {
        matches!(self, Self::Player | Self::Character)
    }

    pub fn is_entity(self) -> bool {
        !matches!(self, Self::Adjective | Self::Adverb | Self::Verb)
    }
}

/// How far the speaker stands behind something, from most to least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Modality {
    #[default]
    Actual,
    Future,
    Able,
    /// Somebody says or thinks so.
    Reported,
    /// Wanted, planned, tried or ordered.
    Wished,
    Supposed,
    Asked,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Whoever acts, in a passive too, or whatever an adjective describes.
    Subject,
    Object,
    /// A recipient with no preposition counts as "to".
    Preposition(Symbol),
    Owner,
    Modifier,
    Amount,
    /// "Is", "is called", or an apposition.
    Same,
    /// What is said, wanted, begun or the like.
    Clause,
    Cause,
    Purpose,
    /// A clause of time, condition or manner, or a noun of time.
    Circumstance,
    Conjunct,
}

/// One mention of an entity, or one event or state.
#[derive(Clone)]
pub(crate) struct Node {
    pub kind: Kind,
    pub profile: Rc<Profile>,
    /// The word that it came from.
    pub sentence: usize,
    pub word: usize,
    /// The first mention of the same entity.
    pub entity: NodeId,
    /// In hundredths, how likely it is to be of that entity.
    pub certainty: u8,
    pub classes: Classes,
    pub negated: bool,
    pub modality: Modality,
    pub past: bool,
    /// Said to have stopped.
    pub ended: bool,
    pub plural: bool,
    /// Taken for granted, as with "the" and "my".
    pub definite: bool,
    /// Not a word of the sentence: a dropped subject, or what a rule concluded.
    pub derived: bool,
    /// Its dependents, and its heads.
    pub below: SmallVec<[(Role, NodeId); 3]>,
    pub above: SmallVec<[(Role, NodeId); 2]>,
}

impl Node {
    pub fn new(kind: Kind, lemma: &str, sentence: usize, word: usize) -> Self {
        let profile = Profile::of(lemma, kind.pos());
        Self {
            kind,
            classes: profile.classes,
            profile,
            sentence,
            word,
            entity: 0,
            certainty: 100,
            negated: false,
            modality: Modality::Actual,
            past: false,
            ended: false,
            plural: false,
            definite: false,
            derived: false,
            below: SmallVec::new(),
            above: SmallVec::new(),
        }
    }

    pub fn person(who: &Who, sentence: usize, word: usize) -> Self {
        let node = match who {
            Who::Player => Self::new(Kind::Player, "<player>", sentence, word),
            Who::Character => Self::new(Kind::Character, "<character>", sentence, word),
            Who::Other(name) => Self::new(Kind::Name, &name.to_lowercase(), sentence, word),
        };
        Self { classes: node.classes.with(Class::Person), definite: true, ..node }
    }

    pub fn lemma(&self) -> &str {
        &self.profile.lemma
    }

    pub fn filler(&self, role: &Role) -> Option<NodeId> {
        self.fillers(role).next()
    }

    pub fn fillers(&self, role: &Role) -> impl Iterator<Item = NodeId> {
        self.below.iter().filter(move |(other, _)| other == role).map(|&(_, node)| node)
    }

    /// The first node in which it fills this role.
    pub fn head(&self, role: &Role) -> Option<NodeId> {
        self.above.iter().find(|(other, _)| other == role).map(|&(_, node)| node)
    }
}

#[derive(Clone, Default)]
pub(crate) struct Graph {
    pub nodes: Vec<Node>,
    /// Mentions that may be of one entity, or of which one stands in for the other's kind.
    pub ties: Vec<(NodeId, NodeId)>,
    /// Each anaphor, with the antecedents that were weighed for it.
    #[cfg(feature = "training")]
    pub weighed: Vec<(NodeId, Vec<(NodeId, crate::language::forest::Features)>)>,
}

impl std::ops::Index<NodeId> for Graph {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id]
    }
}

impl std::ops::IndexMut<NodeId> for Graph {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id]
    }
}

impl Graph {
    pub fn ids(&self) -> std::ops::Range<NodeId> {
        0..self.nodes.len()
    }

    pub(super) fn add(&mut self, node: Node) -> NodeId {
        let id = self.nodes.len();
        let earlier = self.nodes.iter().find(|other| node.kind.is_participant() && other.kind == node.kind);
        self.nodes.push(Node { entity: earlier.map_or(id, |earlier| earlier.entity), ..node });
        id
    }

    pub(super) fn join(&mut self, head: NodeId, role: Role, dependent: NodeId) {
        if head != dependent && !self[head].fillers(&role).any(|other| other == dependent) {
            self[head].below.push((role.clone(), dependent));
            self[dependent].above.push((role, head));
        }
    }

    pub(super) fn part(&mut self, head: NodeId, dependent: NodeId) {
        self[head].below.retain(|(_, other)| *other != dependent);
        self[dependent].above.retain(|(_, other)| *other != head);
    }

    /// Makes two mentions be of one entity, unless one is the player's and the other the character's.
    pub(super) fn merge(&mut self, one: NodeId, other: NodeId) {
        let (one, other) = (self[one].entity, self[other].entity);
        if self.participant(one).is_none() || self.participant(other).is_none() {
            for node in self.nodes.iter_mut().filter(|node| node.entity == one.max(other)) {
                node.entity = one.min(other);
            }
        }
    }

    /// The role that a node fills, and in what, other than as what its own adjective describes.
    pub fn own_role(&self, id: NodeId) -> Option<&(Role, NodeId)> {
        self[id].above.iter().find(|&&(_, head)| self[head].head(&Role::Modifier) != Some(id))
    }

    /// Every mention of the entity that a node mentions.
    pub fn mentions(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        let entity = self[id].entity;
        (entity..self.nodes.len()).filter(move |&other| self[other].entity == entity)
    }

    /// Whether a mention is of the player or the character, and which.
    pub fn participant(&self, id: NodeId) -> Option<Kind> {
        self.mentions(id).map(|it| self[it].kind).find(|kind| kind.is_participant())
    }

    /// The classes that any mention puts an entity in.
    pub fn classes(&self, id: NodeId) -> Classes {
        self.mentions(id).fold(Classes::default(), |all, it| all.union(self[it].classes))
    }

    /// A node and its roles in brief: `owe(subject player, object mark, to halloran)`.
    pub fn describe(&self, id: NodeId) -> String {
        let node = &self[id];
        let role = |(role, filler): &(Role, NodeId)| match role {
            Role::Preposition(word) => format!("{word} {}", self[*filler].lemma()),
            _ => format!("{} {}", format!("{role:?}").to_lowercase(), self[*filler].lemma()),
        };
        let modality = format!("{:?} ", node.modality).to_lowercase();
        let marks = [(node.modality != Modality::Actual, &*modality), (node.negated, "not "), (node.ended, "ended ")];
        let marks: String = marks.into_iter().filter(|(holds, _)| *holds).map(|(_, mark)| mark).collect();
        let roles = node.below.iter().map(role).collect::<Vec<_>>().join(", ");
        if roles.is_empty() { marks + node.lemma() } else { format!("{marks}{}({roles})", node.lemma()) }
    }
}
