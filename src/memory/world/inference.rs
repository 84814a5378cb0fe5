//! Answers that take the rules, and when they are to be preferred to what was told outright.

use std::cmp::Reverse;

use super::computed::thing_in;
use super::query::Query;
use super::words::{word_in, word_term};
use super::{QUESTION_BUDGET, World, grounds_of, tally};
use crate::kb::reason::{Proof, Reasoner};
use crate::language::English;
use crate::language::meaning::{Adjunct, Arg, BE, Clause, Form, Word};
use crate::logic::{Symbol, Term};
use crate::memory::{Answer, BeliefId, Filler, PairMemory, Verdict};

const MOST_ANSWERS: usize = 8;
/// How many of the latest events and states are tried first, so that a long memory seldom has to be gone through.
const RECENT: usize = 96;

/// The short answer.
#[derive(Clone, Debug)]
pub(crate) enum Finding {
    Verdict(Verdict),
    /// Newest first. There are none if all that would have been answers have ceased to be.
    Things(Vec<Arg>),
    Count(u64),
    Quality(Word),
    /// Where something lies from something else.
    Bearing(Adjunct),
    /// A quality that others of its kind have; none if the question named it.
    Guess(Option<Word>),
    /// The directions to take, and the words that go between them.
    Route(Vec<Symbol>, String),
}

/// What to say in full.
#[derive(Clone, Debug)]
pub(crate) enum Saying {
    Conclusions(Vec<Clause>),
    /// The beliefs speak for themselves.
    Beliefs(Vec<BeliefId>),
}

#[derive(Clone, Debug)]
pub(crate) struct Inference {
    pub finding: Finding,
    pub saying: Saying,
    /// Newest first.
    pub grounds: Vec<BeliefId>,
    pub proofs: Vec<Proof>,
}

impl Inference {
    /// Whether this, being the only answer that its question can have, is better than the one told outright.
    fn prevails_over(&self, told: &Answer) -> bool {
        match (told, &self.finding) {
            // What is true by its words gains a proof.
            (Answer::Verdict(verdict, grounds), Finding::Verdict(found)) if verdict == found => grounds.is_empty(),
            (Answer::Verdict(_, grounds), Finding::Verdict(_)) => {
                !grounds.is_empty() && self.grounds.first() > grounds.iter().max()
            }
            (Answer::Found(found), Finding::Things(_)) => found.iter().all(|(_, id)| self.grounds != [*id]),
            (told, _) => matches!(told, Answer::Unknown),
        }
    }
}

/// One solution to a goal of `questions.krf`.
pub(super) struct Outcome {
    answer: Option<Term>,
    reply: Term,
    /// Newest first.
    pub grounds: Vec<BeliefId>,
    pub proof: Proof,
}

impl Outcome {
    /// What was asked for, if it is a thing. `(with WHO)` is a place that is a person.
    pub fn thing(&self) -> Option<Arg> {
        let answer = self.answer.as_ref()?;
        thing_in(if answer.head() == Some("with") { answer.arguments().first()? } else { answer })
    }

    fn word(&self) -> Option<Word> {
        word_in(self.answer.as_ref().filter(|answer| answer.head() == Some("word"))?.arguments().first()?)
    }

    /// `AsAsked` or `AsTold`, unless the reply is a clause.
    fn manner(&self) -> Option<&str> {
        self.reply.as_symbol().or(self.reply.head().filter(|&head| head == "AsTold"))
    }

    /// `(phrase CLAUSE)` is an answer that takes the clause's preposition too: "north of the well".
    fn phrase(&self) -> Option<Adjunct> {
        let clause = self.answer.as_ref().filter(|answer| answer.head() == Some("phrase"))?.arguments().first()?;
        Clause::from_term(clause)?.adjuncts.pop()
    }

    /// `as_asked` is the question as a statement.
    fn saying(&self, as_asked: impl FnOnce() -> Clause) -> Option<Saying> {
        Some(match self.manner() {
            Some("AsAsked") => Saying::Conclusions(vec![as_asked()]),
            Some("AsTold") => Saying::Beliefs(vec![*self.grounds.first()?]),
            _ => Saying::Conclusions(vec![Clause::from_term(&self.reply)?]),
        })
    }

