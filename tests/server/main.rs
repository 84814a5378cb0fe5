//! `listener serve`, as a client meets it.

mod access;
mod client;
mod games;
mod limits;
mod openapi;
mod players;
mod routes;
#[cfg(unix)]
mod stopping;

use std::io;

use client::{Reply, Server};
use serde_json::{Value, json};

const FULL: Option<&str> = Some("open sesame, I say");

fn plain(more: &[&str], token: Option<&str>) -> Server {
    Server::start(&[&["--game", "plain"], more].concat(), token)
}

fn pair(player: &str) -> Value {
    json!({ "npc": "wub", "player": player })
}

fn line(player: &str, text: &str) -> Value {
    json!({ "npc": "wub", "player": player, "text": text })
}

fn with(mut fields: Value, name: &str, value: impl Into<Value>) -> Value {
    fields[name] = value.into();
    fields
}

/// One field of each item in a list.
fn each<'a>(items: &'a Value, field: &str) -> Vec<&'a Value> {
    items.as_array().unwrap().iter().map(|item| &item[field]).collect()
}

/// The status and code of a refusal, which must have the protocol's shape.
#[track_caller]
fn refused(reply: io::Result<Reply>) -> String {
    let reply = reply.unwrap();
    let error = &reply.json()["error"];
    assert!(error["message"].as_str().is_some_and(|message| !message.is_empty()), "{}", reply.text);
    format!("{} {}", reply.status, error["code"].as_str().unwrap())
}

/// What a server that will not start says.
fn complaint(arguments: &[&str], token: Option<&str>, status: i32) -> String {
    let folder = tempfile::tempdir().unwrap();
    let output = client::command(env!("CARGO_BIN_EXE_listener"), &folder, arguments, token).output().unwrap();
    assert_eq!(output.status.code(), Some(status));
    String::from_utf8(output.stderr).unwrap()
}

/// Starts a request whose body is yet to be sent, and returns once the server is waiting for it.
fn begin(server: &Server, token: Option<&str>, op: &str, length: usize) -> client::Client {
    let mut client = server.client(token);
    client.send(client.head(&format!("POST /v1/{op}"), "Expect: 100-continue\r\n", length)).unwrap();
    assert_eq!(client.receive().unwrap().status, 100);
    client
}

fn player_token(server: &Server, fields: Value) -> String {
    server.client(FULL).call("token", fields)["token"].as_str().unwrap().to_owned()
}
