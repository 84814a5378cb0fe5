//! Several games on one server.

use listener::authoring::Folder;

use super::*;

fn names(server: &Server) -> Vec<String> {
    let games = server.client(None).call("games", json!({}));
    assert_eq!((&games["default"], &games["player"]), (&games["games"][0]["name"], &Value::Null));
    assert!(each(&games["games"], "description").iter().all(|description| **description != ""));
    each(&games["games"], "name").iter().map(|name| name.as_str().unwrap().to_owned()).collect()
}

#[test]
fn each_game_has_its_own_memory() {
    let server = plain(&["--game", "trader", "--memory", ":memory:"], None);
    assert_eq!(names(&server), ["plain", "trader"]);
    let mut client = server.client(None);
    client.call("say", line("fred", "I like dogs."));
    client.call("say", with(line("fred", "I like cats."), "game", "trader"));
    for (game, text) in
        [(Value::Null, "I like dogs."), ("plain".into(), "I like dogs."), ("trader".into(), "I like cats.")]
    {
        assert_eq!(each(&client.call("history", with(pair("fred"), "game", game))["turns"], "text"), [text]);
    }
    assert_eq!(refused(client.post("game", &json!({ "game": "inn" }))), "404 not_found");
    assert_eq!(refused(client.post("game", &json!({ "game": 1 }))), "400 bad_request");
    assert_eq!(
        refused(client.post("game", &json!({ "game": env!("CARGO_MANIFEST_DIR").to_owned() + "/games/inn" }))),
        "404 not_found"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_game_named_the_others_open_when_they_are_first_used() {
    let server = Server::start(&[], None);
    let mut served = names(&server);
    assert_eq!(served[0], "trader");
    served.sort();
    let mut built_in = Folder::builtin_names();
    built_in.sort_unstable();
    assert_eq!(served, built_in);

    let (mut client, file) = (server.client(None), server.folder.path().join("listener/plain.db"));
    let request = with(line("fred", "hi"), "game", "plain");
    assert!(!file.exists());
    std::fs::write(&file, "a shopping list").unwrap();
    assert_eq!(refused(client.post("say", &request)), "503 storage");
    std::fs::remove_file(&file).unwrap();
    assert_eq!(client.call("say", request)["turn"], 1);
    assert!(file.exists());
}

#[test]
fn no_two_games_share_a_memory_or_a_name() {
    assert_eq!(names(&Server::start(&["--memory", "one.db"], None)), ["trader"]);
    assert!(complaint(&["--game", "plain", "--game", "inn", "--memory", "one.db"], None, 1).contains("holds one game"));
    assert!(
        complaint(&["--game", "plain", "--game", "plain"], None, 1).contains("two of the games are called `plain`")
    );
    assert!(complaint(&["--game", "plain", "--game", "imm"], None, 1).contains("no game called `imm`"));
}
