//! One request to a server. No key, and no part of the URL but its host and port, gets into any message.

use std::io::{BufReader, Read};
use std::net::IpAddr;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, SystemTime};

use ureq::Agent;
use ureq::http::{HeaderValue, Uri, header};

use super::answer::{self, Flaw};

const ROUTE: &str = "/chat/completions";
/// The most bytes that are read of an answer and of an error, and the most characters shown of a server's message.
const LONGEST_ANSWER: u64 = 4 << 20;
const LONGEST_ERROR: u64 = 8 << 10;
const LONGEST_MESSAGE: usize = 160;
/// A server's message that has so many characters of a secret in a row is not shown.
const TELLING: usize = 6;

/// Why a request gave no text. Each cause follows the server's name in a sentence.
pub(super) enum Trouble {
    /// Worth another try, after the time that the server asks for, if it does.
    Passing(String, Option<Duration>),
    /// The server may not know one of the request's fields.
    Refused(String),
    Lasting(String),
    Late,
    Cancelled,
}

pub(super) struct Endpoint {
    /// The scheme, host and port.
    pub name: String,
    url: Uri,
    authorization: Option<HeaderValue>,
    secrets: Vec<String>,
    agent: Agent,
}

fn is_loopback(host: &str) -> bool {
    let host = host.trim_matches(['[', ']']).trim_end_matches('.').to_ascii_lowercase();
    let is_own = |address: IpAddr| address.to_canonical().is_loopback() || address.is_unspecified();
    host == "localhost" || host.ends_with(".localhost") || host.parse().is_ok_and(is_own)
}

impl Endpoint {
    pub fn new(url: &str, key: Option<&str>) -> Result<Self, &'static str> {
        const FAULTY: &str = "the language model's URL must be like http://127.0.0.1:8080/v1";
        let (base, query) = url.trim().split_once('?').unwrap_or((url.trim(), ""));
        let base = base.trim_end_matches('/').trim_end_matches(ROUTE);
        let url: Uri =
            format!("{base}{ROUTE}{}{query}", if query.is_empty() { "" } else { "?" }).parse().map_err(|_| FAULTY)?;
        let scheme = url.scheme_str().filter(|scheme| ["http", "https"].contains(scheme)).ok_or(FAULTY)?;
        let (authority, host) = url.authority().zip(url.host().filter(|host| !host.is_empty())).ok_or(FAULTY)?;
        let (user, place) = authority.as_str().rsplit_once('@').unwrap_or(("", authority.as_str()));
        // A password with a `/` in it would be read as a port, and the rest of it as a path.
        if (place != host && url.port().is_none()) || url.path().contains('@') && user.is_empty() && place != host {
            return Err(FAULTY);
        }

        let key = key.map(str::trim).filter(|key| !key.is_empty());
        let bearer = key.map(|key| HeaderValue::from_str(&format!("Bearer {key}"))).transpose();
        let mut authorization = bearer.map_err(|_| "the language model's key has a line break or control character")?;
        authorization.iter_mut().for_each(|value| value.set_sensitive(true));
        let values = query.split('&').map(|pair| pair.rsplit('=').next().unwrap_or_default());
        let secrets = key.into_iter().chain(user.split(':')).chain(values).filter(|it| !it.is_empty());

        let config = Agent::config_builder()
            .tls_config(crate::models::tls::config())
            .http_status_as_error(false)
            .max_redirects(0)
            .max_redirects_will_error(false)
            .user_agent(concat!("listener/", env!("CARGO_PKG_VERSION")));
        let agent = if is_loopback(host) { config.proxy(None) } else { config }.build().new_agent();
        let (name, secrets) = (format!("{scheme}://{place}"), secrets.map(Into::into).collect());
        Ok(Self { name, url, authorization, secrets, agent })
    }

    /// `left` bounds all of it, from looking up the host to the last byte.
    pub fn post(&self, body: &str, left: Duration, abandoned: &AtomicBool) -> Result<String, Trouble> {
        let mut request = self.agent.post(&self.url).config().timeout_global(Some(left)).build();
        if let Some(value) = &self.authorization {
            request = request.header(header::AUTHORIZATION, value);
        }
        let response = request.content_type("application/json").send(body).map_err(|error| self.trouble(error))?;
        let (head, body) = response.into_parts();
        if head.status.is_success() {
            return answer::read(BufReader::new(body.into_reader().take(LONGEST_ANSWER)), abandoned).map_err(|flaw| {
                match flaw {
                    Flaw::Io(error) => self.trouble(error.into()),
                    Flaw::Shape(fault) => Trouble::Lasting(fault.into()),
                    Flaw::Reported(message) => Trouble::Lasting(format!("reported an error{}", self.shown(&message))),
                }
            });
        }
        let mut text = Vec::new();
        drop(body.into_reader().take(LONGEST_ERROR).read_to_end(&mut text));
        let message = serde_json::from_slice(&text).ok().and_then(|json| answer::error(&json)).unwrap_or_default();
        let cause = |detail: &str| format!("answered {}{detail}", head.status);
        let after = head.headers.get(header::RETRY_AFTER).and_then(|value| retry_after(value.to_str().ok()?));
        Err(match head.status.as_u16() {
            300..400 => Trouble::Lasting(cause(", and redirects are not followed")),
            401 | 403 => Trouble::Lasting(cause("; check the key")),
            404 if message.is_empty() => Trouble::Lasting(cause("; the URL should end in /v1")),
            400 | 422 => Trouble::Refused(cause(&self.shown(&message))),
            408 | 429 | 500.. => Trouble::Passing(cause(&self.shown(&message)), after),
            _ => Trouble::Lasting(cause(&self.shown(&message))),
        })
    }

    fn trouble(&self, error: ureq::Error) -> Trouble {
        use std::io::ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset, TimedOut, UnexpectedEof};
        match error {
            ureq::Error::Timeout(_) => Trouble::Late,
            ureq::Error::Io(error) if error.kind() == TimedOut => Trouble::Late,
            ureq::Error::Io(error)
                if [BrokenPipe, ConnectionAborted, ConnectionReset, UnexpectedEof].contains(&error.kind()) =>
            {
                Trouble::Passing("closed the connection early".into(), None)
            }
            ureq::Error::Io(error) => Trouble::Lasting(format!("cannot be reached{}", self.shown(&error.to_string()))),
            error => Trouble::Lasting(format!("cannot be reached{}", self.shown(&error.to_string()))),
        }
    }

    /// Another's words, to follow ours, unless they repeat part of a secret.
    fn shown(&self, message: &str) -> String {
        let repeats = |secret: &String| {
            let (secret, length) = (secret.as_bytes(), secret.len().min(TELLING));
            message.as_bytes().windows(length).any(|run| secret.windows(length).any(|part| part == run))
        };
        if message.is_empty() || self.secrets.iter().any(repeats) {
            return String::new();
        }
        ": ".chars()
            .chain(message.chars().map(|c| if c.is_control() { ' ' } else { c }).take(LONGEST_MESSAGE))
            .collect()
    }
}

/// The header holds seconds or a date.
fn retry_after(value: &str) -> Option<Duration> {
    let seconds = value.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds
        .or_else(|| Some(httpdate::parse_http_date(value).ok()?.duration_since(SystemTime::now()).unwrap_or_default()))
}
