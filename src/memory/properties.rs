//! Properties that have one value at a time: a name, an age, a home, a favourite. A new value ends the old one.

use rustc_hash::FxHashMap;

use super::beliefs::{Basis, BeliefId};
use super::episodes::Contents;
use super::{Answer, Filler, Finding, Inference, PairMemory, Saying, Verdict};
use crate::kb::Pos;
use crate::language::English;
use crate::language::meaning::{Adjunct, Arg, BE, Clause, Determiner, Form, ONE, Word};
use crate::language::sets::Set;
use crate::logic::Term;

/// How many of a property's latest values are compared.
const LATEST: usize = 16;
/// The properties that English also has a verb or adjective for.
const NAME: &str = "name";
const AGE: &str = "age";
const HOME: &str = "home";
const JOB: &str = "job";
const COLOUR: &str = "color";

/// Whose property it is, and which.
type Key = (Arg, String);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Current,
    /// It comes with the news that it has changed: "I moved to Arkham".
    Announced,
    Former,
}

/// What a clause says of a property. In a question, the value is `Asked`.
struct Value {
    arg: Arg,
    standing: Standing,
}

impl Value {
    /// One can have two jobs, so only news of a change ends the first.
    fn ends_others(&self, key: &Key) -> bool {
        self.standing == Standing::Announced || (self.standing == Standing::Current && key.1 != JOB)
    }
}

#[derive(Default)]
pub(super) struct Properties {
    /// Oldest first.
    values: FxHashMap<Key, Vec<(BeliefId, Value)>>,
    keys: FxHashMap<BeliefId, Key>,
}

impl Properties {
    pub fn is_given_by(&self, id: BeliefId) -> bool {
        self.keys.contains_key(&id)
    }

    pub fn note(&mut self, id: BeliefId, contents: Contents) {
        let belief = &contents.beliefs[id];
        let is_stated = matches!(belief.basis, Basis::Told | Basis::Implied);
        let is_plain = is_stated && !belief.clause.negated && contents.english.is_firm(&belief.clause);
        let Some((key, value)) = is_plain.then(|| property(&belief.clause, contents)).flatten() else { return };
        // "My home is a cottage" and "my name is a secret" describe, and name nothing.
        let is_value = matches!(value.arg, Arg::Name(_)) || (key.1 != HOME && key.1 != NAME && !value.arg.is_asked());
        if is_value {
            self.keys.insert(id, key.clone());
            self.values.entry(key).or_default().push((id, value));
        }
    }
}

/// The property that a phrase such as "my favourite song" names, and whether it says "old" or "former".
fn attribute(arg: &Arg, Contents { english, entities, .. }: Contents) -> Option<(Key, bool)> {
    let phrase = entities.phrase(arg).filter(|phrase| phrase.is_definite() && !phrase.plural)?;
    let (owner, sets) = (phrase.owner.as_ref()?, &english.sets);
    let mut words: Vec<&str> = phrase.modifiers.iter().map(|word| &*word.lemma).collect();
    if !words.iter().chain([&&*phrase.noun.lemma]).any(|word| sets.has(Set::Single, word)) {
        return None;
    }
    let is_former = words.iter().any(|word| sets.has(Set::Former, word));
    words.retain(|word| !sets.has_any(&[Set::Former, Set::Current], word));
    words.extend(sets.synonyms(&phrase.noun.lemma).chain([&phrase.noun.lemma]).min().map(|noun| noun.as_str()));
    Some(((owner.clone(), words.join(" ")), is_former))
}

