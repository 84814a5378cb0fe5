//! Large, slow and many requests.

use super::*;

const MEBIBYTE: usize = 1 << 20;

#[test]
fn a_large_body_is_refused_however_it_comes_but_for_a_snapshot() {
    let server = plain(&[], FULL);
    let padded = |fields: Value| fields.to_string() + &" ".repeat(8 * MEBIBYTE);
    assert_eq!(refused(server.client(FULL).request("POST /v1/say", "", padded(line("fred", "hi")))), "413 too_long");

    let mut client = server.client(FULL);
    let chunk = format!("{:x}\r\n{}\r\n", MEBIBYTE, " ".repeat(MEBIBYTE));
    client
        .send(format!("POST /v1/say HTTP/1.1\r\n{}Transfer-Encoding: chunked\r\n\r\n{chunk}{chunk}", client.headers))
        .unwrap();
    assert_eq!(refused(client.receive()), "413 too_long");

    let mut host = server.client(FULL);
    let snapshot = padded(host.call("save", json!({})));
    assert_eq!(host.request("POST /v1/load", "", snapshot).unwrap().status, 200);

    // None of these sends its body, so each is refused without it.
    let token = player_token(&server, json!({ "player": "ann" }));
    for (token, mebibytes, expected) in
        [(None, 8, "401 unauthorized"), (Some(&*token), 8, "403 forbidden"), (FULL, 1025, "413 too_long")]
    {
        let mut client = server.client(token);
        client.send(client.head("POST /v1/load", "", mebibytes * MEBIBYTE)).unwrap();
        assert_eq!(refused(client.receive()), expected);
    }
}

#[test]
fn slow_headers_and_bodies_are_cut_off() {
    let server = plain(&["--read-timeout", "2"], None);
    let (mut silent, mut halting, mut bodiless) =
        (server.client(None), server.client(None), begin(&server, None, "say", 9));
    halting.send("POST /v1/say HTTP/1.1\r\nHo").unwrap();
    bodiless.send("{").unwrap();
    assert_eq!(refused(bodiless.receive()), "408 timeout");
    for client in [&mut silent, &mut halting, &mut bodiless] {
        assert_eq!(client.receive().unwrap_err().kind(), io::ErrorKind::UnexpectedEof);
    }
}

#[test]
fn a_full_server_asks_for_a_retry_and_is_still_healthy() {
    let server = plain(&["--max-requests", "2"], None);
    let mut waiting = [begin(&server, None, "game", 2), begin(&server, None, "game", 2)];
    let reply = server.client(None).post("say", &line("fred", "hi"));
    assert_eq!(reply.as_ref().unwrap().headers["retry-after"], "1");
    assert_eq!(refused(reply), "503 busy");
    assert_eq!(server.client(None).request("GET /health", "", "").unwrap().status, 200);
    waiting[0].send("{}").unwrap();
    assert_eq!(waiting[0].receive().unwrap().status, 200);
    assert_eq!(server.client(None).call("say", line("fred", "hi"))["turn"], 1);
}

#[test]
fn one_player_cannot_fill_the_server() {
    let server = plain(&[], FULL);
    let [ann, bob] = ["ann", "bob"].map(|player| player_token(&server, json!({ "player": player })));
    let mut waiting: Vec<_> = (0..8).map(|_| begin(&server, Some(&ann), "game", 2)).collect();
    assert_eq!(refused(server.client(Some(&ann)).post("game", &json!({}))), "429 busy");
    server.client(Some(&bob)).call("game", json!({}));
    waiting[0].send("{}").unwrap();
    assert_eq!(waiting[0].receive().unwrap().status, 200);
    server.client(Some(&ann)).call("game", json!({}));
}

#[test]
fn many_players_at_once_each_keep_their_own_turns_in_order() {
    let server = plain(&["--resident-pairs", "5"], None);
    std::thread::scope(|scope| {
        for number in 0..40 {
            let mut client = server.client(None);
            scope.spawn(move || {
                let (player, texts) =
                    (format!("p{number}"), ["dogs", "cats", "owls"].map(|it| format!("I have {number} {it}.")));
                let turns = texts.each_ref().map(|text| client.call("say", line(&player, text))["turn"].clone());
                let history = &client.call("history", pair(&player))["turns"];
                assert_eq!(json!([each(history, "turn"), each(history, "text")]), json!([turns, texts]));
            });
        }
    });
}
