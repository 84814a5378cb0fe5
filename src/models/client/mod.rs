//! A client for OpenAI-style chat completions, as llama.cpp, Ollama and hosted services offer them.

mod answer;
mod endpoint;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::{Duration, Instant};

use endpoint::{Endpoint, Trouble};
use serde_json::{Value, json};

use crate::dialogue::llm::{ChatModel, ChatRequest, ModelError};
use crate::engine::{Error, ErrorCode};

const TIMEOUT: Duration = Duration::from_secs(20);
const LONGEST_TIMEOUT: Duration = Duration::from_secs(3600);
const RETRIES: u32 = 2;
/// The wait before the first retry. It doubles with each.
const BACKOFF: Duration = Duration::from_millis(200);
/// After so many failures in a row, the server is left alone for a while.
const FAILURES: u32 = 3;
const PAUSE: Duration = Duration::from_secs(30);
/// How soon a cancellation is noticed.
const GLANCE: Duration = Duration::from_millis(20);

/// A [`ChatModel`] behind an OpenAI-style server. Nothing is contacted until a turn needs it.
///
/// ```
/// use listener::llm::{Client, Llm};
///
/// let client = Client::builder("http://127.0.0.1:11434/v1").model("llama3.2").build()?;
/// let settings = listener::Settings::new().llm(Llm::new(client).on_warning(|warning| eprintln!("{warning}")));
/// # Ok::<(), listener::Error>(())
/// ```
pub struct Client {
    endpoint: Arc<Endpoint>,
    model: Option<String>,
    timeout: Duration,
    retries: u32,
    pause: (u32, Duration),
    health: Mutex<Health>,
}

/// How a [`Client`] is set up.
pub struct ClientBuilder {
    url: String,
    key: Option<String>,
    model: Option<String>,
    timeout: Duration,
    retries: u32,
    pause: (u32, Duration),
}

#[derive(Default)]
struct Health {
    failures: u32,
    paused_until: Option<Instant>,
}

impl ClientBuilder {
    /// The model's name, which a server that has only one does not need.
    pub fn model(self, name: impl Into<String>) -> Self {
        Self { model: Some(name.into()), ..self }
    }

    /// Sent as a bearer token, to this URL alone. It is never logged or stored.
    pub fn key(self, key: impl Into<String>) -> Self {
        Self { key: Some(key.into()), ..self }
    }

    /// The longest that one turn may wait, for all its requests and retries together: 20 seconds by default.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// How often a request is sent again if the server is busy or fails: twice by default.
    pub fn retries(self, retries: u32) -> Self {
        Self { retries, ..self }
    }

    /// After so many failures in a row, nothing is sent for so long: by default 3, and 30 seconds.
    pub fn pause(self, failures: u32, pause: Duration) -> Self {
        Self { pause: (failures, pause.min(LONGEST_TIMEOUT)), ..self }
    }

    /// The client.
    ///
    /// # Errors
    /// A URL that is not HTTP or HTTPS, a key that no header can hold, or a time-out of nothing or over an hour.
    pub fn build(self) -> Result<Client, Error> {
        let Self { url, key, model, timeout, retries, pause } = self;
        let refused = |message: &str| Error::new(ErrorCode::BadRequest, message);
        if timeout.is_zero() || timeout > LONGEST_TIMEOUT {
            return Err(refused("the language model's time-out must be more than 0 seconds, and at most 3600"));
        }
        let endpoint = Arc::new(Endpoint::new(&url, key.as_deref()).map_err(refused)?);
        Ok(Client { endpoint, model, timeout, retries, pause, health: Mutex::default() })
    }
}

impl Client {
    /// A client for the server at this URL, which usually ends in `/v1`.
    pub fn builder(url: impl Into<String>) -> ClientBuilder {
        ClientBuilder {
            url: url.into(),
            key: None,
            model: None,
            timeout: TIMEOUT,
            retries: RETRIES,
            pause: (FAILURES, PAUSE),
        }
    }

