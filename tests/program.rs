//! The `listener` program as users run it: piped chat, the protocol, and memory files.
#![cfg(feature = "cli")]

use std::ffi::OsStr;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

struct Run {
    status: Option<i32>,
    out: String,
    errors: String,
}

fn start(arguments: &[&str], memory: impl AsRef<OsStr>) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_listener"));
    command.args(arguments).arg("--memory").arg(memory);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn run(arguments: &[&str], memory: impl AsRef<OsStr>, input: impl Into<Vec<u8>>) -> Run {
    let mut child = start(arguments, memory);
    let (mut pipe, input) = (child.stdin.take().unwrap(), input.into());
    // A run that refuses its memory file never reads its input.
    let writer = std::thread::spawn(move || pipe.write_all(&input).ok());
    let output = child.wait_with_output().unwrap();
    writer.join().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code(), out: text(output.stdout), errors: text(output.stderr) }
}

fn say(text: &str) -> Value {
    json!({ "op": "say", "npc": "wub", "player": "fred", "text": text })
}

fn rpc(memory: impl AsRef<OsStr>, requests: &[Value]) -> Vec<Value> {
    let input: String = requests.iter().map(|request| format!("{request}\n")).collect();
    run(&["rpc"], memory, input).out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_character_is_reminded_across_two_runs() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("wub.db");
    assert_eq!(run(&[], &file, "Bill Gates authors software. Bill Gates is rich.\n").status, Some(0));
    let second =
        run(&["chat"], &file, "Richard Stallman writes software.\n/why\n/memory gates is\n/quit\nunheard\n").out;
    assert!(second.starts_with("wub> Is Richard Stallman rich?\n"), "{second}");
    assert!(second.contains("Reminded of turn 1: Bill Gates authors software. Bill Gates is rich."), "{second}");
    assert!(second.ends_with("     1  Bill Gates is rich.\n"), "{second}");
}

#[test]
fn piped_chat_reads_files_as_people_save_them() {
    let text = "Léon is a thief.\r\n\r\nWho is a thief?";
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1: Vec<u8> = text.chars().map(|c| c as u8).collect();
    let clean = run(&[], ":memory:", text.replace('\r', "")).out;
    assert!(clean.ends_with("wub> Léon is a thief.\n") && clean.lines().count() == 2, "{clean}");
    for bytes in
        [text.into(), format!("\u{feff}{text}").into_bytes(), utf16, latin1, text.replace('\n', "").into_bytes()]
    {
        assert_eq!(run(&[], ":memory:", bytes).out, clean);
    }
}

#[test]
fn an_overlong_line_in_a_pipe_is_reported_and_the_rest_are_heard() {
    let chat = run(&[], ":memory:", format!("{}\nI own a mule.\n", "a".repeat(16_001)));
    assert!(
        chat.errors.starts_with("error: line 1: the line has 16001 characters, and the limit is 16000\n"),
        "{}",
        chat.errors
    );
    assert_eq!((chat.status, chat.out.lines().count()), (Some(1), 1));
}

#[test]
fn a_refused_request_changes_nothing_and_the_process_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("wub.db");
    rpc(&file, &[say("I own a mule.")]);
    let before = fs::read(&file).unwrap();
    let with = |field: &str, value: Value| {
        let mut request = say("Hello.");
        request[field] = value;
        request.to_string().into_bytes()
    };
    let requests = [
        (with("text", json!(" ")), "empty_text", "`text` is empty"),
        (with("text", json!("é".repeat(16_001))), "too_long", "16001 characters"),
        (vec![b'x'; 3 << 20], "too_long", "longer than"),
        (b"{\"op\": \"say\", \"text\": \"\xff\"}".to_vec(), "bad_request", "not valid UTF-8"),
        (b"{\"op\": ".to_vec(), "bad_request", "not valid JSON"),
        (b"[1]".to_vec(), "bad_request", "JSON object"),
        (with("player", json!(7)), "bad_request", "`player`: invalid type"),
        (b"{\"op\": \"end\"}".to_vec(), "bad_request", "missing field `npc`"),
        (with("time", json!("noonish")), "bad_time", "1925-03-10T18:00:00"),
        (with("op", json!("sing")), "unknown_op", "`sing`"),
        (with("confidental", json!(true)), "bad_request", "did you mean `confidential`?"),
        (with("trun", json!(1)), "bad_request", "`say` has no field `trun`"),
    ];
    let input: Vec<u8> = requests.iter().flat_map(|(request, ..)| request.iter().chain(b"\n")).copied().collect();
    let served = run(&["rpc"], &file, input);
    assert_eq!((served.status, served.out.lines().count()), (Some(0), requests.len()));
    for (line, (_, code, cause)) in served.out.lines().zip(requests) {
        let error = &serde_json::from_str::<Value>(line).unwrap()["error"];
        assert!(error["code"] == code && error["message"].as_str().unwrap().contains(cause), "{line}");
    }
    assert_eq!(fs::read(&file).unwrap(), before);
}

