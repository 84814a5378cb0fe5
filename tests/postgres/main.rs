//! Memory in PostgreSQL. Each test starts a server of its own, and fails if PostgreSQL's programs are not installed.

#[expect(dead_code, reason = "the server's own tests use the rest")]
#[path = "../server/client.rs"]
mod client;
mod cluster;
mod commands;
#[path = "../promises/exchanges.rs"]
mod exchanges;
mod opening;
mod outages;
mod pooling;
mod races;
mod relay;
mod sharing;
mod tls;

use cluster::{Cluster, output};
use listener::{Engine, Settings};

const PROGRAM: &str = env!("CARGO_BIN_EXE_listener");

fn open(address: &str) -> Engine {
    Engine::open(&Settings::new().memory_database(address)).unwrap()
}

fn refusal(address: &str) -> String {
    Engine::open(&Settings::new().memory_database(address)).map(drop).unwrap_err().message
}

/// What a player has said to `wub`.
fn texts(engine: &Engine, player: &str) -> Vec<String> {
    engine.history("wub", player).unwrap().into_iter().map(|turn| turn.text).collect()
}

/// Settings for a game that is given as the text of its one file.
fn game(yaml: &str) -> Settings {
    Settings::new().game_folder(listener::authoring::Folder::from_files("test", [("game.yaml", yaml)]))
}

#[test]
fn the_first_releases_database_opens_whole() {
    let cluster = Cluster::start();
    cluster.sql(&exchanges::text("postgres.sql"));
    let engine = Engine::open(&exchanges::settings().memory_database(cluster.address())).unwrap();
    exchanges::replay(&engine, "contents.jsonl");
}