    fn into_inference(self, finding: Finding, as_asked: impl FnOnce() -> Clause) -> Option<Inference> {
        Some(Inference { finding, saying: self.saying(as_asked)?, grounds: self.grounds, proofs: vec![self.proof] })
    }
}

/// One question being worked on.
pub(super) struct Inquiry<'a> {
    pub english: &'a English,
    pub library: &'a PairMemory,
    pub query: &'a Query,
    reasoner: Reasoner<'a>,
    /// Whether the budget ran out, so that there may be answers that were not found.
    exhausted: bool,
}

impl PairMemory {
    /// The better of what was told outright and what the rules make of a question.
    pub fn reason(&self, english: &English, question: &Clause) -> Answer {
        let told = self.answer(english, question);
        // A belief that has lapsed is never told outright, so there is nothing to weigh a yes against.
        let is_settled = matches!(&told, Answer::Verdict(Verdict::Yes, grounds) if !grounds.is_empty());
        let Some(query) = (!is_settled).then(|| Query::new(question, self)).flatten() else { return told };
        let whole = World { sought: query.sought(), ..self.world(english) };
        let recent = self.chronicle.start_of_last(RECENT).map(|since| World { since: Some(since), ..whole });
        let mut inquiry = Inquiry::new(&whole, &query);
        let inference = match recent.and_then(|recent| Inquiry::new(&recent, &query).by_latest_news()) {
            Some(inference) => Some(inference).filter(|it| it.prevails_over(&told)),
            None if query.is_open() => inquiry.open(&told),
            None => inquiry.verdict().filter(|it| it.prevails_over(&told)),
        };
        match (inference, told) {
            (Some(inference), _) => Answer::Inferred(Box::new(inference)),
            (None, Answer::Unknown) if inquiry.exhausted => Answer::Undecided,
            (None, told) => told,
        }
    }

    /// Whether something is of a kind, by what was taught or is known.
    pub(super) fn is_sort(&self, english: &English, thing: &Arg, noun: &Word) -> bool {
        !self.sort_proofs(english, thing, noun).is_empty()
    }

    pub(super) fn sort_proofs(&self, english: &English, thing: &Arg, noun: &Word) -> Vec<Proof> {
        let (world, goal) = (self.world(english), Term::apply("isSort", [thing.to_term(), word_term(noun)]));
        let solutions = Reasoner::new(&world).with_budget(super::CHECK_BUDGET).ask(&goal).unwrap_or_default();
        solutions.found.into_iter().map(|solution| solution.proof).collect()
    }
}

impl<'a> Inquiry<'a> {
    fn new(world: &'a World<'a>, query: &'a Query) -> Self {
        let reasoner = Reasoner::new(world).with_budget(QUESTION_BUDGET);
        Self { english: world.english, library: world.library, query, reasoner, exhausted: false }
    }

