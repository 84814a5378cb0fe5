//! Random histories of a game, played through two engines on one file and checked against a plain model.
#![cfg(unix)]

mod twin;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::Command;

use listener::{Engine, ErrorCode, Observe, Turn};
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use serde_json::{Value, json};
use twin::{Kind, Model, Pair};

use super::{game, listener};

const NPCS: [&str; 3] = ["guard", "may", "smith"];
const PLAYERS: [&str; 2] = ["fred", "alice"];
const STORIES: Pair = ("may", "");

/// How often each of the rarer things came about, over all the histories.
type Tally = BTreeMap<&'static str, usize>;

fn invented_name(serial: usize) -> String {
    let syllable = |digit: usize| ["ka", "lo", "mu", "ni", "pe", "ru", "ti", "vo"][digit % 8];
    format!("Zq{}{}{}x", syllable(serial / 64), syllable(serial / 8), syllable(serial))
}

/// No loss and no leak: each pair has just its own facts and answers from them, and the game stands as it should.
fn check(model: &Model, engine: &Engine, random: &mut SmallRng, place: &str) {
    let lines = model.held.values().flatten().map(|(_, line)| line).filter(|line| line.is_statement());
    let names: BTreeSet<&String> = lines.map(|line| &line.name).chain(&model.erased).collect();
    for pair @ (npc, player) in NPCS.into_iter().flat_map(|npc| PLAYERS.map(|player| (npc, player))) {
        let stated = engine.history(npc, player).unwrap().into_iter().map(|turn| (turn.turn, turn.learned.join(" ")));
        let expected = model.lines(pair).filter(|(_, line)| line.is_statement());
        assert_eq!(
            Vec::from_iter(stated.filter(|(_, learned)| learned.starts_with("You met"))),
            Vec::from_iter(expected.map(|(turn, line)| (turn, format!("You met {}.", line.name)))),
            "{place}: {pair:?}"
        );
        let Some(&name) = names.iter().choose(random) else { continue };
        let answer = engine.ask(npc, player, &format!("Did I meet {name}?")).unwrap().answer.unwrap();
        let is_known = model.lines(pair).any(|(_, it)| it.name == *name && it.is_statement() && it.kind != Kind::Joke);
        assert_eq!(answer == ["yes"], is_known, "{place}: {pair:?} on {name}");
    }
    for player in PLAYERS {
        let expected = json!({"gold": model.gold(player), "pot": model.pot(), "board": model.board()});
        assert_eq!(json!(engine.facts("may", player).unwrap()), expected, "{place}: {player}");
    }
    let snapshot = engine.save().unwrap();
    let rows = snapshot.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["turn"].take());
    let stories = rows.filter(|row| row["witness"] == "story").map(|row| row["number"].as_u64().unwrap());
    assert_eq!(Vec::from_iter(stories), Vec::from_iter(model.lines(STORIES).map(|(turn, _)| turn)), "{place}");
}

/// Another process looks, since closing a file in this one would drop the engines' locks on it.
fn check_bytes(model: &Model, folder: &Path, place: &str) {
    let names = model.erased.iter().flat_map(|name| ["-e", name]);
    let found = Command::new("grep").args(["-raoiF", "-e", "Zqnobodyx"]).args(names).arg(folder).output().unwrap();
    assert_eq!(found.status.code(), Some(1), "{place}: {}", String::from_utf8_lossy(&found.stdout));
}

/// What a few lines get, in a form that can be compared.
fn probe(engine: &Engine) -> Vec<Turn> {
    let lines = ["Who did I meet?", "hello", "chest", "Mira met Brug.", "yes"];
    NPCS.into_iter().flat_map(|npc| lines.map(|line| engine.say(npc, PLAYERS[0], line).unwrap())).collect()
}

/// Says a line. Of another player's words, the reply may hold only what was posted or is among a gossip's stories.
fn say(model: &mut Model, engine: &Engine, pair: Pair, kind: Kind, name: &str, text: &str) -> Turn {
    let turn = engine.say(pair.0, pair.1, text).unwrap();
    for (number, line) in model.held.values().flatten().filter(|(_, it)| it.pair.1 != pair.1) {
        let is_public =
            line.kind == Kind::Post || (pair.0 == STORIES.0 && model.lines(STORIES).any(|(story, _)| story == *number));
        assert!(is_public || !turn.reply.contains(&line.name), "{pair:?} was told {line:?}");
    }
    model.hear(pair, turn.turn, kind, name);
    turn
}

fn undo(model: &mut Model, engine: &Engine, pair: Pair, place: &str) -> &'static str {
    match (engine.undo(pair.0, pair.1), model.last_line(pair)) {
        (Ok(undone), Some(turn)) => {
            assert!(undone.scrubbed && undone.turns[0] == turn && !model.is_built_on(turn), "{place}: {undone:?}");
            model.undo(pair, turn);
            if undone.turns.len() > 1 { "undone with a happening" } else { "undone" }
        }
        (Err(error), Some(turn)) if error.code == ErrorCode::Conflict && model.may_be_built_on(turn) => "refused",
        (Err(error), None) if error.code == ErrorCode::NotFound => "nothing to undo",
        (outcome, line) => panic!("{place}: undoing {line:?} gave {outcome:?}"),
    }
}

