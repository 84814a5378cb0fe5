//! Carries out a request: the server's own ops here, and the protocol's by a game's engine. All of it may block.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::games::Game;
use super::refusal::{Refusal, reply};
use super::tokens::{Caller, Pass};
use super::{Options, player};
use crate::engine::check_name;
use crate::{ErrorCode, protocol};

/// How many seconds a player's token lasts, unless it is told: a day. And the most: a year.
const USUAL_LIFE: u32 = 24 * 60 * 60;
const LONGEST_LIFE: u32 = 365 * USUAL_LIFE;

#[derive(Deserialize)]
struct Token {
    player: String,
    seconds: Option<u32>,
}

/// Marks the response to a request that was read, with its game if it came to one.
#[derive(Clone)]
pub(super) struct Played(pub Option<String>);

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    protocol::OPS.split(", ").chain(["games", "token"])
}

pub(super) fn unknown(name: &str) -> Refusal {
    let (shown, known): (String, Vec<_>) = (name.chars().take(40).collect(), names().collect());
    Refusal::of(ErrorCode::UnknownOp, format!("there is no op `{shown}`; the ops are: {}", known.join(", ")))
}

pub(super) fn respond(options: &Options, caller: &Caller, op: &str, body: Vec<u8>) -> Response {
    let (mut id, mut played) = (None, None);
    let carry_out = || {
        let mut fields = if body.trim_ascii().is_empty() { Map::new() } else { protocol::read(&body)? };
        drop(body);
        id = fields.remove("id");
        fields.remove("op");
        if let Some(pass) = caller.pass() {
            fields = player::admit(pass, op, fields)?;
        }
        let game = match fields.remove("game").unwrap_or_default() {
            Value::Null => options.games.find(None)?,
            Value::String(name) => options.games.find(Some(&name))?,
            _ => return Err(Refusal::of(ErrorCode::BadRequest, "`game` must be a game's name")),
        };
        played = Some(game.name.clone());
        let mut response = match op {
            "games" => games(options, caller, game),
            "token" => token(options, game, fields)?,
            _ => {
                fields.insert("op".into(), op.into());
                options.games.engine(game)?.dispatch(fields)?
            }
        };
        if caller.pass().is_some() {
            player::censor(op, &mut response)?;
        }
        Ok(response)
    };
    let mut response = match carry_out() {
        Ok(response) => reply(StatusCode::OK, response, id),
        Err(refusal) => Refusal { id, is_discreet: caller.pass().is_some(), ..refusal }.into_response(),
    };
    response.extensions_mut().insert(Played(played));
    response
}

fn games(options: &Options, caller: &Caller, own: &Game) -> Value {
    let games = if caller.pass().is_some() { std::slice::from_ref(own) } else { options.games.all() };
    let listed: Vec<&Value> = games.iter().map(Game::listing).collect();
    json!({ "games": listed, "default": games[0].name, "player": caller.pass().map(|pass| &pass.player) })
}

fn token(options: &Options, game: &Game, fields: Map<String, Value>) -> Result<Value, Refusal> {
    let unsigned = "players' tokens are signed with the full token, so start the server with LISTENER_TOKEN set";
    let tokens = options.tokens.as_ref().ok_or_else(|| Refusal::forbidden(unsigned))?;
    protocol::check_fields("token", &["player", "seconds"], &fields)?;
    let Token { player, seconds } = protocol::typed(fields)?;
    check_name("player", &player)?;
    let seconds = seconds.unwrap_or(USUAL_LIFE);
    if !(1..=LONGEST_LIFE).contains(&seconds) {
        return Err(Refusal::of(ErrorCode::BadRequest, format!("`seconds` must be from 1 to {LONGEST_LIFE}")));
    }
    let expires = jiff::Timestamp::now().as_second() + i64::from(seconds);
    let pass = Pass { player, game: game.name.clone(), expires };
    Ok(json!({ "token": tokens.issue(&pass), "player": pass.player, "game": pass.game, "expires": expires }))
}