    fn health(&self) -> MutexGuard<'_, Health> {
        self.health.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Without `extras`, it has only what every server takes.
    fn body(&self, request: &ChatRequest, extras: bool) -> String {
        let sampling = request.sampling;
        let format = |schema| json!({ "type": "json_schema", "json_schema": { "name": "answer", "strict": true, "schema": schema } });
        let mut body = json!({
            "model": self.model,
            "messages": request.messages,
            "stream": true,
            "max_tokens": sampling.max_tokens,
            "temperature": sampling.temperature,
            "top_p": sampling.top_p,
            "frequency_penalty": sampling.frequency_penalty,
            "presence_penalty": sampling.presence_penalty,
            "stop": Some(&sampling.stop).filter(|stop| !stop.is_empty()),
            "seed": extras.then_some(request.seed),
            "response_format": request.schema.filter(|_| extras).map(format),
        });
        if let Value::Object(fields) = &mut body {
            fields.retain(|_, value| !value.is_null());
        }
        body.to_string()
    }

    /// A blocked socket cannot be interrupted, so a request that may be cancelled is made on a thread. One that is left
    /// behind ends with the next thing that the server sends, or at the time-out.
    fn send(&self, body: String, left: Duration, request: &ChatRequest) -> Result<String, Trouble> {
        let abandoned = Arc::new(AtomicBool::new(false));
        if request.cancel.is_none() {
            return self.endpoint.post(&body, left, &abandoned);
        }
        let (endpoint, flag, (sender, receiver)) = (self.endpoint.clone(), abandoned.clone(), mpsc::channel());
        let worker = std::thread::Builder::new().spawn(move || drop(sender.send(endpoint.post(&body, left, &flag))));
        let worker = worker.map_err(|error| Trouble::Lasting(format!("could not be asked: {error}")))?;
        loop {
            match receiver.recv_timeout(GLANCE) {
                Err(mpsc::RecvTimeoutError::Timeout) if request.is_cancelled() => {
                    abandoned.store(true, Ordering::Relaxed);
                    return Err(Trouble::Cancelled);
                }
                Err(mpsc::RecvTimeoutError::Timeout) => {}
                answer => {
                    drop(worker.join());
                    return answer.unwrap_or_else(|_| Err(Trouble::Lasting("could not be asked".into())));
                }
            }
        }
    }

    fn persist(&self, request: &ChatRequest) -> Result<String, Trouble> {
        let left = || self.timeout.saturating_sub(request.elapsed());
        let (mut retries, mut extras) = (0, true);
        loop {
            let left_now = Some(left()).filter(|left| !left.is_zero()).ok_or(Trouble::Late)?;
            let wait = match self.send(self.body(request, extras), left_now, request) {
                Err(Trouble::Refused(_)) if extras => {
                    extras = false;
                    continue;
                }
                Err(Trouble::Passing(cause, after)) => {
                    let wait = after.unwrap_or(BACKOFF * 2u32.pow(retries.min(8)));
                    if retries == self.retries || wait >= left() {
                        return Err(Trouble::Passing(cause, after));
                    }
                    wait
                }
                answer => return answer,
            };
            retries += 1;
            let until = Instant::now() + wait;
            while let Some(left) = until.checked_duration_since(Instant::now()) {
                if request.is_cancelled() {
                    return Err(Trouble::Cancelled);
                }
                std::thread::sleep(left.min(GLANCE));
            }
        }
    }
}

impl ChatModel for Client {
    fn complete(&self, request: &ChatRequest) -> Result<String, ModelError> {
        if self.health().paused_until.is_some_and(|until| Instant::now() < until) {
            return Err(ModelError::Paused);
        }
        let (cause, asked_to_wait) = match self.persist(request) {
            Ok(text) => {
                self.health().failures = 0;
                return Ok(text);
            }
            Err(Trouble::Cancelled) => return Err(ModelError::Cancelled),
            Err(Trouble::Late) => (format!("did not answer within {} s", self.timeout.as_secs_f64()), None),
            Err(Trouble::Passing(cause, after)) => (cause, after),
            Err(Trouble::Refused(cause) | Trouble::Lasting(cause)) => (cause, None),
        };
        let mut health = self.health();
        health.failures = health.failures.saturating_add(1);
        let pause = (health.failures >= self.pause.0).then_some(self.pause.1).max(asked_to_wait);
        health.paused_until = pause.map(|pause| Instant::now() + pause.min(LONGEST_TIMEOUT)).max(health.paused_until);
        Err(ModelError::Failed(format!("{} {cause}", self.endpoint.name)))
    }
}

impl std::fmt::Debug for Client {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Client")
            .field("server", &self.endpoint.name)
            .field("model", &self.model)
            .finish_non_exhaustive()
    }
}

impl std::fmt::Debug for ClientBuilder {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("ClientBuilder").field("model", &self.model).finish_non_exhaustive()
    }
}
