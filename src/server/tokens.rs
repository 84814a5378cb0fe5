//! The full token, and the players' tokens that are signed with it.
//!
//! A player's token is `lp1.CLAIMS.SIGNATURE`: JSON, and an HMAC-SHA256 of all that stands before it, both in URL-safe
//! base64. No server keeps a list of them, so any that has the same full token honours them.

use axum::http::header::AUTHORIZATION;
use axum::http::{HeaderMap, StatusCode};
use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use ring::hmac::{self, HMAC_SHA256, Key, Tag};
use serde::{Deserialize, Serialize};

use super::refusal::Refusal;

/// It holds the format's version.
const PREFIX: &str = "lp1.";

/// What a player's token says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Pass {
    pub player: String,
    pub game: String,
    /// In seconds of Unix time.
    pub expires: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Caller {
    /// It has the full token, or the server has none.
    Host,
    Player(Pass),
}

impl Caller {
    pub fn pass(&self) -> Option<&Pass> {
        if let Self::Player(pass) = self { Some(pass) } else { None }
    }
}

pub(crate) struct Tokens {
    /// Tokens are compared by their tags under this key, which takes the same time however much of one is right.
    comparing: Key,
    full: Tag,
    signing: Key,
}

fn unauthorized(message: &str) -> Refusal {
    Refusal::new(StatusCode::UNAUTHORIZED, "unauthorized", message)
}

impl Tokens {
    pub fn new(full: &str) -> Self {
        let root = Key::new(HMAC_SHA256, full.as_bytes());
        let key = |purpose: &str| Key::new(HMAC_SHA256, hmac::sign(&root, purpose.as_bytes()).as_ref());
        let comparing = key("listener: comparing");
        Self { full: hmac::sign(&comparing, full.as_bytes()), comparing, signing: key("listener: players") }
    }

    pub(super) fn issue(&self, pass: &Pass) -> String {
        let signed = format!("{PREFIX}{}", BASE64.encode(serde_json::json!(pass).to_string()));
        format!("{signed}.{}", BASE64.encode(hmac::sign(&self.signing, signed.as_bytes())))
    }

    fn read(&self, token: &str) -> Option<Pass> {
        let (signed, signature) = token.rsplit_once('.')?;
        hmac::verify(&self.signing, signed.as_bytes(), &BASE64.decode(signature).ok()?).ok()?;
        serde_json::from_slice(&BASE64.decode(signed.strip_prefix(PREFIX)?).ok()?).ok()
    }

    /// Who sent these headers, at `now` seconds of Unix time.
    pub(super) fn identify(&self, headers: &HeaderMap, now: i64) -> Result<Caller, Refusal> {
        let header = headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let Some((_, token)) = header.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")) else {
            return Err(unauthorized("the request needs the header `Authorization: Bearer TOKEN`"));
        };
        if hmac::verify(&self.comparing, token.trim().as_bytes(), self.full.as_ref()).is_ok() {
            return Ok(Caller::Host);
        }
        match self.read(token.trim()) {
            Some(pass) if now < pass.expires => Ok(Caller::Player(pass)),
            Some(_) => Err(unauthorized("the token has expired")),
            None => Err(unauthorized("the token is not valid")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn identify(full: &str, token: &str, now: i64) -> Result<Caller, String> {
        let headers = HeaderMap::from_iter([(AUTHORIZATION, format!("bearer {token}").parse().unwrap())]);
        Tokens::new(full).identify(&headers, now).map_err(|refusal| refusal.message)
    }

    fn pass(player: &str) -> Pass {
        Pass { player: player.into(), game: "plain".into(), expires: 100 }
    }

    #[test]
    fn a_token_holds_until_it_expires_wherever_the_full_token_is_the_same() {
        let token = Tokens::new("sesame").issue(&pass("Zoë. \"x\""));
        assert_eq!(identify("sesame", &token, 99), Ok(Caller::Player(pass("Zoë. \"x\""))));
        assert_eq!(identify("sesame", &token, 100), Err("the token has expired".into()));
        assert_eq!(identify("barley", &token, 99), Err("the token is not valid".into()));
    }

    #[test]
    fn a_token_that_is_changed_anywhere_or_cut_short_is_refused() {
        for token in [Tokens::new("sesame").issue(&pass("ann")), "sesame".into()] {
            assert!(identify("sesame", &token, 0).is_ok());
            for at in 0..token.len() {
                let other = if &token[at..=at] == "A" { "B" } else { "A" };
                assert!(identify("sesame", &[&token[..at], other, &token[at + 1..]].concat(), 0).is_err());
                assert!(identify("sesame", &token[..at], 0).is_err());
            }
        }
    }
}
