//! What a player's token can and cannot do.

use super::*;

const VAULT: &str = "
name: vault
facts:
  combination: tangerine
npcs:
  wub:
    flow:
      states:
        door:
          say: Will you knock?
          transitions: [{to: hall, condition: sim('user agrees'), set: {combination: clementine}}]
        hall: {say: Come in., template: Hint that the mandarin did it., on_enter: opened}";

fn vault() -> (Server, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("game.yaml"), VAULT).unwrap();
    (Server::start(&["--game", folder.path().to_str().unwrap(), "--game", "plain"], FULL), folder)
}

#[test]
fn a_player_talks_as_themselves_on_any_server_with_the_same_full_token() {
    let token = player_token(&plain(&[], FULL), json!({ "player": "ann" }));
    let server = plain(&[], FULL);
    let mut ann = server.client(Some(&token));
    assert_eq!(ann.call("say", line("ann", "I like dogs."))["learned"], json!(["You like dogs."]));
    ann.call("end", json!({ "npc": "wub" }));
    let turn = ann.call("say", json!({ "npc": "wub", "text": "What do I like?", "time": null, "id": 4 }));
    assert!(turn["reply"].as_str().unwrap().contains("dogs"));
    assert_eq!(turn["id"], 4);
    assert_eq!(ann.call("history", pair("ann")), server.client(FULL).call("history", pair("ann")));
    assert_eq!(
        refused(plain(&[], Some("open barley, I say")).client(Some(&token)).post("games", &json!({}))),
        "401 unauthorized"
    );
}

#[test]
fn a_player_is_denied_every_other_op_player_game_and_field() {
    let (server, _folder) = vault();
    let mut host = server.client(FULL);
    host.call("say", line("bob", "I buried the gold."));
    let (before, token) = (host.call("save", json!({})), player_token(&server, json!({ "player": "ann" })));
    let deny = |op: &str, fields: &Value| {
        assert_eq!(refused(server.client(Some(&token)).post(op, fields)), "403 forbidden", "{op} {fields}");
    };
    let mut ops = openapi::described_ops(&server);
    ops.retain(|op| !["say", "end", "history", "game", "games"].contains(&op.as_str()));
    assert!(["why", "observe", "set", "load", "token"].iter().all(|op| ops.contains(*op)));
    for op in ops {
        [json!({}), pair("ann"), line("ann", "hi"), before.clone()].iter().for_each(|fields| deny(&op, fields));
    }
    for player in [json!("bob"), json!("Ann"), json!("ann "), json!(""), json!(["ann"])] {
        ["history", "end", "game"].iter().for_each(|op| deny(op, &with(pair("ann"), "player", player.clone())));
        deny("say", &with(line("ann", "Where is the gold?"), "player", player));
    }
    for (field, value) in [
        ("time", "1925-03-10T18:00:00"),
        ("context", "a cave"),
        ("event", "won"),
        ("speaker", "bob"),
        ("game", "plain"),
        ("novel", "x"),
    ] {
        deny("say", &with(line("ann", "hi"), field, value));
    }
    let mut ann = server.client(Some(&token));
    let twice = r#"{"npc": "wub", "player": "bob", "player": "ann", "op": "save"}"#;
    assert_eq!(ann.request("POST /v1/history", "", twice).unwrap().json(), json!({ "turns": [] }));
    assert_eq!(host.call("save", json!({})), before);
}

#[test]
fn a_player_is_shown_no_facts_directions_or_observations() {
    let (server, _folder) = vault();
    let play = |token: Option<&str>, player: &str| {
        let mut client = server.client(token);
        let seen = with(line(player, "The satsuma is poisoned."), "retry_key", "1");
        server.client(FULL).call("observe", seen);
        server.client(FULL).call("react", line(player, "A kumquat falls."));
        client.call("say", line(player, "hello"));
        let turn = client.call("say", with(line(player, "yes"), "retry_key", if token == FULL { "2" } else { "1" }));
        assert_eq!((&turn["reply"], &turn["events"]), (&json!("Come in."), &json!(["opened"])));
        json!([turn, client.call("game", pair(player)), client.call("history", pair(player))]).to_string()
    };
    let (host, player) = (play(FULL, "bob"), play(Some(&player_token(&server, json!({ "player": "ann" }))), "ann"));
    for hidden in ["clementine", "mandarin", "satsuma", "kumquat"] {
        assert!(host.contains(hidden), "{hidden} in {host}");
        assert!(!player.contains(hidden), "{hidden} in {player}");
    }
}

#[test]
fn a_players_retry_is_applied_once() {
    let server = plain(&[], FULL);
    let mut ann = server.client(Some(&player_token(&server, json!({ "player": "ann" }))));
    let request = with(line("ann", "I like dogs."), "retry_key", "k");
    assert_eq!(ann.call("say", request.clone()), ann.call("say", request));
    assert_eq!(each(&ann.call("history", pair("ann"))["turns"], "turn"), [1]);
}

#[test]
fn a_token_is_for_one_game_and_a_limited_time() {
    let (server, _folder) = vault();
    let mut host = server.client(FULL);
    let mut ann = server.client(Some(&player_token(&server, json!({ "player": "ann", "game": "Plain" }))));
    let games = ann.call("games", json!({}));
    assert_eq!(
        json!([each(&games["games"], "name"), games["default"], games["player"]]),
        json!([["plain"], "plain", "ann"])
    );
    assert_eq!(ann.call("game", json!({}))["name"], "plain");
    for fields in [
        json!({}),
        json!({ "player": "" }),
        json!({ "player": "ann", "seconds": 0 }),
        json!({ "player": "ann", "seconds": 1e9 }),
    ] {
        assert_eq!(refused(host.post("token", &fields)), "400 bad_request");
    }
    let brief = player_token(&server, json!({ "player": "ann", "seconds": 1 }));
    std::thread::sleep(std::time::Duration::from_millis(1100));
    assert!(server.client(Some(&brief)).post("games", &json!({})).unwrap().text.contains("the token has expired"));
}
