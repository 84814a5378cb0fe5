//! Engines that share a database behave as one engine does alone.

use listener::{Announcement, Engine, Observe, Say, Settings};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use serde_json::{Value, json};

use super::{Cluster, game};

const NPCS: [&str; 3] = ["guard", "may", "smith"];
const LINES: [&str; 10] = [
    "I sold a horse to Brug.",
    "I like dogs.",
    "He paid me three coins.",
    "I do not like dogs.",
    "What do I like?",
    "Who did I sell a horse to?",
    "Heard any gossip?",
    "I walked a dog yesterday.",
    "yes",
    "hello",
];

/// Does something at random. The same `choice` does the same thing.
fn act(engine: &Engine, choice: u64, snapshots: &[String]) -> Value {
    let random = &mut SmallRng::seed_from_u64(choice);
    let [npc, other] = [(); 2].map(|()| *NPCS.choose(random).unwrap());
    let (player, text) = (*["fred", "alice"].choose(random).unwrap(), *LINES.choose(random).unwrap());
    let line = Say::new(npc, player, text);
    match random.random_range(0..40) {
        0..=15 => json!(engine.speak(&line)),
        16..=18 => json!(engine.speak(&line.retry_key(text))),
        19 | 20 => json!(engine.speak(&line.at(format!("1925-03-{}T18:00:00", random.random_range(10..30))))),
        21 | 22 => json!(engine.observe(&Observe::new(npc, player, "The gate is closed."))),
        23..=25 => json!(engine.share(npc, player, other)),
        26..=29 => json!(engine.end(npc, player)),
        30 | 31 => {
            let turn = engine.history(npc, player).unwrap().choose(random).map(|turn| turn.turn);
            json!(engine.forget(npc, player, turn.filter(|_| random.random_bool(0.8))).map(|it| it.turns))
        }
        32 => json!(engine.undo(npc, player).map(|it| it.turns)),
        33 => json!(engine.load(snapshots.choose(random).unwrap())),
        34 => json!(engine.set("gold", choice, None, Some(player))),
        35 => json!(engine.announce(&Announcement::new(player, "I will lower the taxes."))),
        36 | 37 => json!(engine.recall(npc, player, text, 3)),
        _ => json!(engine.why(npc, player)),
    }
}

#[test]
fn whichever_engine_takes_a_request_the_outcome_is_that_of_one_engine_alone() {
    let cluster = Cluster::start();
    let settings = Settings::new().seed(3).gossip("may").talks_to("smith", "may").capacity(12);
    let alone = Engine::open(&settings).unwrap();
    let shared = [(); 2].map(|()| Engine::open(&settings.clone().memory_database(cluster.address())).unwrap());
    let mut snapshots = vec![Engine::open(&Settings::new().seed(99)).unwrap().save().unwrap()];
    let mut random = SmallRng::seed_from_u64(1);
    for step in 0..400 {
        let engine = shared.choose(&mut random).unwrap();
        assert_eq!(act(engine, step, &snapshots), act(&alone, step, &snapshots), "step {step}");
        if step % 25 == 24 {
            snapshots.push(alone.save().unwrap());
            assert_eq!(Some(&engine.save().unwrap()), snapshots.last(), "step {step}");
        }
    }
}

#[test]
fn a_fact_that_many_turns_add_to_at_once_misses_none() {
    const TOLL: &str = "
name: toll
facts: {taken: {value: 0, scope: game}}
npcs:
  wub:
    flow:
      initial_state: gate
      states: {gate: {transitions: [{condition: said('pay'), add: {taken: 1}, say: Thanks.}]}}
";
    let cluster = Cluster::start();
    let engines = [(); 2].map(|()| Engine::open(&game(TOLL).memory_database(cluster.address())).unwrap());
    let mut turns: Vec<(u64, Value)> = std::thread::scope(|scope| {
        let pay = |(player, engine): (usize, &Engine)| {
            let turns = (0..10).map(|_| engine.say("wub", &player.to_string(), "pay").unwrap());
            Vec::from_iter(turns.map(|turn| (turn.turn, turn.changes["taken"].clone())))
        };
        let payers = Vec::from_iter((0..6).zip(engines.iter().cycle()).map(|payer| scope.spawn(move || pay(payer))));
        payers.into_iter().flat_map(|payer| payer.join().unwrap()).collect()
    });
    turns.sort_by_key(|(number, _)| *number);
    assert_eq!(turns, Vec::from_iter((1..=60).map(|number| (number, number.into()))), "numbers follow the commits");
}

#[test]
fn an_engine_fetches_only_the_turns_that_it_lacks() {
    let cluster = Cluster::start();
    let [one, other] = [(); 2].map(|()| super::open(&cluster.address()));
    one.say("wub", "fred", "I like tea.").unwrap();
    other.say("wub", "fred", "I like rum.").unwrap();
    // Fetching the first turn again would now fail.
    cluster.sql("UPDATE listener.turns SET checksum = 0 WHERE number = 1");
    assert_eq!(one.say("wub", "fred", "What do I like?").unwrap().answer.unwrap(), ["rum", "tea"]);
    one.history("wub", "fred").unwrap_err();
}
