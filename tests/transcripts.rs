//! Plays every conversation in `tests/transcripts/`, each on a new memory file.
//!
//! | Line | Meaning |
//! |---|---|
//! | `== title` | Starts a conversation with an empty memory |
//! | `you> text` | The player speaks |
//! | `wub> text` | The reply is exactly this |
//! | `FIELD is text` | That field of the response is exactly this; a list is joined with ` / ` |
//! | `FIELD has text`, `FIELD lacks text` | It holds these words, or does not, in any letter case |
//! | `FIELD is empty` | It is an empty string or list |
//! | `/new`, `/restart` | The conversation ends; the engine is closed and opened again |
//! | `/as NPC PLAYER` | Another pair speaks from here on |
//! | `sees> text`, `hears> SPEAKER: text` | The character sees or overhears something |
//! | `reacts> text` | It sees something, and may speak |
//! | `/why`, `/undo`, `/expect` | That request; the fields that follow are those of its response |
//! | `/share NPC`, `/forget [TURN]`, `/save`, `/load` | Likewise. After `/save`, `snapshot` is all that is stored |
//! | `/time TIME`, `/context JSON` | The game's clock from here on; the situation of the next line |
//! | `/talks NPC OTHER`, `/gossip NPC`, `/capacity TURNS` | A setting, from here on |
//! | `# note` | A comment |
#![cfg(feature = "sqlite")]

use std::fs;
use std::path::Path;

use listener::{Engine, Settings};
use serde_json::{Value, json};

struct Player {
    settings: Settings,
    engine: Engine,
    pair: (String, String),
    last: Value,
    /// Further fields for the next line.
    next: Value,
    snapshot: Value,
}

impl Player {
    fn new(file: &Path) -> Self {
        let settings = Settings::new().memory_file(file);
        Self {
            engine: Engine::open(&settings).unwrap(),
            settings,
            pair: ("wub".into(), "fred".into()),
            last: Value::Null,
            next: json!({}),
            snapshot: Value::Null,
        }
    }

    fn call(&mut self, op: &str, mut fields: Value) -> Result<(), String> {
        fields["op"] = json!(op);
        if op != "load" {
            (fields["npc"], fields["player"]) = (json!(self.pair.0), json!(self.pair.1));
        }
        if fields.get("text").is_some() {
            fields.as_object_mut().unwrap().append(self.next.as_object_mut().unwrap());
        }
        self.last = serde_json::from_str(&self.engine.respond(fields.to_string())).unwrap();
        self.last.get("error").map_or(Ok(()), |error| Err(error.to_string()))
    }

    fn reopen(&mut self, settings: Settings) -> Result<(), String> {
        self.engine = Engine::open(&settings).map_err(|error| error.message)?;
        self.settings = settings;
        Ok(())
    }

    fn step(&mut self, line: &str) -> Result<(), String> {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        let two = |mark| rest.split_once(mark).ok_or(format!("{word} needs two things"));
        let number = || rest.parse::<usize>().map_err(|error| error.to_string());
        let settings = self.settings.clone();
        match word {
            "you>" => self.call("say", json!({ "text": rest }))?,
            "sees>" => self.call("observe", json!({ "text": rest }))?,
            "reacts>" => self.call("react", json!({ "text": rest }))?,
            "hears>" => self.call("observe", json!({ "speaker": two(": ")?.0, "text": two(": ")?.1 }))?,
            "wub>" => return self.check("reply", "is", rest),
            "/new" => self.call("end", json!({}))?,
            "/why" | "/undo" | "/expect" => self.call(&word[1..], json!({}))?,
            "/share" => self.call("share", json!({ "to": rest }))?,
            "/forget" => self.call("forget", if rest.is_empty() { json!({}) } else { json!({ "turn": number()? }) })?,
            "/save" => {
                self.call("save", json!({}))?;
                self.snapshot = self.last.clone();
            }
            "/load" => self.call("load", self.snapshot.clone())?,
            "/time" => self.next["time"] = json!(rest),
            "/context" => self.next["context"] = serde_json::from_str(rest).map_err(|error| error.to_string())?,
            "/restart" => self.reopen(settings)?,
            "/talks" => self.reopen(settings.talks_to(two(" ")?.0, two(" ")?.1))?,
            "/gossip" => self.reopen(settings.gossip(rest))?,
            "/capacity" => self.reopen(settings.capacity(number()?))?,
            "/as" => {
                self.pair = rest.split_once(' ').map(|(a, b)| (a.into(), b.into())).ok_or("/as needs two names")?
            }
            field => {
                let (test, wanted) = rest.split_once(' ').ok_or("not a line of a transcript")?;
                return self.check(field, test, wanted);
            }
        }
        Ok(())
    }

    fn check(&self, field: &str, test: &str, wanted: &str) -> Result<(), String> {
        let found = text(self.last.get(field).ok_or_else(|| format!("there is no `{field}` in {}", self.last))?);
        let holds = found.to_lowercase().contains(&wanted.to_lowercase());
        let passed = match test {
            "is" => found == if wanted == "empty" { "" } else { wanted },
            "has" => holds,
            "lacks" => !holds,
            _ => return Err(format!("`{test}` is not is, has or lacks")),
        };
        if passed { Ok(()) } else { Err(format!("got `{found}`")) }
    }
}

fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(text).collect::<Vec<_>>().join(" / "),
        other => other.to_string(),
    }
}

#[test]
fn every_transcript_plays_as_written() {
    let folder = tempfile::tempdir().unwrap();
    let (mut failures, mut conversations) = (Vec::new(), 0);
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/transcripts")).unwrap() {
        let path = file.unwrap().path();
        let mut player = None;
        for (number, line) in (1..).zip(fs::read_to_string(&path).unwrap().lines().map(str::trim)) {
            if line.starts_with("==") {
                conversations += 1;
                player = Some(Player::new(&folder.path().join(format!("{conversations}.db"))));
            } else if !line.is_empty() && !line.starts_with('#') {
                let outcome = player
                    .as_mut()
                    .ok_or("a transcript starts with `== title`".into())
                    .and_then(|player| player.step(line));
                failures.extend(
                    outcome
                        .err()
                        .map(|fault| format!("{}:{number}: `{line}` {fault}", path.file_name().unwrap().display())),
                );
            }
        }
    }
    assert!(conversations > 0, "no transcript was found");
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}