fn play(seed: u64, tally: &mut Tally) {
    let (folder, mut random) = (tempfile::tempdir().unwrap(), SmallRng::seed_from_u64(seed));
    let settings = game(include_str!("game.yaml")).seed(seed).memory_file(folder.path().join("m.db")).resident_pairs(4);
    let open = || Engine::open(&settings).unwrap();
    let (mut engines, mut model, mut saved) = ([open(), open()], Model::default(), None);
    for step in 0..160 {
        let pair @ (npc, player) = (*NPCS.choose(&mut random).unwrap(), *PLAYERS.choose(&mut random).unwrap());
        let (name, place, at) = (invented_name(step), format!("seed {seed}, step {step}"), random.random_range(0..2));
        let engine = &engines[at];
        let mut tell = |kind, text: &str| say(&mut model, engine, pair, kind, &name, text);
        match random.random_range(0..36) {
            0..=6 => drop(tell(Kind::Told, &format!("I met {name}."))),
            7 => drop(tell(Kind::Confided, &format!("Between you and me, I met {name}."))),
            8 => drop(tell(Kind::Request, "Don't tell Tom.")),
            9 => {
                tell(Kind::Joke, &format!("I met {name}."));
                say(&mut model, engine, pair, Kind::Retraction, &format!("{name}2"), "Just kidding.");
            }
            10 => drop(tell(Kind::Question, "Who did I meet?")),
            11 | 12 => {
                let told = say(&mut model, engine, (STORIES.0, player), Kind::Question, &name, "Heard any gossip?");
                *tally.entry("retold").or_default() += usize::from(told.reply.contains("Zq"));
            }
            13 | 14 => drop(tell(Kind::Chest, "chest")),
            15 | 16 => drop(tell(Kind::Pay, "pay")),
            17 | 18 => drop(tell(Kind::Post, &format!("post {name}"))),
            19 => assert_eq!(tell(Kind::Question, "notice").reply, format!("It says {}.", model.board()), "{place}"),
            20 => {
                let turn = engine.observe(&Observe::new(npc, player, format!("You met {name}."))).unwrap();
                model.hear(pair, turn, Kind::Seen, &name);
            }
            21 | 22 => {
                let to = NPCS.into_iter().filter(|&other| other != npc).choose(&mut random).unwrap();
                engine.share(npc, player, to).unwrap();
                model.pass(pair, (to, player), |_| true);
            }
            23..=26 => {
                engine.end(npc, player).unwrap();
                model.end(pair);
            }
            27..=30 => {
                *tally.entry(undo(&mut model, engine, pair, &place)).or_default() += 1;
            }
            31 | 32 => {
                let is_whole = random.random_bool(0.2);
                let known =
                    model.lines(pair).filter(|(_, it)| is_whole || !matches!(it.kind, Kind::Joke | Kind::Retraction));
                let known = known.map(|(turn, _)| turn);
                let turns: Vec<u64> =
                    if is_whole { known.collect() } else { known.choose(&mut random).into_iter().collect() };
                if is_whole || !turns.is_empty() {
                    assert!(engine.forget(npc, player, turns.first().copied().filter(|_| !is_whole)).unwrap().scrubbed);
                    turns.into_iter().for_each(|turn| model.forget(pair, turn));
                    check_bytes(&model, folder.path(), &place);
                }
            }
            33 => {
                let snapshot = engine.save().unwrap();
                let replies = probe(engine);
                engine.load(&snapshot).unwrap();
                saved = Some((snapshot, replies, model.clone()));
            }
            34 => {
                let Some((snapshot, replies, then)) = &saved else { continue };
                engine.load(snapshot).unwrap();
                assert_eq!(probe(&engines[1 - at]), *replies, "{place}");
                engine.load(snapshot).unwrap();
                model = then.clone();
            }
            _ => {
                // An editor reloads the game, and then a tool looks at the memory.
                engines[at] = open();
                listener(folder.path(), "memory verify --memory m.db", "").unwrap();
            }
        }
        check(&model, engines.choose(&mut random).unwrap(), &mut random, &place);
    }
    let stored = listener(folder.path(), "memory export --memory m.db", "").unwrap();
    let turns =
        |snapshot: &str| Vec::from_iter(snapshot.lines().filter(|it| it.starts_with("{\"turn")).map(str::to_owned));
    assert_eq!(turns(&stored), turns(&engines[0].save().unwrap()), "seed {seed}: another process sees every turn");
}

#[test]
fn random_histories_leak_nothing_and_lose_nothing() {
    let mut tally = Tally::new();
    (0..5).for_each(|seed| play(seed, &mut tally));
    for outcome in ["retold", "undone", "undone with a happening", "refused"] {
        assert!(tally.get(outcome) > Some(&0), "nothing was {outcome}: {tally:?}");
    }
}
