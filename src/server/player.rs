//! What a player's token may ask, and what it is shown. An op or a field that is not named here is denied.

use serde_json::{Map, Value};

use super::refusal::Refusal;
use super::tokens::Pass;

struct Grant {
    op: &'static str,
    /// Besides `game` and `player`, which can only be the token's own.
    sends: &'static [&'static str],
    /// A field inside another, or inside each item of a list, is named by its path.
    sees: &'static [&'static str],
}

#[rustfmt::skip]
const GRANTS: [Grant; 5] = [
    Grant {
        op: "say",
        sends: &["npc", "text", "audio", "retry_key", "confidential", "aside"],
        // Not `answer`, which the character knew even where its script then kept it from saying so.
        sees: &[
            "turn", "reply", "source", "asked", "learned", "evidence", "emotion", "feelings.valence", "feelings.arousal",
            "feelings.shift", "state", "events", "options", "lines", "finished", "ended", "heard", "voiced",
        ],
    },
    Grant { op: "end", sends: &["npc"], sees: &[] },
    Grant {
        op: "history",
        sends: &["npc"],
        sees: &[
            "turns.turn", "turns.conversation", "turns.time", "turns.witness", "turns.text", "turns.reply",
            "turns.learned", "turns.outdated", "turns.emotion", "turns.valence", "turns.arousal",
        ],
    },
    Grant {
        op: "game",
        sends: &["npc"],
        sees: &[
            "name", "title", "description", "storyline", "npcs.id", "npcs.name", "npcs.description", "objectives.name",
            "objectives.text", "objectives.done", "state", "options", "finished", "conversation",
        ],
    },
    Grant { op: "games", sends: &[], sees: &["games.name", "games.title", "games.description", "default", "player"] },
];

/// What a player is shown of a turn in which the character spoke on something that it saw or overheard.
const OF_A_REACTION: [&str; 5] = ["turn", "conversation", "time", "witness", "reply"];
/// Keeps a player from using up the retry keys of the game's own requests, or being given their responses.
const KEY_PREFIX: &str = "player/";

fn grant(op: &str) -> Result<&'static Grant, Refusal> {
    let denied = || Refusal::forbidden(format!("a player's token may not call `{op}`"));
    GRANTS.iter().find(|grant| grant.op == op).ok_or_else(denied)
}

pub(super) fn check_op(op: &str) -> Result<(), Refusal> {
    grant(op).map(drop)
}

/// The request as it is to be carried out, in the token's game and for its player.
pub(super) fn admit(pass: &Pass, op: &str, mut fields: Map<String, Value>) -> Result<Map<String, Value>, Refusal> {
    let grant = grant(op)?;
    // Typed clients send null for whatever they leave unset.
    fields.retain(|_, value| !value.is_null());
    if fields.remove("player").is_some_and(|player| player != pass.player) {
        return Err(Refusal::forbidden(format!("this token is for the player `{}` alone", pass.player)));
    }
    if fields.remove("game").is_some_and(|game| !game.as_str().is_some_and(|it| it.eq_ignore_ascii_case(&pass.game))) {
        return Err(Refusal::forbidden(format!("this token is for the game `{}` alone", pass.game)));
    }
    if let Some(field) = fields.keys().find(|field| !grant.sends.contains(&field.as_str())) {
        let shown: String = field.chars().take(40).collect();
        return Err(Refusal::forbidden(format!("a player's token may not send `{shown}` with `{op}`")));
    }
    if let Some(Value::String(key)) = fields.get_mut("retry_key").filter(|key| **key != "") {
        key.insert_str(0, KEY_PREFIX);
    }
    if fields.contains_key("npc") {
        fields.insert("player".into(), pass.player.as_str().into());
    }
    fields.insert("game".into(), pass.game.as_str().into());
    Ok(fields)
}

/// Takes out of a response whatever a player is not to see.
pub(super) fn censor(op: &str, response: &mut Value) -> Result<(), Refusal> {
    if let Some(Value::Array(turns)) = response.get_mut("turns") {
        turns.retain(|turn| turn["witness"] == "told" || turn["reply"] != "");
        for turn in turns.iter_mut().filter(|turn| turn["witness"] != "told") {
            keep(turn, &OF_A_REACTION);
            turn["text"] = "".into();
            (turn["learned"], turn["outdated"]) = (Value::Array(Vec::new()), Value::Array(Vec::new()));
        }
    }
    keep(response, grant(op)?.sees);
    Ok(())
}

fn keep(value: &mut Value, paths: &[&str]) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| keep(item, paths)),
        Value::Object(fields) => fields.retain(|name, value| {
            let inner: Vec<&str> = paths.iter().filter_map(|path| path.strip_prefix(name)?.strip_prefix('.')).collect();
            keep(value, &inner);
            !inner.is_empty() || paths.contains(&name.as_str())
        }),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_field_that_is_not_named_is_withheld_at_any_depth() {
        let mut turn = json!({
            "reply": "Hm.", "novel": 1, "feelings": { "valence": 0.5, "trust": 0.1 }, "options": [{ "novel": 1 }, "Yes."],
        });
        censor("say", &mut turn).unwrap();
        assert_eq!(turn, json!({ "reply": "Hm.", "feelings": { "valence": 0.5 }, "options": [{}, "Yes."] }));
    }
}
