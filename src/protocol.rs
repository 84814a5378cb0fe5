//! The engine's requests and responses as JSON. `docs/protocol.md` lists them.

use base64::Engine as _;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::engine::{Engine, Error, ErrorCode, Observe};

/// The most bytes in a request. The longest text, with every character escaped, takes a fifth of this.
#[cfg(feature = "cli")]
pub(crate) const MAX_REQUEST: usize = 1 << 20;
/// The most bytes in a request that holds a snapshot, or audio on standard input.
#[cfg(feature = "cli")]
pub(crate) const MAX_LOAD: usize = 1 << 30;

pub(crate) const OPS: &str = "say, observe, react, announce, gather, end, why, history, recall, expect, share, forget, undo, save, load, set, get, game, parse, compare";

/// The ops that change what is stored, with their fields. The others ignore a field that they do not have.
const CHANGING: [(&str, &[&str]); 10] = [
    ("say", &["npc", "player", "text", "audio", "time", "retry_key", "context", "confidential", "aside"]),
    ("observe", &["npc", "player", "text", "speaker", "time", "retry_key", "context", "confidential"]),
    ("react", &["npc", "player", "text", "speaker", "event", "time", "retry_key", "context", "confidential"]),
    ("announce", &["player", "text", "npcs", "time", "retry_key"]),
    ("end", &["npc", "player"]),
    ("share", &["npc", "player", "to"]),
    ("forget", &["npc", "player", "turn"]),
    ("undo", &["npc", "player"]),
    ("load", &["snapshot"]),
    ("set", &["fact", "value", "npc", "player"]),
];
/// The fields that only the other ops have, and the server.
const OTHER_FIELDS: [&str; 6] = ["limit", "previous", "base", "target", "game", "seconds"];

#[derive(Deserialize)]
struct Pair {
    npc: String,
    player: String,
}

#[derive(Deserialize)]
struct Occasion {
    speaker: Option<String>,
    event: Option<String>,
}

fn observation(fields: Map<String, Value>) -> Result<Observe, Error> {
    let Occasion { speaker, event } = typed(fields.clone())?;
    Ok(Observe { line: typed(fields)?, speaker, event })
}

/// How many turns `recall` finds, unless it is told.
const RECALLED: usize = 10;

#[derive(Deserialize)]
struct Recall {
    npc: String,
    player: String,
    text: String,
    limit: Option<usize>,
}

/// Takes base64 with its padding or without.
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

#[derive(Deserialize)]
struct Share {
    npc: String,
    player: String,
    to: String,
}

#[derive(Deserialize)]
struct Forget {
    /// Only an announcement is forgotten with none.
    npc: Option<String>,
    player: String,
    /// Null is refused, so that a number which the host has lost does not erase a whole history.
    #[serde(default, deserialize_with = "present")]
    turn: Option<u64>,
}

fn present<'de, D: serde::Deserializer<'de>>(value: D) -> Result<Option<u64>, D::Error> {
    u64::deserialize(value).map(Some)
}

#[derive(Deserialize)]
struct Player {
    player: String,
}

#[derive(Deserialize)]
struct Load {
    snapshot: String,
}

#[derive(Deserialize)]
struct Fact {
    fact: String,
    player: Option<String>,
    npc: Option<String>,
}

#[derive(Deserialize)]
struct Parse {
    text: String,
    previous: Option<String>,
}

#[derive(Deserialize)]
struct Compare {
    base: String,
    target: String,
}

impl Engine {
    /// Carries out one request of the JSON protocol, and returns the response as one line. A refused request gets
    /// `{"error": {"code": ..., "message": ...}}` and changes nothing.
    pub fn respond(&self, request: impl AsRef<[u8]>) -> String {
        let mut id = None;
        let outcome = read(request.as_ref()).and_then(|mut fields| {
            id = fields.remove("id");
            self.dispatch(fields)
        });
        let mut response = outcome.unwrap_or_else(|error| refusal(&error));
        if let (Some(id), Value::Object(fields)) = (id, &mut response) {
            fields.insert("id".into(), id);
        }
        response.to_string()
    }

    /// `say`, with a WAV file in place of `text`.
    fn say_aloud(&self, mut fields: Map<String, Value>) -> Result<Value, Error> {
        if fields.get("text").is_some_and(|text| !text.is_null()) {
            return Err(bad_request("give `text` or `audio`, not both".into()));
        }
        let fault = || bad_request("`audio` must be the bytes of a WAV file in base64".into());
        let Some(Value::String(mut audio)) = fields.remove("audio") else { return Err(fault()) };
        audio.retain(|c| !c.is_ascii_whitespace());
        let heard = self.transcribe(&BASE64.decode(audio).map_err(|_| fault())?)?;
        fields.insert("text".into(), heard.as_str().into());
        let mut turn = to_json(self.speak(&typed(fields)?))?;
        turn["heard"] = heard.into();
        Ok(turn)
    }

