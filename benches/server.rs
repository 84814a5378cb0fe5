//! The server under load: 200 players, each with a token and a connection of their own, talk to the real program over
//! SQLite. Afterwards it is killed, and every turn that it answered must be in its memory.
//!
//! `LISTENER_PROGRAM` names another build of the program to measure. The run fails if a target is missed.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/server/client.rs"]
mod client;
#[expect(dead_code, reason = "other benchmarks use the rest")]
mod talk;

use std::time::{Duration, Instant};

use client::{Client, Server};
use serde_json::{Value, json};

const PLAYERS: usize = 200;
const TURNS_EACH: usize = 80;
/// A player says so many lines, and then the conversation ends.
const CONVERSATION: usize = 5;
const TARGET_RATE: f64 = 800.0;
const TARGET_LATENCY: Duration = Duration::from_millis(150);
const FULL: Option<&str> = Some("a token for the benchmark");

struct Player {
    name: String,
    client: Client,
    lines: Vec<String>,
    /// Made beforehand and read afterwards, since the load shares its cores with the server.
    requests: Vec<String>,
    replies: Vec<client::Reply>,
    latencies: Vec<Duration>,
}

fn request(client: &Client, op: &str, fields: &Value) -> String {
    let body = fields.to_string();
    client.head(&format!("POST /v1/{op}"), "", body.len()) + &body
}

impl Player {
    fn new(server: &Server, number: usize) -> Self {
        let name = format!("player {number}");
        let client = server.client(server.client(FULL).call("token", json!({ "player": name }))["token"].as_str());
        let lines: Vec<String> = talk::lines(number as u64).take(TURNS_EACH).collect();
        let say = |(turn, text)| json!({ "npc": "wub", "text": text, "retry_key": format!("{turn}") });
        let requests = lines.iter().enumerate().map(|line| request(&client, "say", &say(line))).collect();
        Self { name, client, lines, requests, replies: Vec::new(), latencies: Vec::new() }
    }

    /// With a `pace`, each line is due at a set time, and is timed from then even if the last reply made it late.
    fn talk(&mut self, number: usize, start: Instant, pace: Option<f64>) {
        let end = request(&self.client, "end", &json!({ "npc": "wub" }));
        for (turn, request) in self.requests.iter().enumerate() {
            let due = match pace {
                Some(rate) => start + Duration::from_secs_f64((turn * PLAYERS + number) as f64 / rate),
                None => start.max(Instant::now()),
            };
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
            self.client.send(request).unwrap();
            self.replies.push(self.client.receive().unwrap());
            self.latencies.push(due.elapsed());
            if (turn + number).is_multiple_of(CONVERSATION) {
                self.client.send(&end).unwrap();
                assert_eq!(self.client.receive().unwrap().status, 200);
            }
        }
    }

    fn check(&self, host: &mut Client) {
        let history = host.call("history", json!({ "npc": "wub", "player": self.name }));
        let told = history["turns"].as_array().unwrap().iter().filter(|turn| turn["witness"] == "told");
        assert_eq!(told.clone().count(), TURNS_EACH);
        for ((kept, reply), line) in told.zip(&self.replies).zip(&self.lines) {
            assert_eq!(reply.status, 200, "{}", reply.text);
            assert_eq!((&kept["turn"], &kept["text"]), (&reply.json()["turn"], &json!(line)));
        }
    }
}

/// Returns the turns a second and the 99th percentile.
fn measure(game: &str, pace: Option<f64>) -> (f64, Duration) {
    let program = std::env::var_os("LISTENER_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_listener").into());
    let folder = tempfile::tempdir().unwrap();
    let memory = folder.path().join("memory.db");
    let serve = || Server::start_program(&program, &["--game", game, "--memory", memory.to_str().unwrap()], FULL);
    let server = serve();
    let mut players: Vec<Player> = (0..PLAYERS).map(|number| Player::new(&server, number)).collect();
    let start = Instant::now() + Duration::from_millis(200);
    std::thread::scope(|scope| {
        for (number, player) in players.iter_mut().enumerate() {
            scope.spawn(move || player.talk(number, start, pace));
        }
    });
    let rate = (PLAYERS * TURNS_EACH) as f64 / start.elapsed().as_secs_f64();
    drop(server);
    let server = serve();
    players.iter().for_each(|player| player.check(&mut server.client(FULL)));

    let mut times: Vec<Duration> = players.into_iter().flat_map(|player| player.latencies).collect();
    times.sort();
    let [median, tail, worst] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    let load = if pace.is_some() { "paced" } else { "flat out" };
    println!(
        "{game}, {load}: {rate:.0} turns a second; median {median:.1?}, 99th percentile {tail:.1?}, worst {worst:.1?}; all {} kept",
        times.len()
    );
    (rate, tail)
}

fn main() {
    // `cargo test --benches` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let results = ["plain", "trader"].map(|game| (measure(game, Some(TARGET_RATE)).1, measure(game, None).0));
    for (tail, rate) in results {
        assert!(tail < TARGET_LATENCY && rate >= TARGET_RATE, "a target is missed");
    }
}
