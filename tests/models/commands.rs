//! The program's flags and commands.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use super::mock::{Answer, Server, http, stream};

/// The exit status, standard output and standard error.
fn run(arguments: &[&str], environment: &[(&str, &str)], input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_listener"));
    command.args(arguments).env_remove("NO_PROXY").env_remove("no_proxy").envs(environment.iter().copied());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdin.take().unwrap().write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[test]
fn the_flags_reach_the_server_and_no_proxy_does() {
    let (server, proxy) = (
        Server::new(vec![stream(r#"{"monologue": "Be civil.", "reply": "Well met."}"#)]),
        Server::new(vec![http("502 Oops", "", "")]),
    );
    let flags = format!(
        "rpc --game plain --memory :memory: --llm-url {} --llm-model tiny --llm-timeout 30 --llm-uses reply,voice --llm-monologue \
         --llm-temperature 0.3 --llm-top-p 0.9 --llm-frequency-penalty -0.5 --llm-presence-penalty 1 --llm-stop END --llm-max-tokens 99",
        server.url
    );
    let proxy_url = proxy.url.trim_end_matches("/v1");
    let environment = [("LISTENER_LLM_KEY", "sk-abcdefgh"), ("ALL_PROXY", proxy_url), ("http_proxy", proxy_url)];
    let say = json!({ "op": "say", "npc": "wub", "player": "fred", "text": "Hello." });
    let (status, output, errors) = run(&words(&flags), &environment, &format!("{say}\n"));
    let turn: Value = serde_json::from_str(&output).unwrap();
    assert_eq!((status, &turn["reply"], &turn["source"], &errors[..]), (0, &json!("Well met."), &json!("llm"), ""));

    let request = &server.requests()[0];
    let wanted = json!({ "model": "tiny", "stream": true, "temperature": 0.3, "top_p": 0.9, "frequency_penalty": -0.5,
        "presence_penalty": 1.0, "stop": ["END"], "max_tokens": 99 });
    wanted.as_object().unwrap().iter().for_each(|(field, value)| assert_eq!(&request.body[field], value));
    assert_eq!(request.body["response_format"]["json_schema"]["schema"]["required"], json!(["monologue", "reply"]));
    assert!(request.head.contains("Bearer sk-abcdefgh") && proxy.requests().is_empty());
}

#[test]
fn a_chat_with_a_hanging_server_goes_on_with_one_warning() {
    let server = Server::new(vec![Answer::Hang]);
    let (chat, lines) = ("chat --game plain --memory :memory:", "Hello.\nI like dogs.\nIt rained.\nBye.\n");
    let (status, output, errors) =
        run(&words(&format!("{chat} --llm-url {} --llm-timeout 0.3", server.url)), &[], lines);
    assert_eq!((status, output), (0, run(&words(chat), &[], lines).1));
    assert!(errors.lines().count() == 1 && errors.starts_with("warning: the language model failed"), "{errors}");
}

#[test]
fn why_says_what_was_rejected() {
    let server = Server::new(vec![stream("Hello, I am Gandalf.")]);
    let (_, output, _) =
        run(&words(&format!("--game plain --memory :memory: --llm-url {}", server.url)), &[], "Hello.\n/why\n");
    assert!(
        output.contains("(reply) Hello, I am Gandalf.") && output.contains("it has a new name: Gandalf"),
        "{output}"
    );
}

#[test]
fn faulty_flags_are_explained() {
    for (flags, status, message) in [
        ("--llm-model tiny", 2, "--llm-url"),
        ("--llm-url http://127.0.0.1/v1 --llm-timeout nan", 2, "expected a number"),
        ("--llm-url http://127.0.0.1/v1 --llm-uses sing", 2, "restate"),
        ("--llm-url http://127.0.0.1/v1 --llm-prompt nowhere.jinja", 1, "nowhere.jinja"),
        ("--llm-url me:hunter22@127.0.0.1", 1, "URL must be like"),
    ] {
        let (found, _, errors) = run(&words(&format!("rpc --memory :memory: {flags}")), &[], "");
        assert!(found == status && errors.contains(message) && !errors.contains("hunter22"), "{errors}");
    }
}

#[test]
fn paraphrases_are_printed_as_a_games_examples() {
    let server = Server::new(vec![stream(r#"{"lines": ["sure: count on it", "ok \"boss\""]}"#)]);
    let (status, output, _) =
        run(&["game", "paraphrase", "plain", "--sim", "user agrees", "--llm-url", &server.url], &[], "");
    assert!(status == 0 && output.contains("\n    - \"sure: count on it\"  # "), "{output}");
    let folder = listener::authoring::Folder::from_files("pasted", [("game.yaml", output.as_bytes())]);
    assert_eq!(folder.check().errors, []);
}

#[test]
fn conversations_are_exported_for_fine_tuning() {
    let (folder, server) = (tempfile::tempdir().unwrap(), Server::new(vec![stream("How lovely.")]));
    let file = folder.path().join("memory.db");
    let memory = ["--game", "plain", "--memory", file.to_str().unwrap()];
    let lines = "Hello.\nI like dogs.\n/new\nIt rained.\n/new\nDon't tell anyone, but I stole a pig.\n";
    run(&[&["chat", "--llm-url", &server.url], &memory[..]].concat(), &[], lines);
    let (status, output, _) = run(&[&words("memory export --format chat"), &memory[..]].concat(), &[], "");
    let chats: Vec<Value> = output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let messages = chats[0]["messages"].as_array().unwrap();
    let roles: Vec<&Value> = messages.iter().map(|message| &message["role"]).collect();
    assert_eq!(
        (status, chats.len(), json!(roles)),
        (0, 2, json!(["system", "user", "assistant", "user", "assistant"]))
    );
    assert_eq!([&messages[3]["content"], &messages[4]["content"]], ["I like dogs.", "How lovely."]);
}

#[test]
fn a_game_test_reports_rouge_l_against_references() {
    let (folder, server) = (tempfile::tempdir().unwrap(), Server::new(vec![stream("Well met, my friend.")]));
    let file = folder.path().join("greeting.txt");
    std::fs::write(
        &file,
        "> hello\nreference: Good day.\nReference: well met, old friend\n> hi\n> hey\nreference: Begone!\n",
    )
    .unwrap();
    let test = ["game", "test", "plain", file.to_str().unwrap(), "--llm-url", &server.url];
    let report: Value = serde_json::from_str(&run(&[&test[..], &["--json"]].concat(), &[], "").1).unwrap();
    assert_eq!([&report["rouge_l"], &report["transcripts"][0]["rouge_l"]], [0.375; 2]);
    let asked = server.requests().len();
    assert!(run(&test[..4], &[], "").1.contains("ROUGE-L against the reference replies: 0."));
    assert_eq!(server.requests().len(), asked);
}
