//! Beliefs as a case for structure mapping.
//!
//! A clause becomes one expression over its core slots. Each prepositional phrase and link is a further expression
//! over that, so word order makes no difference and a cause is as deep as systematicity needs. Kinds are attributes.
//! Tense is left out, and negation and modality join the predicate's name, so that "likes" never matches "does not like".

use super::PairMemory;
use super::beliefs::{Basis, BeliefId};
use crate::analogy::{Case, Matcher, Parameters, Taxonomy, Vocabulary};
use crate::kb::Pos;
use crate::language::English;
use crate::language::meaning::{Adjunct, Arg, BE, BECAUSE, Clause, Determiner, Word};
use crate::language::sets::Set;
use crate::logic::{Symbol, Term};

/// What an expression of a scene stands for.
#[derive(Clone, Debug)]
pub(crate) enum Origin {
    /// The core of a belief.
    Core(BeliefId),
    /// A prepositional phrase or link of a belief.
    Adjunct(BeliefId),
    /// A clause within a belief.
    Inner(BeliefId),
    /// The noun that describes a thing in a belief.
    Kind(BeliefId),
}

impl Origin {
    pub fn belief(&self) -> BeliefId {
        match *self {
            Self::Core(id) | Self::Adjunct(id) | Self::Inner(id) | Self::Kind(id) => id,
        }
    }
}

pub(crate) struct Scene {
    expressions: Vec<(Term, Origin)>,
    entities: Vec<(Term, Arg)>,
}

/// SME as scenes need it: near words match, and the work is bounded.
pub(crate) fn matcher(budget: u64) -> Matcher<'static> {
    Matcher::new().with_parameters(Parameters { budget, ..Parameters::default() }).with_taxonomy(&NearWords)
}

struct NearWords;

impl Taxonomy for NearWords {
    fn near(&self, a: &str, b: &str) -> bool {
        let ((operators, a), (others, b)) = (split_predicate(a), split_predicate(b));
        operators == others && a.zip(b).is_some_and(|(a, b)| a.is_near(&b))
    }
}

/// The operators in a predicate's name, and its word if it has one: `not~like.v`.
pub(super) fn split_predicate(name: &str) -> (&str, Option<Word>) {
    let (operators, word) = name.rsplit_once('~').unwrap_or(("", name));
    (operators, Word::from_symbol(word))
}

impl Scene {
    /// What is only supposed or hedged is left out.
    pub fn new(english: &English, library: &PairMemory, beliefs: impl IntoIterator<Item = BeliefId>) -> Self {
        let mut builder =
            Builder { english, library, belief: 0, scene: Self { expressions: Vec::new(), entities: Vec::new() } };
        for id in beliefs {
            let belief = &library.beliefs[id];
            let is_ownership = belief.basis == Basis::Presupposed
                && belief.clause.predicate.pos == Pos::Verb
                && belief.clause.predicate.is_verb("have");
            if !is_ownership && !belief.clause.adjuncts.iter().any(|adjunct| english.suspends(adjunct)) {
                builder.belief = id;
                builder.clause(&belief.clause, None);
            }
        }
        builder.scene
    }

    /// With an attribute for each name that has a label, so that the same person in two stories is a match.
    pub(super) fn labelled(mut self, label: impl Fn(&Arg) -> Option<Symbol>) -> Self {
        let named = self.entities.iter().filter(|(_, arg)| matches!(arg, Arg::Name(_) | Arg::Player));
        let attribute =
            |(entity, arg): &(Term, Arg)| Some((Term::apply(label(arg)?, [entity.clone()]), Origin::Kind(0)));
        self.expressions.extend(named.filter_map(attribute));
        self
    }

    pub(super) fn expressions(&self) -> impl Iterator<Item = &(Term, Origin)> {
        self.expressions.iter()
    }

    pub fn case(&self) -> Case {
        self.case_of(|_| true)
    }

    /// The case without its kinds and qualities, which leaves what makes an analogy.
    pub fn relational_case(&self) -> Case {
        self.case_of(|term| {
            term.head().and_then(|name| split_predicate(name).1).is_none_or(|word| word.pos == Pos::Verb)
        })
    }

    /// The case without its kinds, so that catching a trout is the same deed as catching a pike.
    pub fn deeds(&self) -> Case {
        self.case_of(|term| !matches!(self.origin(term), Some(Origin::Kind(_))))
    }

    fn case_of(&self, keep: impl Fn(&Term) -> bool) -> Case {
        let facts: Vec<Term> =
            self.expressions.iter().map(|(term, _)| term).filter(|term| keep(term)).cloned().collect();
        Case::new(&facts, &Vocabulary::new())
    }

