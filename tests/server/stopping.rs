//! Shutting down, and the log.

use std::time::Duration;

use super::*;

#[test]
fn a_signal_lets_the_requests_in_hand_finish_and_closes_the_memory() {
    for signal in ["TERM", "INT"] {
        let mut server = plain(&["--memory", "memory.db"], None);
        let body = line("fred", "I like dogs.").to_string();
        let (mut idle, mut busy) = (server.client(None), begin(&server, None, "say", body.len()));
        idle.call("game", json!({}));
        server.signal(signal);
        assert_eq!(idle.receive().unwrap_err().kind(), io::ErrorKind::UnexpectedEof);
        busy.send(body).unwrap();
        assert_eq!(busy.receive().unwrap().json()["turn"], 1);
        assert_eq!(server.wait().code(), Some(0));

        let file = server.folder.path().join("memory.db");
        assert!(!file.with_extension("db-wal").exists());
        let again = plain(&["--memory", file.to_str().unwrap()], None);
        assert_eq!(each(&again.client(None).call("history", pair("fred"))["turns"], "text"), ["I like dogs."]);
    }
}

#[test]
fn turns_that_wait_for_a_model_hold_up_no_others_and_are_finished_after_a_signal() {
    let model = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/v1", model.local_addr().unwrap());
    let mut server = plain(&["--llm-url", &url, "--llm-timeout", "600"], None);
    let count = 4 * std::thread::available_parallelism().unwrap().get();
    let mut waiting: Vec<_> = (0..count).map(|_| server.client(None)).collect();
    for (number, client) in waiting.iter_mut().enumerate() {
        let body = line(&format!("p{number}"), "I like dogs.").to_string();
        client.send(client.head("POST /v1/say", "", body.len()) + &body).unwrap();
    }
    let unanswered: Vec<_> = model.incoming().take(count).collect();
    let mut other = server.client(None);
    assert_eq!(other.call("observe", line("fred", "The gate is closed."))["turn"], 1);

    server.signal("TERM");
    assert_eq!(other.receive().unwrap_err().kind(), io::ErrorKind::UnexpectedEof);
    // Longer than clients are given once there is no work left.
    std::thread::sleep(Duration::from_secs(4));
    drop((model, unanswered));
    for client in &mut waiting {
        assert_eq!(client.receive().unwrap().json()["learned"], json!(["You like dogs."]));
    }
    assert_eq!(server.wait().code(), Some(0));
    let lines: Value = server.log().lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect();
    assert!(each(&lines, "event").contains(&&json!("model")));
}

#[test]
fn a_client_that_stalls_does_not_keep_the_server_from_stopping() {
    let mut server = plain(&["--read-timeout", "100000"], None);
    let _stalled = begin(&server, None, "say", 9);
    server.signal("TERM");
    assert_eq!(server.wait().code(), Some(0));
}

#[test]
fn a_killed_server_has_kept_every_turn_that_it_answered() {
    let mut server = plain(&["--memory", "memory.db"], None);
    let (answers, answered) = std::sync::mpsc::channel();
    for player in ["ann", "bob", "cat", "dan"] {
        let (mut client, answers) = (server.client(None), answers.clone());
        std::thread::spawn(move || {
            while let Ok(reply) = client.post("say", &line(player, "I bought a lamp.")) {
                answers.send((player, reply.json()["turn"].clone())).unwrap();
            }
        });
    }
    drop(answers);
    let first: Vec<_> = (0..20).map(|_| answered.recv_timeout(Duration::from_secs(120)).unwrap()).collect();
    server.signal("KILL");
    server.wait();
    let again = plain(&["--memory", server.folder.path().join("memory.db").to_str().unwrap()], None);
    for (player, turn) in first.into_iter().chain(answered) {
        assert!(each(&again.client(None).call("history", pair(player))["turns"], "turn").contains(&&turn));
    }
}

#[test]
fn the_log_is_json_and_has_no_token_name_or_text() {
    let mut server = plain(&[], FULL);
    let token = player_token(&server, json!({ "player": "zebedee" }));
    let mut client = server.client(Some(&token));
    client.call("say", line("zebedee", "I like zebras."));
    refused(client.post("say", &with(line("zebedee", "hi"), "aside", "zebras")));
    refused(client.request("GET /zebras?zebras", "", ""));
    client.request("GET /health?zebras", "", "").unwrap();
    refused(server.client(Some("zebras")).post("say", &json!({})));
    server.signal("TERM");
    server.wait();
    let log = server.log();
    assert!(!["zeb", "sesame", &token].iter().any(|private| log.contains(private)), "{log}");
    let lines: Value = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect();
    assert_eq!(json!(each(&lines, "status")), json!([null, 200, 200, 400, 404, 200, 401, null, null]));
    assert_eq!(json!([lines[2]["path"], lines[2]["game"], lines[8]["event"]]), json!(["/v1/say", "plain", "stopped"]));
}
