//! Lines spoken by espeak-ng, and heard by whisper-tiny.

use std::process::Command;

use base64::Engine as _;
use listener::Transcriber;
use listener::models::local::SpeechModel;
use serde_json::{Value, json};

use super::{listener, run};

const MODEL: &str = "openai/whisper-tiny";
const LINE: &str = "I like dogs and I live in London.";

/// Written to a pipe, so its header has no true length.
fn spoken() -> Vec<u8> {
    Command::new("espeak-ng").args(["-v", "en-us", "-s", "140", "--stdout", LINE]).output().unwrap().stdout
}

/// `line.wav` has the spoken line.
fn sox(arguments: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("line.wav"), spoken()).unwrap();
    let made = Command::new("sox").arg("-R").args(arguments.split(' ')).current_dir(&folder).output().unwrap();
    assert!(made.status.success(), "sox {arguments}");
    std::fs::read(folder.path().join("out.wav")).unwrap()
}

#[test]
#[ignore = "downloads a model, and needs espeak-ng and sox"]
fn a_spoken_line_is_heard_and_remembered() {
    // This is longer than a request without audio may be.
    let audio = base64::prelude::BASE64_STANDARD.encode(sox("line.wav -r 48000 -c 2 -b 24 out.wav pad 0 1"));
    let requests = [("audio", &audio[..]), ("text", "Where do I live?")]
        .map(|(field, value)| json!({ "op": "say", "npc": "wub", "player": "fred", field: value }).to_string());
    let (_, output, errors) = run(listener("rpc").args(["--speech-model", MODEL]), &requests.join("\n"));
    let turns: Vec<Value> = output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(turns.len(), 2, "{errors}");
    assert_eq!(turns[0]["heard"], LINE);
    assert_eq!(turns[0]["learned"], json!(["You like dogs.", "You live in London."]));
    assert_eq!(turns[1]["answer"], json!(["London"]));
}

#[test]
#[ignore = "downloads a model, and needs espeak-ng"]
fn a_chat_takes_a_file() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("my line.wav"), spoken()).unwrap();
    let mut chat = listener("chat");
    chat.args(["--speech-model", MODEL]).current_dir(&folder);
    let (_, replies, notes) = run(&mut chat, "/wav 'my line.wav'\n/wav gone.wav\nWhat do I like?\n");
    assert!(notes.contains(&format!("heard: {LINE}\n")) && notes.contains("line 2: cannot read gone.wav"), "{notes}");
    assert!(replies.lines().nth(1).unwrap().contains("dogs"), "{replies}");
}

#[test]
#[ignore = "downloads a model, and needs espeak-ng and sox"]
fn no_line_is_made_up_for_what_is_not_speech() {
    let model = SpeechModel::load(MODEL).unwrap();
    for (sound, outcome) in [
        ("trim 0 2", Err("the audio is silent")),
        ("trim 0 0", Err("the audio is silent")),
        ("synth 31 sine 440", Err("the audio lasts 31 seconds, and the limit is 30")),
        ("synth 2 whitenoise", Ok("")),
        ("synth 0.02 whitenoise pad 1 1", Ok("")),
        ("synth 0.3 sine 800 pad 0.3 0.3 repeat 3", Ok("")),
        ("synth 3 pinknoise tremolo 4 90", Ok("")),
    ] {
        let heard = model.transcribe(&sox(&format!("-n -r 16000 out.wav {sound}"))).map_err(|error| error.to_string());
        assert_eq!(heard.as_deref().map_err(String::as_str), outcome, "{sound}");
    }
}