    /// The solutions of `(PREDICATE QUESTION [?answer] ?reply)`, newest first. A list that the budget cut short could
    /// pass for the whole, so it is dropped.
    fn ask(&mut self, predicate: &str, has_answer: bool) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        for question in &self.query.terms {
            let variables = ["?answer", "?reply"].map(|name| Term::Variable(name.into()));
            let arguments = [question.clone()].into_iter().chain(variables.into_iter().skip(usize::from(!has_answer)));
            // Lore may hold a rule that has no meaning, and that must not cost the player the turn.
            let solutions = self.reasoner.ask(&Term::apply(predicate, arguments)).unwrap_or_default();
            self.exhausted |= solutions.exhausted;
            outcomes.extend(solutions.found.into_iter().filter_map(|solution| {
                let (answer, reply) = (solution.get("?answer").cloned(), solution.get("?reply")?.clone());
                Some(Outcome { answer, reply, grounds: grounds_of(&solution.proof), proof: solution.proof })
            }));
        }
        outcomes.retain(|_| !(has_answer && self.exhausted));
        outcomes.sort_by_key(|outcome| Reverse(outcome.grounds.first().copied()));
        outcomes
    }

    /// The solutions whose answers are things that the question could be asking for, each thing once.
    pub(super) fn things(&mut self, predicate: &str) -> Vec<(Arg, Outcome)> {
        let outcomes = self.ask(predicate, true);
        self.accepted(outcomes)
    }

    fn accepted(&self, outcomes: Vec<Outcome>) -> Vec<(Arg, Outcome)> {
        let mut things: Vec<(Arg, Outcome)> = Vec::new();
        for (thing, outcome) in outcomes.into_iter().filter_map(|outcome| Some((outcome.thing()?, outcome))) {
            if things.iter().all(|(other, _)| *other != thing) && self.query.accepts(&thing, self.english, self.library)
            {
                things.push((thing, outcome));
            }
        }
        things
    }

    /// An answer that no older event could change: where something now is, a yes, or a no that an event proves.
    fn by_latest_news(&mut self) -> Option<Inference> {
        let Query { clause, blank, .. } = self.query;
        let asks_place = clause.asks().is_some() && clause.predicate.is_verb(BE) && clause.adjuncts.len() == 1;
        let inference = match () {
            () if !self.query.is_open() => self.verdict()?,
            () if asks_place => self.open(&Answer::Unknown)?,
            () => return None,
        };
        let is_final = match (&inference.finding, &inference.saying) {
            (Finding::Things(_) | Finding::Verdict(Verdict::Yes), _) => true,
            (Finding::Verdict(Verdict::No), Saying::Beliefs(_)) => blank.is_none(),
            _ => false,
        };
        (is_final && !inference.grounds.is_empty()).then_some(inference)
    }

    fn verdict(&mut self) -> Option<Inference> {
        let query = self.query;
        if query.blank.is_some() {
            if let Some((_, outcome)) = self.things("fills").into_iter().next() {
                return outcome.into_inference(Finding::Verdict(Verdict::Yes), || query.clause.clone());
            }
            let (thing, outcome) = self.things("emptied").into_iter().next()?;
            return outcome.into_inference(Finding::Verdict(Verdict::No), || query.filled(&thing).denied());
        }
        for (predicate, verdict) in [("yes", Verdict::Yes), ("no", Verdict::No), ("maybe", Verdict::Maybe)] {
            if let Some(outcome) = self.ask(predicate, false).into_iter().next() {
                let as_asked = || Clause { negated: verdict == Verdict::No, ..query.clause.clone() };
                return outcome.into_inference(Finding::Verdict(verdict), as_asked);
            }
        }
        self.guess()
    }

    fn open(&mut self, told: &Answer) -> Option<Inference> {
        let mut outcomes = self.ask("fills", true);
        let is_untold = matches!(told, Answer::Unknown | Answer::About(_));
        let short =
            |first: &Outcome| first.word().map(Finding::Quality).or_else(|| first.phrase().map(Finding::Bearing));
        if let Some(finding) = outcomes.first().and_then(short) {
            let outcome = is_untold.then(|| outcomes.remove(0))?;
            return outcome.into_inference(finding, || self.query.clause.clone());
        }
        let mut things = self.accepted(outcomes);
        if self.query.counted().is_some() {
            return tally::count(self, things, is_untold);
        }
        things.truncate(MOST_ANSWERS);
        things.retain(|(thing, outcome)| !self.is_denied_since(thing, outcome));
        match (things.is_empty(), is_untold) {
            (false, _) => self.listing(things, told),
            (true, true) => self.nothing().or_else(|| self.route()).or_else(|| self.guess()),
            (true, false) => None,
        }
    }

    /// "I bought a dog", but later "I have no dog".
    fn is_denied_since(&self, thing: &Arg, outcome: &Outcome) -> bool {
        let is_state = self.query.blank.is_some() && self.query.clause.form == Form::Present;
        let judged = || self.library.judge(self.english, &self.query.filled(thing), self.library.beliefs.len());
        is_state && judged().is_some_and(|(verdict, id)| verdict == Verdict::No && Some(&id) > outcome.grounds.first())
    }

    /// The things found, with those that were told outright; `None` if that adds nothing.
    fn listing(&self, inferred: Vec<(Arg, Outcome)>, told: &Answer) -> Option<Inference> {
        let told = if let Answer::Found(found) = told { found.as_slice() } else { &[] };
        let told = told.iter().filter_map(|(filler, id)| match filler {
            Filler::Arg(thing) | Filler::Adjunct(Adjunct::Relation(_, thing)) => Some((thing, *id)),
            Filler::Adjunct(_) => None,
        });
        let entities = &self.library.entities;
        let is_same = |one: &Arg, other: &Arg| {
            one == other || entities.phrase(one).is_some_and(|it| Some(it) == entities.phrase(other))
        };
        if inferred.iter().all(|(thing, _)| told.clone().any(|(other, _)| is_same(thing, other))) {
            return None;
        }
        let mut things: Vec<(Arg, Option<BeliefId>)> =
            inferred.iter().map(|(thing, outcome)| (thing.clone(), outcome.grounds.first().copied())).collect();
        let mut grounds: Vec<BeliefId> = inferred.iter().flat_map(|(_, outcome)| outcome.grounds.clone()).collect();
        let reply = inferred[0].1.manner();
        for (thing, id) in told.filter(|_| reply.is_some()) {
            if things.iter().all(|(other, _)| !is_same(thing, other)) {
                things.push((thing.clone(), Some(id)));
                grounds.push(id);
            }
        }
        things.sort_by_key(|&(_, id)| Reverse(id));
        grounds.sort_by_key(|&id| Reverse(id));
        let (things, ids): (Vec<Arg>, Vec<Option<BeliefId>>) = things.into_iter().unzip();
        let saying = match reply {
            Some("AsTold") => Saying::Beliefs(ids.into_iter().flatten().collect()),
            Some(_) => Saying::Conclusions(vec![self.query.filled(&Arg::all(things.iter().rev().cloned().collect()))]),
            None => Saying::Conclusions(inferred.iter().filter_map(|(_, it)| Clause::from_term(&it.reply)).collect()),
        };
        let proofs = inferred.into_iter().map(|(_, outcome)| outcome.proof).collect();
        Some(Inference { finding: Finding::Things(things), saying, grounds, proofs })
    }

    /// All that was ever an answer has ceased to be one.
    fn nothing(&mut self) -> Option<Inference> {
        let (_, outcome) = self.things("emptied").into_iter().next()?;
        let saying = Saying::Conclusions(vec![tally::with_none(self.query)]);
        Some(Inference {
            finding: Finding::Things(Vec::new()),
            saying,
            grounds: outcome.grounds,
            proofs: vec![outcome.proof],
        })
    }

    fn route(&mut self) -> Option<Inference> {
        let Outcome { reply: Term::Text(joiner), grounds, proof, .. } = self.ask("route", false).pop()? else {
            return None;
        };
        let moves = proof.steps().into_iter().map(Proof::conclusion).filter(|step| step.head() == Some("heads"));
        let ways = moves.filter_map(|step| step.arguments().first()?.as_symbol().map(Symbol::from)).collect();
        let finding = Finding::Route(ways, joiner.to_string());
        Some(Inference { finding, saying: Saying::Conclusions(Vec::new()), grounds, proofs: vec![proof] })
    }

    /// What most of the like things suggest. Between equals, the latest heard of decides.
    fn guess(&mut self) -> Option<Inference> {
        let mut outcomes = self.ask("suggests", true);
        let votes = |at: &usize| outcomes.iter().filter(|other| other.answer == outcomes[*at].answer).count();
        let best = (0..outcomes.len()).rev().max_by_key(votes)?;
        let outcome = outcomes.swap_remove(best);
        let finding = Finding::Guess(outcome.word());
        outcome.into_inference(finding, || self.query.clause.clone())
    }
}