fn property(clause: &Clause, contents: Contents) -> Option<(Key, Value)> {
    let sets = &contents.english.sets;
    let tense = match clause.form {
        Form::Past => Standing::Former,
        _ if !clause.is_open_question() && clause.adverbs().any(|word| sets.has(Set::Changing, word)) => {
            Standing::Announced
        }
        _ => Standing::Current,
    };
    let of = |owner: &Arg, name: &str, arg: &Arg, standing| {
        let is_someone = owner.is_individual() || *owner == Arg::Player;
        is_someone.then(|| ((owner.clone(), name.to_owned()), Value { arg: arg.clone(), standing }))
    };
    let named = |holder: &Arg, arg: &Arg, standing| {
        let (key, is_former) = attribute(holder, contents)?;
        Some((key, Value { arg: arg.clone(), standing: if is_former { Standing::Former } else { standing } }))
    };
    let after = |preposition: &str| {
        clause.adjuncts.iter().find_map(|adjunct| match adjunct {
            Adjunct::Relation(word, arg) if **word == *preposition => Some(arg),
            _ => None,
        })
    };
    let is_name = |arg: &&Arg| matches!(arg, Arg::Name(_));
    let is_number = |arg: &Arg| arg.as_phrase().is_some_and(|it| *it.noun.lemma == *ONE && it.amount.is_some());
    let is_trade =
        |arg: &Arg| arg.as_phrase().is_some_and(|it| it.determiner == Determiner::A && it.noun.is_a("Occupation"));
    let is_livelihood = |arg: &Arg| arg.as_phrase().is_some_and(|it| sets.has(Set::Livelihood, &it.noun.lemma));
    let asked = Arg::Asked("what".into());
    let quality =
        || Arg::from(Clause { form: Form::Verbless, ..Clause::new(clause.predicate.clone(), vec![Arg::Same]) });
    let is_done = clause.form == Form::Past || clause.perfect;
    match (clause.predicate.lemma.as_str(), clause.args.as_slice()) {
        (BE, [Arg::Player, name @ Arg::Name(_)]) => of(&Arg::Player, NAME, name, tense),
        (BE, [Arg::Player, who @ Arg::Asked(word)]) if **word == *"who" => of(&Arg::Player, NAME, who, tense),
        (BE, [one, other]) => named(one, other, tense)
            .or_else(|| named(other, one, tense))
            .or_else(|| of(one, JOB, other, tense).filter(|_| is_trade(other))),
        ("do", [who, Arg::Asked(_)]) if after("for").is_some_and(is_livelihood) => of(who, JOB, &asked, tense),
        ("old", [who]) => clause.adjuncts.iter().find_map(|adjunct| match adjunct {
            Adjunct::Measure(years) => of(who, AGE, years, tense),
            _ => None,
        }),
        (verb, [who, years]) if sets.has(Set::Ageing, verb) && is_number(years) && clause.form == Form::Past => {
            of(who, AGE, years, Standing::Announced)
        }
        // Whoever was named Rex still is.
        (verb, [doer, Arg::Clause(called)]) if sets.has(Set::Calling, verb) => match called.args.as_slice() {
            [who, name @ Arg::Name(_)] if *doer == Arg::Someone && verb == "call" => of(who, NAME, name, tense),
            [who, name @ Arg::Name(_)] if verb != "call" => {
                of(who, NAME, name, if *doer == Arg::Someone { Standing::Current } else { Standing::Announced })
            }
            _ => None,
        },
        (verb, [Arg::Someone, what @ Arg::Asked(_), who]) if sets.has(Set::Calling, verb) => of(who, NAME, what, tense),
        // "I renamed my dog Max" reads like "I fed my dog Max".
        (verb, [_, who @ Arg::Entity(_)]) if verb != "call" && sets.has(Set::Calling, verb) => {
            of(who, NAME, &Arg::Name(contents.entities.phrase(who)?.name.clone()?), Standing::Announced)
        }
        (verb, [who]) if sets.has(Set::Working, verb) => of(who, JOB, after("as")?, tense),
        (verb, [_, holder]) if sets.has(Set::Replacing, verb) && is_done => {
            named(holder, after("to")?, Standing::Announced)
        }
        (verb, [who]) if sets.has(Set::Relocating, verb) && is_done => {
            of(who, HOME, after("to").filter(is_name)?, Standing::Announced)
        }
        (verb, [who]) if sets.has(Set::Dwelling, verb) && clause.asks().is_some_and(|word| **word == *"where") => {
            of(who, HOME, &asked, tense)
        }
        (verb, [who]) if sets.has(Set::Dwelling, verb) && !clause.perfect => {
            of(who, HOME, after("in").filter(is_name)?, tense)
        }
        // "Used to live"
        ("use", [who, Arg::Clause(habit)]) if clause.form == Form::Past && habit.form == Form::Infinitive => {
            let mut habit = Clause { form: Form::Past, ..habit.with_subject(who) };
            habit.adjuncts.extend(clause.asks().cloned().map(Adjunct::Asked));
            property(&habit, contents)
        }
        (_, [thing]) if clause.predicate.pos == Pos::Adjective && clause.predicate.is_a("Colour") => {
            let is_object =
                contents.entities.phrase(thing).is_some_and(|it| it.noun.is_a("Artifact") || it.noun.is_a("Animal"));
            named(thing, &quality(), tense).or_else(|| of(thing, COLOUR, &quality(), tense).filter(|_| is_object))
        }
        _ => None,
    }
}

impl PairMemory {
    /// The words of a value, in lower case.
    fn words_of(&self, value: &Arg) -> Vec<String> {
        let lemma = |word: &Word| word.lemma.to_lowercase();
        match (value, self.entities.phrase(value)) {
            (Arg::Name(name), _) => name.split(' ').map(str::to_lowercase).collect(),
            (Arg::Clause(quality), _) => vec![lemma(&quality.predicate)],
            (_, Some(phrase)) => match &phrase.amount {
                Some(amount) => vec![amount.to_string()],
                None => phrase.modifiers.iter().chain([&phrase.noun]).map(lemma).collect(),
            },
            _ => Vec::new(),
        }
    }

