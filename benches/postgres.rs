//! What a turn costs in PostgreSQL, through the real program over HTTP. It starts a database server of its own.
//!
//! `LISTENER_PROGRAM` names another build of the program to measure.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/server/client.rs"]
mod client;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/postgres/cluster.rs"]
mod cluster;
#[expect(dead_code, reason = "other benchmarks use the rest")]
mod talk;

use std::time::{Duration, Instant};

use client::Server;
use cluster::Cluster;
use serde_json::json;

/// A player says so many lines, and then the conversation ends.
const CONVERSATION: usize = 5;

/// Sends each line to the next server, and returns how long each took.
fn talk(servers: &[Server], player: usize, turns: usize) -> Vec<Duration> {
    let mut clients = Vec::from_iter(servers.iter().map(|server| server.client(None)));
    let name = format!("player {player}");
    let say = |(turn, text): (usize, String)| {
        let client = &mut clients[(player + turn) % servers.len()];
        let request = json!({ "npc": "wub", "player": name, "text": text, "retry_key": turn.to_string() });
        let start = Instant::now();
        let reply = client.post("say", &request).unwrap();
        let taken = start.elapsed();
        assert_eq!(reply.status, 200, "{}", reply.text);
        if (turn + 1) % CONVERSATION == 0 {
            client.call("end", json!({ "npc": "wub", "player": name }));
        }
        taken
    };
    talk::lines(player as u64).take(turns).enumerate().map(say).collect()
}

fn measure(label: &str, memory: &[&str], servers: usize, players: usize, turns: usize) {
    let program = std::env::var_os("LISTENER_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_listener").into());
    let arguments = [&["--game", "plain", "--memory"], memory].concat();
    let servers = &Vec::from_iter((0..servers).map(|_| Server::start_program(&program, &arguments, None)));
    let start = Instant::now();
    let mut times: Vec<Duration> = std::thread::scope(|scope| {
        let players = Vec::from_iter((0..players).map(|player| scope.spawn(move || talk(servers, player, turns))));
        players.into_iter().flat_map(|player| player.join().unwrap()).collect()
    });
    let rate = times.len() as f64 / start.elapsed().as_secs_f64();
    times.sort();
    let [median, tail] = [50, 99].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!("{label}: median {median:.2?}, 99th percentile {tail:.1?}; {rate:.0} turns a second");
}

fn main() {
    measure("SQLite", &["memory.db"], 1, 1, 1000);
    measure("SQLite, --durable", &["memory.db", "--durable"], 1, 1, 1000);
    let cluster = Cluster::start();
    let runs =
        [("PostgreSQL", 1, 1, 1000), ("two servers in turn", 2, 1, 1000), ("two servers, 50 players", 2, 50, 80)];
    for (number, (label, servers, players, turns)) in runs.into_iter().enumerate() {
        cluster.sql(&format!("CREATE DATABASE game{number}"));
        measure(label, &[&cluster.address_of(&format!("game{number}"))], servers, players, turns);
    }
}
