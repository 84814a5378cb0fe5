//! Generation against parsing: a belief that is worded and read again must come back the same.

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::{Writer, sentence};
use crate::kb::Pos;
use crate::language::discourse::Entities;
use crate::language::meaning::{Adjunct, Arg, BE, BECAUSE, Clause, Determiner, Form, Phrase, Word};
use crate::language::semantics::{Mood, Part};
use crate::language::{English, Familiarity};

/// Draws beliefs. No noun or name comes twice in one, since a second mention would be a pronoun.
struct Draw {
    random: SmallRng,
    used: Vec<&'static str>,
}

impl Draw {
    fn pick(&mut self, words: &[&'static str]) -> &'static str {
        let unused: Vec<_> = words.iter().copied().filter(|word| !self.used.contains(word)).collect();
        let word = unused.choose(&mut self.random).copied().unwrap();
        self.used.push(word);
        word
    }

    fn chance(&mut self, odds: f64) -> bool {
        self.random.random_bool(odds)
    }

    fn phrase(&mut self, nouns: &[&'static str]) -> Arg {
        let mut phrase = Phrase::new(Determiner::The, self.pick(nouns));
        match self.random.random_range(0..6) {
            0 => phrase.determiner = Determiner::A,
            1 => (phrase.determiner, phrase.plural) = (Determiner::Kind, true),
            2 => (phrase.determiner, phrase.plural, phrase.amount) = (Determiner::A, true, Some("3".into())),
            3 => phrase.owner = Some(if self.chance(0.5) { Arg::Player } else { self.name() }),
            _ => phrase.plural = self.chance(0.3),
        }
        if self.chance(0.3) {
            phrase.modifiers.push(Word::new(
                self.pick(&["old", "ugly", "tiny", "strange", "enormous", "unusual", "dirty"]),
                Pos::Adjective,
            ));
        }
        phrase.into()
    }

    fn name(&mut self) -> Arg {
        Arg::Name(self.pick(&["Mira", "Brug", "Ada Lovelace", "Zoë", "Tancred", "Oswin", "Thessaly"]).into())
    }

    fn someone(&mut self) -> Arg {
        match self.random.random_range(0..4) {
            0 if !self.used.contains(&"you") => {
                self.used.push("you");
                Arg::Player
            }
            1 => self.name(),
            _ => self.phrase(&["thief", "child", "woman", "merchant", "wolf", "owl", "soldier", "enemy"]),
        }
    }

    fn something(&mut self) -> Arg {
        self.phrase(&["knife", "apple", "box", "sword", "lantern", "umbrella", "necklace"])
    }

    fn clause(&mut self, depth: usize) -> Clause {
        let subject = self.someone();
        let mut clause = match self.random.random_range(0..8) {
            0 => Clause::new(
                Word::new(self.pick(&["rich", "honest", "famous", "greedy"]), Pos::Adjective),
                vec![subject],
            ),
            1 => Clause::verb(BE, vec![subject]).with(Adjunct::Relation(
                "in".into(),
                Phrase::new(Determiner::The, self.pick(&["kitchen", "forest"])).into(),
            )),
            2 => Clause::verb(self.pick(&["sleep", "laugh", "arrive", "disappear"]), vec![subject]),
            3 => Clause::verb(
                self.pick(&["give", "sell", "send", "lend"]),
                vec![subject, self.something(), self.someone()],
            ),
            4 if depth == 0 => {
                let aim = Clause {
                    form: Form::Infinitive,
                    ..Clause::verb(self.pick(&["buy", "repair"]), vec![Arg::Same, self.something()])
                };
                Clause::verb(self.pick(&["try", "plan", "refuse"]), vec![subject, aim.into()])
            }
            5 => Clause::verb(self.pick(&["betray", "follow", "teach", "catch"]), vec![subject, self.someone()]),
            _ => Clause::verb(
                self.pick(&["steal", "carry", "pick up", "destroy", "take"]),
                vec![subject, self.something()],
            ),
        };
        let is_deed = clause.predicate.pos == Pos::Verb && !clause.predicate.is_verb(BE);
        match self.random.random_range(0..6) {
            0 => clause.modal = Some(self.pick(&["will", "can", "might", "should"]).into()),
            1 | 2 => clause.form = Form::Past,
            3 => clause.perfect = true,
            _ => {}
        }
        clause.progressive = is_deed && self.chance(0.15);
        clause.negated = self.chance(0.25);
        let is_simple = clause.object().is_none_or(|object| object.as_clause().is_none());
        if depth == 0 && is_simple && is_deed && self.chance(0.2) {
            clause.add(Adjunct::link(BECAUSE, self.clause(1)));
        }
        clause
    }
}

/// Read by the player, the character's "you" is "I".
fn heard_back(text: &str, mood: Mood) -> Option<Clause> {
    let reading = English::builtin().read(text, &|_| Familiarity::Unheard);
    let [(_, Part::Clause { mood: found, clause, .. })] = reading.parts.as_slice() else { return None };
    let mut clause = clause.clone();
    clause.replace(&mut |arg| (*arg == Arg::Npc).then_some(Arg::Player));
    (*found == mood).then_some(clause)
}

fn beliefs(seed: u64) -> impl Iterator<Item = Clause> {
    let mut draw = Draw { random: SmallRng::seed_from_u64(seed), used: Vec::new() };
    std::iter::repeat_with(move || {
        draw.used.clear();
        draw.clause(0)
    })
}

fn check(seed: u64, mood: Mood, word: fn(Writer, &Clause) -> String) {
    let mut failures = Vec::new();
    for belief in beliefs(seed).take(500) {
        let text = word(Writer::new(English::builtin(), &Entities::default()).explicit(), &belief);
        let found = heard_back(&text, mood);
        if found.as_ref() != Some(&belief) {
            failures.push(format!(
                "{text}\n  is {}\n  not {}",
                found.map_or("nothing".into(), |clause| clause.to_term().to_string()),
                belief.to_term()
            ));
        }
    }
    assert!(failures.is_empty(), "{} failures:\n{}", failures.len(), failures.join("\n"));
}

#[test]
fn a_statement_reads_back_as_the_belief_that_it_words() {
    check(1, Mood::Statement, |writer, belief| sentence(&writer.statement(belief), '.'));
}

#[test]
fn so_does_a_question() {
    check(2, Mood::Question, |writer, belief| sentence(&writer.question(belief), '?'));
}

#[test]
fn so_does_the_text_of_its_term() {
    for belief in beliefs(3).take(500) {
        let term = belief.to_term().to_string().parse().unwrap();
        assert_eq!(Clause::from_term(&term), Some(belief));
    }
}