    /// "Berin" and "Berin Stone" can both hold, as can "Paris" and "France", or "fruit" and "apples".
    fn are_rivals(&self, english: &English, key: &Key, one: &Arg, other: &Arg) -> bool {
        let within = |part: &Arg, whole: &Arg| {
            let words = self.words_of(whole);
            let kinds =
                self.entities.phrase(part).zip(self.entities.phrase(whole)).filter(|(part, _)| part.amount.is_none());
            let lies_in = || self.query(english, &Term::apply("liesIn", [part.to_term(), whole.to_term()]));
            self.words_of(part).iter().all(|word| words.contains(word))
                || kinds.is_some_and(|(part, whole)| {
                    part.noun != whole.noun && self.entities.implies(&part.noun, &whole.noun)
                })
                || (key.1 == HOME && lies_in().is_ok_and(|solutions| !solutions.found.is_empty()))
        };
        let are_names = matches!((one, other), (Arg::Name(_), Arg::Name(_)));
        (are_names || (key.1 != HOME && key.1 != NAME)) && !within(one, other) && !within(other, one)
    }

    /// The values given before `until` that were not taken back, newest first.
    fn values<'a>(&'a self, key: &Key, until: BeliefId) -> impl Iterator<Item = &'a (BeliefId, Value)> + use<'a> {
        let values = self.properties.values.get(key).into_iter().flatten().rev();
        values.filter(move |(id, _)| *id < until && !self.is_withdrawn(*id, until)).take(LATEST)
    }

    /// The belief before `until` that has given a property another value than this one gave it.
    pub(super) fn replacement(&self, english: &English, id: BeliefId, until: BeliefId) -> Option<BeliefId> {
        let key = self.properties.keys.get(&id)?;
        let values = &self.properties.values[key];
        let (_, own) = &values[values.partition_point(|(other, _)| *other < id)];
        let later = self.values(key, until).take_while(|(other, _)| self.beliefs[*other].turn > self.beliefs[id].turn);
        let mut later = later.filter(|(_, value)| own.standing != Standing::Former && value.ends_others(key));
        later.find(|(_, value)| self.are_rivals(english, key, &own.arg, &value.arg)).map(|(other, _)| *other)
    }

    fn current(&self, key: &Key, until: BeliefId) -> Option<&(BeliefId, Value)> {
        self.values(key, until).find(|(_, value)| value.standing != Standing::Former)
    }

    /// The belief that gave a property another value than this statement does.
    pub(super) fn rival_value(&self, english: &English, clause: &Clause, until: BeliefId) -> Option<BeliefId> {
        let (key, value) = property(clause, self.contents(english)).filter(|_| !clause.negated)?;
        let (id, known) = self.current(&key, until).filter(|_| value.standing != Standing::Former && key.1 != JOB)?;
        if value.standing == Standing::Announced && clause.form != Form::Present {
            return None;
        }
        (self.are_rivals(english, &key, &known.arg, &value.arg) && !self.is_overruled(english, *id, until))
            .then_some(*id)
    }

    /// The answer to a question about a property, however each was worded.
    pub(super) fn property_asked(&self, english: &English, question: &Clause) -> Option<Answer> {
        let all = self.beliefs.len();
        let (key, asked) = property(question, self.contents(english))?;
        let current = self.current(&key, all).filter(|(id, _)| !self.is_overruled(english, *id, all));
        let is_rival = |one: &Value, other: &Value| self.are_rivals(english, &key, &one.arg, &other.arg);
        let mut former =
            self.values(&key, all).filter(|(_, value)| current.is_none_or(|(_, now)| is_rival(value, now)));
        let as_past = |id: BeliefId, finding| {
            let clause = Clause { form: Form::Past, ..self.beliefs[id].clause.clone() };
            let saying = Saying::Conclusions(vec![clause]);
            Answer::Inferred(Box::new(Inference { finding, saying, grounds: vec![id], proofs: Vec::new() }))
        };
        match (asked.standing, asked.arg.is_asked()) {
            (Standing::Former, true) => {
                former.next().map(|(id, value)| as_past(*id, Finding::Things(vec![value.arg.clone()])))
            }
            (Standing::Former, false) => former
                .find(|(_, value)| !is_rival(value, &asked))
                .map(|(id, _)| as_past(*id, Finding::Verdict(Verdict::Yes))),
            (Standing::Current, true) if english.sets.has(Set::Working, &question.predicate.lemma) => None,
            (Standing::Current, true) => {
                current.map(|(id, value)| Answer::Found(vec![(Filler::Arg(value.arg.clone()), *id)]))
            }
            (Standing::Current, false) => current.filter(|_| key.1 != JOB).and_then(|(id, value)| {
                let is_same = || self.words_of(&asked.arg).iter().all(|word| self.words_of(&value.arg).contains(word));
                let verdict = if is_rival(value, &asked) { Verdict::No } else { is_same().then_some(Verdict::Yes)? };
                Some(Answer::Verdict(verdict, vec![*id]))
            }),
            (Standing::Announced, _) => None,
        }
    }
}
