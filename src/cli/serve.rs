//! `listener serve`: the protocol over HTTP, and the web page.

use std::env::{self, VarError};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use clap::parser::ValueSource;
use clap::{ArgAction, ArgMatches, value_parser};
use serde_json::json;

use super::Failure;
use super::opening::Opening;
use crate::authoring::Folder;
use crate::server::{self, Games, Log, Options, Origins, Tokens};

const TOKEN: &str = "LISTENER_TOKEN";
/// It signs players' tokens, so any player can try guesses at it without asking the server.
const SHORTEST_TOKEN: usize = 16;

/// Serve the protocol over HTTP, and the web page
#[derive(clap::Args)]
#[command(
    mut_arg("game", |game| game.action(ArgAction::Append).help(
        "A built-in game, or a folder with a game.yaml or game.json. May be repeated; the first is the default"
    )),
    after_help = "With LISTENER_TOKEN set, requests to /v1 need it as a bearer token.\n\nExample:\n  listener serve --game plain\n  curl localhost:5478/v1/say -d '{\"npc\": \"wub\", \"player\": \"fred\", \"text\": \"I like dogs.\"}'"
)]
pub(super) struct Arguments {
    /// The port, or 0 for any that is free
    #[arg(long, value_name = "N", default_value_t = 5478)]
    port: u16,
    /// The address to listen on. Any but loopback needs LISTENER_TOKEN
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1", value_parser = address)]
    host: IpAddr,
    // This comes before `opening`, which takes the first of them for itself.
    #[command(flatten)]
    games: NamedGames,
    #[command(flatten)]
    opening: Opening,
    /// A name that clients reach the server by, besides localhost and its address. May be repeated
    #[arg(long, value_name = "NAME", value_parser = server::host_name)]
    allow_host: Vec<String>,
    /// Another site whose pages may call the server, such as `https://game.example.com`. May be repeated
    #[arg(long, value_name = "ORIGIN", value_parser = server::origin)]
    allow_origin: Vec<String>,
    /// How many requests may be in hand at once. Further ones get status 503
    #[arg(long, value_name = "N", default_value_t = 1024, value_parser = value_parser!(u32).range(1..))]
    max_requests: u32,
    /// How long a client has to send a request's headers, and again its body
    #[arg(long, value_name = "SECONDS", default_value_t = 30, value_parser = value_parser!(u32).range(1..))]
    read_timeout: u32,
    /// How many pairs of a character and a player stay loaded, in each game
    #[arg(long, value_name = "N", default_value_t = 1024, value_parser = value_parser!(u32).range(1..))]
    resident_pairs: u32,
}

/// Every `--game` that was given.
struct NamedGames(Vec<String>);

impl clap::FromArgMatches for NamedGames {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given =
            matches.get_many("game").filter(|_| matches.value_source("game") != Some(ValueSource::DefaultValue));
        Ok(Self(given.into_iter().flatten().cloned().collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|games| *self = games)
    }
}

impl clap::Args for NamedGames {
    fn augment_args(command: clap::Command) -> clap::Command {
        command
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        command
    }
}

fn address(text: &str) -> Result<IpAddr, &'static str> {
    if text.eq_ignore_ascii_case("localhost") {
        return Ok(Ipv4Addr::LOCALHOST.into());
    }
    text.trim_matches(['[', ']']).parse().map_err(|_| "expected an IP address such as 0.0.0.0, with no port")
}

/// Space around it is dropped, since a token from a file tends to end in a line break.
fn tokens() -> Result<Option<Tokens>, Failure> {
    match env::var(TOKEN).as_deref().map(str::trim) {
        Err(VarError::NotPresent) => Ok(None),
        Ok("") => Err(format!("{TOKEN} is set but empty; give it a value, or unset it").into()),
        Ok(token) if token.chars().all(|c| c.is_ascii_graphic() || c == ' ') => match token.len() {
            SHORTEST_TOKEN.. => Ok(Some(Tokens::new(token))),
            _ => Err(format!(
                "{TOKEN} is too short to be safe; give it at least {SHORTEST_TOKEN} characters, as `openssl rand -hex 16` does"
            )
            .into()),
        },
        _ => Err(format!("{TOKEN} goes in an HTTP header, so it must be printable ASCII").into()),
    }
}

fn open(mut opening: Opening, NamedGames(named): NamedGames) -> Result<Games, Failure> {
    if named.len() > 1 && opening.names_a_memory() {
        return Err("a memory holds one game, so with several --game leave --memory out, or make it :memory:".into());
    }
    let others = if named.is_empty() && !opening.names_a_memory() { Folder::builtin_names() } else { Vec::new() };
    let mut engines = vec![opening.open()?];
    for game in named.iter().skip(1) {
        engines.push(opening.for_game(game).open()?);
    }
    Ok(Games::new(engines, &others, move |game| opening.for_game(game).open().map_err(|failure| failure.to_string()))?)
}

pub(super) fn run(arguments: Arguments) -> Result<(), Failure> {
    let Arguments { host, mut opening, .. } = arguments;
    let (tokens, origins) = (tokens()?, Origins { origins: arguments.allow_origin, hosts: arguments.allow_host });
    if tokens.is_none() && !host.to_canonical().is_loopback() {
        return Err(
            format!("other machines can reach {host}, so set {TOKEN} to a secret that callers must send").into()
        );
    }
    if tokens.is_none() && origins.has_wildcard() {
        return Err(format!("`*` lets any web page call the server, so set {TOKEN}, or name what is allowed").into());
    }
    let log = Log::to(std::io::stderr())?;
    let warnings = log.clone();
    opening.llm.warn = Some(Arc::new(move |warning| warnings.error("model", json!({ "message": warning }))));
    opening.resident_pairs = Some(arguments.resident_pairs as usize);
    let options = Options {
        address: SocketAddr::new(host, arguments.port),
        hears: opening.local_models.hears(),
        games: open(opening, arguments.games)?,
        tokens,
        origins,
        most_requests: arguments.max_requests as usize,
        read_timeout: Duration::from_secs(arguments.read_timeout.into()),
    };
    Ok(server::serve(options, &log)?)
}