    /// Where an expression came from. Of several beliefs that say the same, the latest.
    pub fn origin(&self, expression: &Term) -> Option<&Origin> {
        let mut origins =
            self.expressions.iter().rev().filter(|(term, _)| term == expression).map(|(_, origin)| origin);
        origins.clone().find(|origin| matches!(origin, Origin::Core(_))).or(origins.next())
    }

    pub fn arg(&self, entity: &Term) -> Option<&Arg> {
        self.entities.iter().find(|(term, _)| term == entity).map(|(_, arg)| arg)
    }
}

struct Builder<'a> {
    english: &'a English,
    library: &'a PairMemory,
    belief: BeliefId,
    scene: Scene,
}

impl Builder<'_> {
    /// `outer` is the subject of the enclosing clause, if there is one.
    fn clause(&mut self, clause: &Clause, outer: Option<&Arg>) -> Term {
        let subject = outer.filter(|_| *clause.subject() == Arg::Same).unwrap_or(clause.subject());
        let kind = clause.object().and_then(Arg::as_phrase).filter(|_| clause.predicate.is_verb(BE));
        let slots = if kind.is_some() { &[] } else { &clause.args[1..] };
        // In "reading is fun", the reader is nobody in particular.
        let mut arguments = vec![self.arg(subject, &Arg::Someone)];
        arguments.extend(slots.iter().map(|arg| self.arg(arg, subject)));
        let word = kind.map_or(&clause.predicate, |kind| &kind.noun).to_symbol();
        let operators = clause.negated.then_some("not").into_iter().chain(clause.modal.as_deref());
        let core = Term::apply(operators.chain([word.as_str()]).collect::<Vec<_>>().join("~"), arguments);
        let id = self.belief;
        self.scene.expressions.push((core.clone(), if outer.is_none() { Origin::Core(id) } else { Origin::Inner(id) }));

        for adjunct in &clause.adjuncts {
            let is_time =
                |arg: &Arg| arg.as_phrase().is_some_and(|phrase| self.english.sets.is_time(&phrase.noun.lemma));
            let expression = match adjunct {
                Adjunct::Relation(word, arg) if !is_time(arg) => {
                    Term::apply(format!("{}.p", word.as_str()), [core.clone(), self.arg(arg, subject)])
                }
                Adjunct::Link { word, clause, .. } if **word == *BECAUSE => {
                    Term::apply("cause", [self.clause(clause, Some(subject)), core.clone()])
                }
                Adjunct::Link { word, clause, .. } => {
                    Term::apply(format!("{}.c", word.as_str()), [core.clone(), self.clause(clause, Some(subject))])
                }
                _ => continue,
            };
            self.scene
                .expressions
                .push((expression, if outer.is_none() { Origin::Adjunct(id) } else { Origin::Inner(id) }));
        }
        core
    }

    fn arg(&mut self, arg: &Arg, subject: &Arg) -> Term {
        if let Arg::Clause(inner) = arg {
            return self.clause(inner, Some(subject));
        }
        if let Some((known, _)) = self.scene.entities.iter().find(|(_, other)| other == arg) {
            return known.clone();
        }
        let phrase = self.library.entities.phrase(arg);
        let name = match (arg.to_term(), phrase) {
            (Term::Symbol(name), _) => name.to_string(),
            (_, Some(phrase)) => format!(
                "{}-{}",
                phrase.noun.lemma.replace(' ', "-"),
                if phrase.determiner == Determiner::Kind { "kind" } else { "some" }
            ),
            (other, None) => other.arguments().first().and_then(Term::as_symbol).unwrap_or("group").to_owned(),
        };
        // Cases ignore letter case, and two descriptions can share a noun.
        let is_taken = |name: &str| {
            self.scene
                .entities
                .iter()
                .any(|(term, _)| term.as_symbol().is_some_and(|other| other.eq_ignore_ascii_case(name)))
        };
        let entity = Term::symbol(if is_taken(&name) { format!("{name}/{}", self.scene.entities.len()) } else { name });
        self.scene.entities.push((entity.clone(), arg.clone()));
        if let Some(phrase) = phrase.filter(|phrase| !self.english.sets.has(Set::Vague, &phrase.noun.lemma)) {
            self.scene
                .expressions
                .push((Term::apply(phrase.noun.to_symbol(), [entity.clone()]), Origin::Kind(self.belief)));
        }
        entity
    }
}