#[test]
fn ids_are_echoed_times_carry_on_and_a_retry_is_applied_once() {
    let mut first = say("I own a mule.");
    (first["id"], first["retry_key"], first["time"]) = (json!([1]), json!("a"), json!("1925-03-10T18:00:00"));
    let history = json!({ "op": "history", "npc": "wub", "player": "fred" });
    let responses = rpc(":memory:", &[first.clone(), first, say("Do I own a mule?"), history]);
    assert_eq!((&responses[0]["id"], &responses[0]), (&json!([1]), &responses[1]));
    assert_eq!((&responses[2]["turn"], &responses[2]["answer"]), (&json!(2), &json!(["yes"])));
    assert_eq!(responses[3]["turns"][1]["time"], "1925-03-10T18:00:00");
}

fn refusal(memory: &Path) -> String {
    let before = fs::read(memory).ok();
    let chat = run(&[], memory, "Hello.\n");
    assert_eq!((chat.status, chat.out.as_str(), fs::read(memory).ok()), (Some(1), "", before));
    chat.errors
}

#[test]
fn a_file_that_is_not_ours_is_refused_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("notes.txt"), "my notes").unwrap();
    assert!(refusal(&path("notes.txt")).contains("notes.txt as a memory file: Listener did not write it"));
    assert!(refusal(&path("notes.txt/wub.db")).contains("cannot write in the folder"));
    assert!(refusal(folder.path()).contains("it is a folder"));

    rpc(path("ours.db"), &[say("Hello.")]);
    let patched = |name, at: usize, byte| {
        let mut bytes = fs::read(path("ours.db")).unwrap();
        bytes[at] = byte;
        fs::write(path(name), bytes).unwrap();
        refusal(&path(name))
    };
    assert!(patched("theirs.db", 68, 0).contains("Listener did not write it"));
    assert!(patched("newer.db", 63, 9).contains("format version 9"));
}

#[test]
fn what_was_answered_survives_a_kill_and_is_seen_by_another_process() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("wub.db");
    let mut child = start(&["rpc"], &file);
    let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut call = |text| {
        writeln!(input, "{}", say(text)).unwrap();
        serde_json::from_str::<Value>(&output.next().unwrap().unwrap()).unwrap()
    };
    call("I own a mule.");
    rpc(&file, &[say("Maud owns a cart.")]);
    assert_eq!(call("Who owns a cart?")["answer"], json!(["Maud"]));
    call("The mule is lame.");
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(rpc(&file, &[say("Is my mule lame?")])[0]["answer"], json!(["yes"]));
}

#[test]
fn two_stories_in_english_can_be_matched() {
    let folder = tempfile::tempdir().unwrap();
    let (base, target) = (folder.path().join("base.txt"), folder.path().join("target.TXT"));
    fs::write(&base, "Maud repairs\r\nclocks. Maud is patient.").unwrap();
    fs::write(&target, "Piers fixes clocks.").unwrap();
    let output =
        Command::new(env!("CARGO_BIN_EXE_listener")).arg("match").args([base, target]).arg("--json").output().unwrap();
    let result: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(result["mappings"][0]["inferences"][0]["form"], "(patient.a Piers)");
}
