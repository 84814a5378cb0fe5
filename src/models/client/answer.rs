//! Reads a completion: a stream of server-sent events, or one JSON object from a server that does not stream.

use std::io::{self, BufRead};
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::Value;

const NOT_A_COMPLETION: &str = "answered with something that is not a chat completion";
const CUT_OFF: &str = "broke off its answer";

pub(super) enum Flaw {
    Io(io::Error),
    Shape(&'static str),
    /// The server's own message.
    Reported(String),
}

impl From<io::Error> for Flaw {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

#[derive(Default)]
struct Completion {
    text: String,
    finish: Option<String>,
}

/// The message of an error object, in the shapes that servers use.
pub(super) fn error(json: &Value) -> Option<String> {
    let error = json.get("error").filter(|error| !error.is_null())?;
    Some(error.get("message").unwrap_or(error).as_str().unwrap_or_default().to_owned())
}

impl Completion {
    /// Takes in a chunk or a whole completion. A chunk may have no choices, as one that gives only the usage does.
    fn add(&mut self, json: &str) -> Result<(), Flaw> {
        let json: Value = serde_json::from_str(json)
            .map_err(|it| Flaw::Shape(if it.is_eof() { CUT_OFF } else { NOT_A_COMPLETION }))?;
        if let Some(message) = error(&json) {
            return Err(Flaw::Reported(message));
        }
        let choice = &json["choices"][0];
        for content in [&choice["delta"]["content"], &choice["message"]["content"]] {
            let parts = content.as_array().into_iter().flatten().map(|part| &part["text"]);
            self.text.extend(parts.chain([content]).filter_map(Value::as_str));
        }
        self.finish = choice["finish_reason"].as_str().map(Into::into).or(self.finish.take());
        Ok(())
    }

    /// An answer that ran out of tokens keeps only its whole sentences.
    fn text(mut self) -> Result<String, Flaw> {
        match self.finish.as_deref() {
            Some("content_filter") => Err(Flaw::Shape("withheld its answer")),
            Some("length") if self.text.trim().is_empty() => Err(Flaw::Shape("ran out of tokens before it answered")),
            _ if self.text.trim().is_empty() => Err(Flaw::Shape("answered with no text")),
            Some("length") => {
                self.text.truncate(self.text.rfind(['.', '?', '!']).map_or(0, |at| at + 1));
                Ok(self.text)
            }
            _ => Ok(self.text),
        }
    }
}

pub(super) fn read(mut body: impl BufRead, abandoned: &AtomicBool) -> Result<String, Flaw> {
    let (mut completion, mut bytes) = (Completion::default(), Vec::new());
    let (mut data, mut has_events) = (String::new(), false);
    while !abandoned.load(Ordering::Relaxed) {
        bytes.clear();
        let is_end = body.read_until(b'\n', &mut bytes)? == 0;
        let line = String::from_utf8_lossy(&bytes);
        let line = line.trim_start_matches('\u{feff}').trim();
        if !has_events && line.starts_with('{') {
            let mut whole = line.as_bytes().to_vec();
            body.read_to_end(&mut whole)?;
            completion.add(&String::from_utf8_lossy(&whole))?;
            return completion.text();
        }
        match line.strip_prefix("data:").map(str::trim_start) {
            Some("[DONE]") if data.is_empty() => return completion.text(),
            Some(part) => {
                has_events = true;
                data += part;
                // An event may span lines, and some servers leave no blank line between two.
                if data.is_empty() || serde_json::from_str::<serde::de::IgnoredAny>(&data).is_ok() {
                    let event = std::mem::take(&mut data);
                    (!event.is_empty()).then(|| completion.add(&event)).transpose()?;
                }
            }
            None if line.is_empty() && !data.is_empty() => completion.add(&std::mem::take(&mut data))?,
            None => {}
        }
        if is_end {
            break;
        }
    }
    match completion.finish {
        Some(_) => completion.text(),
        None => Err(Flaw::Shape(if has_events { CUT_OFF } else { NOT_A_COMPLETION })),
    }
}