    pub(crate) fn dispatch(&self, fields: Map<String, Value>) -> Result<Value, Error> {
        let op = fields.get("op").and_then(Value::as_str).map(str::to_owned);
        let op = op.ok_or_else(|| bad_request(format!("the request needs an `op`, one of: {OPS}")))?;
        if let Some((_, known)) = CHANGING.iter().find(|(name, _)| *name == op) {
            check_fields(&op, known, &fields)?;
        }
        match op.as_str() {
            "say" if fields.get("audio").is_some_and(|audio| !audio.is_null()) => self.say_aloud(fields),
            "say" => to_json(self.speak(&typed(fields)?)),
            "recall" => typed(fields)
                .and_then(|it: Recall| self.recall(&it.npc, &it.player, &it.text, it.limit.unwrap_or(RECALLED)))
                .map(|memories| json!({ "memories": memories })),
            "observe" => self.observe(&observation(fields)?).map(|turn| json!({ "turn": turn })),
            "react" => to_json(self.react(&observation(fields)?)),
            "expect" => to_json(typed(fields).and_then(|Pair { npc, player }| self.expect(&npc, &player))),
            "share" => typed(fields)
                .and_then(|Share { npc, player, to }| self.share(&npc, &player, &to))
                .map(|turns| json!({ "shared": turns })),
            "forget" => match typed(fields)? {
                Forget { npc: Some(npc), player, turn } => to_json(self.forget(&npc, &player, turn)),
                Forget { player, turn: Some(turn), .. } => to_json(self.forget_announcement(&player, turn)),
                _ => Err(bad_request("missing field `npc`".into())),
            },
            "announce" => to_json(self.announce(&typed(fields)?)),
            "gather" => typed(fields)
                .and_then(|Player { player }| self.gather(&player))
                .map(|count| json!({ "characters": count })),
            "undo" => to_json(typed(fields).and_then(|Pair { npc, player }| self.undo(&npc, &player))),
            "save" => self.save().map(|snapshot| json!({ "snapshot": snapshot })),
            "load" => typed(fields).and_then(|Load { snapshot }| self.load(&snapshot)).map(|()| json!({})),
            "set" => {
                let value = fields.get("value").cloned().ok_or_else(|| bad_request("missing field `value`".into()))?;
                let Fact { fact, player, npc } = typed(fields)?;
                self.set(&fact, value, npc.as_deref(), player.as_deref()).map(|events| json!({ "events": events }))
            }
            "get" => typed(fields)
                .and_then(|Fact { fact, player, npc }| self.get(&fact, npc.as_deref(), player.as_deref()))
                .map(|value| json!({ "value": value })),
            "game" => {
                let mut game = json!(self.synopsis());
                if fields.contains_key("player") {
                    let Pair { npc, player } = typed(fields)?;
                    game["objectives"] = json!(self.objectives(&npc, &player)?);
                    game["facts"] = json!(self.facts(&npc, &player)?);
                    for (name, value) in json!(self.progress(&npc, &player)?).as_object().into_iter().flatten() {
                        game[name] = value.clone();
                    }
                }
                Ok(game)
            }
            "end" => typed(fields).and_then(|Pair { npc, player }| self.end(&npc, &player)).map(|()| json!({})),
            "why" => to_json(typed(fields).and_then(|Pair { npc, player }| self.why(&npc, &player))),
            "history" => typed(fields)
                .and_then(|Pair { npc, player }| self.history(&npc, &player))
                .map(|turns| json!({ "turns": turns })),
            "parse" => {
                to_json(typed(fields).and_then(|Parse { text, previous }| self.parse(&text, previous.as_deref())))
            }
            "compare" => to_json(typed(fields).and_then(|Compare { base, target }| self.compare(&base, &target))),
            other => {
                let shown: String = other.chars().take(40).collect();
                Err(Error::new(ErrorCode::UnknownOp, format!("there is no op `{shown}`; the ops are: {OPS}")))
            }
        }
    }
}

/// Refuses a field that an op does not have. Left out by a slip, an optional one would widen the op: to every player,
/// to a whole history, or to every hearer. Typed clients send null for other ops' fields, which is let through.
pub(crate) fn check_fields(op: &str, known: &[&str], fields: &Map<String, Value>) -> Result<(), Error> {
    let is_unset = |field: &str, value: &Value| {
        value.is_null() && CHANGING.iter().flat_map(|(_, fields)| *fields).chain(&OTHER_FIELDS).any(|it| *it == field)
    };
    let is_unknown = |field: &str, value| field != "op" && !known.contains(&field) && !is_unset(field, value);
    let Some((field, _)) = fields.iter().find(|(field, value)| is_unknown(field, value)) else { return Ok(()) };
    let shown: String = field.chars().take(40).collect();
    let advice = match known.iter().find(|known| strsim::osa_distance(&shown.to_lowercase(), known) <= 1) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("its fields are `{}`", known.join("`, `")),
    };
    Err(bad_request(format!("`{op}` has no field `{shown}`; {advice}")))
}

pub(crate) fn refusal(error: &Error) -> Value {
    json!({ "error": error })
}

fn bad_request(message: String) -> Error {
    Error::new(ErrorCode::BadRequest, message)
}

pub(crate) fn read(request: &[u8]) -> Result<Map<String, Value>, Error> {
    let text = std::str::from_utf8(request)
        .map_err(|error| bad_request(format!("the request is not valid UTF-8, at byte {}", error.valid_up_to() + 1)))?;
    match serde_json::from_str(text.trim_start_matches('\u{feff}')) {
        Ok(Value::Object(fields)) => Ok(fields),
        Ok(_) => Err(bad_request("the request must be a JSON object".into())),
        Err(error) => Err(bad_request(format!("the request is not valid JSON: {error}"))),
    }
}

pub(crate) fn typed<T: DeserializeOwned>(fields: Map<String, Value>) -> Result<T, Error> {
    serde_path_to_error::deserialize(Value::Object(fields)).map_err(|error| match error.path().iter().next() {
        Some(field) => bad_request(format!("`{field}`: {}", error.inner())),
        None => bad_request(error.inner().to_string()),
    })
}

fn to_json(outcome: Result<impl Serialize, Error>) -> Result<Value, Error> {
    outcome.map(|response| json!(response))
}
