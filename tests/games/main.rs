//! Games as designers write them and players play them.
#![cfg(feature = "cli")]

mod checking;
mod commands;
mod effects;
mod flows;
mod hearing;
mod notation;
mod numbers;
mod patches;
mod planning;
mod saves;
mod stories;

use listener::authoring::Folder;
use listener::{Engine, Settings};

fn folder(game: &str) -> Folder {
    Folder::from_files("g", [("game.yaml", game)])
}

fn open(game: &str) -> Engine {
    Engine::open(&Settings::new().game_folder(folder(game))).unwrap()
}

fn on_disk(path: &str) -> Folder {
    Folder::on_disk(format!("{}/{path}", env!("CARGO_MANIFEST_DIR")))
}

fn assert_passes(name: &str, game: &Folder) {
    let findings = game.check();
    assert_eq!((findings.errors, findings.warnings), (vec![], vec![]), "{name}");
    let rehearsal = game.rehearse().unwrap();
    let failures: Vec<String> =
        rehearsal.transcripts.iter().flat_map(|it| &it.failures).map(ToString::to_string).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert_eq!(rehearsal.transcripts.is_empty(), name == "plain", "{name} needs transcripts");
}

#[test]
fn every_built_in_game_passes_its_check_and_its_transcripts() {
    assert!(Folder::builtin_names().contains(&"tavern"));
    for name in Folder::builtin_names() {
        assert_passes(name, &Folder::builtin(name).unwrap());
    }
}

#[test]
fn so_do_the_games_that_try_out_the_format() {
    for path in ["docs/starter", "tests/games/harbour", "tests/games/ferry"] {
        assert_passes(path, &on_disk(path));
    }
}

#[test]
fn the_tutorial_shows_the_starter_game_in_under_forty_lines() {
    let (tutorial, game) = (include_str!("../../docs/tutorial.md"), include_str!("../../docs/starter/game.yaml"));
    assert!(tutorial.contains(game.split_once('\n').unwrap().1));
    assert!(game.lines().count() < 40);
}
