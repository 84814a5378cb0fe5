//! The indexes over beliefs, against a scan of them all.

use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use super::PairMemory;
use super::entail::Prover;
use crate::language::English;
use crate::language::semantics::Mood;

#[test]
fn the_indexes_offer_every_belief_that_bears_on_a_question() {
    let english = English::builtin();
    let mut random = SmallRng::seed_from_u64(1);
    let mut line = |forms: &[&str]| {
        let mut pick = |words: &[&'static str]| *words.choose(&mut random).unwrap();
        let (who, what) =
            (pick(&["I", "Mira", "Brug", "my sister"]), pick(&["dogs", "a poodle", "a car", "an automobile", "Oswin"]));
        let (verb, quality) =
            (pick(&["buy", "purchase", "like", "hate", "follow"]), pick(&["rich", "poor", "wealthy", "brave"]));
        forms
            .choose(&mut random)
            .unwrap()
            .replace("WHO", who)
            .replace("WHAT", what)
            .replace("VERB", verb)
            .replace("QUALITY", quality)
    };
    let mut library = PairMemory::default();
    for _ in 0..200 {
        let text = line(&["WHO did VERB WHAT.", "WHO did not VERB WHAT.", "WHO was QUALITY."]);
        library.hear(english, &library.read(english, &text));
    }
    let mut entailment = 0;
    for _ in 0..60 {
        let text = line(&[
            "Did WHO VERB WHAT?",
            "Who did VERB WHAT?",
            "What did WHO VERB?",
            "Was WHO QUALITY?",
            "Who was QUALITY?",
        ]);
        let reading = library.read(english, &text);
        let Some(question) = reading.clauses(Mood::Question).next() else { continue };
        let offered = library.beliefs.related(question).collect::<Vec<_>>();
        let entailing = library.beliefs.entailing(&question.predicate).collect::<Vec<_>>();
        for id in (0..library.beliefs.len())
            .filter(|&id| Prover::new(english, &library).entailment(question, &library.beliefs[id].clause).is_some())
        {
            assert!(
                offered.contains(&id) && entailing.contains(&id),
                "{text} misses {}",
                library.beliefs[id].clause.to_term()
            );
            entailment += 1;
        }
    }
    assert!(entailment > 100, "only {entailment} beliefs bore on any question");
}

#[test]
fn an_old_belief_is_found_behind_many_that_share_its_words() {
    let (english, mut library) = (English::builtin(), PairMemory::default());
    let later = ["Mira sold a lamp.", "Brug sold a horse.", "Mira bought a horse."].into_iter().cycle().take(600);
    for text in ["Mira sold a horse."].into_iter().chain(later) {
        library.hear(english, &library.read(english, text));
    }
    let reading = library.read(english, "Did Mira sell a horse?");
    let question = reading.clauses(Mood::Question).next().unwrap();
    assert_eq!(library.judge(english, question, library.beliefs.len()), Some((super::Verdict::Yes, 0)));
}

#[test]
fn a_question_reaches_a_belief_that_shares_no_index_with_it_but_its_verb() {
    let (english, mut library) = (English::builtin(), PairMemory::default());
    let later = ["I bought a lamp.", "I bought a chair.", "I sold a horse."].into_iter().cycle().take(600);
    for text in ["I bought a poodle."].into_iter().chain(later) {
        library.hear(english, &library.read(english, text));
    }
    let reading = library.read(english, "Did I buy a dog?");
    let answer = library.answer(english, reading.clauses(Mood::Question).next().unwrap());
    assert!(matches!(&answer, super::Answer::Verdict(super::Verdict::Yes, grounds) if grounds == &[0]), "{answer:?}");
}
