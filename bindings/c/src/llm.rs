//! The `llm` key of the settings.

use std::time::Duration;

use listener::llm::{Client, Llm, Use};
use serde::Deserialize;

use crate::refusal::Refusal;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a `url`")]
pub struct Keys {
    url: String,
    model: Option<String>,
    key: Option<String>,
    /// In seconds.
    timeout: Option<f64>,
    uses: Option<Vec<Use>>,
}

impl Keys {
    pub fn open(self) -> Result<Llm, Refusal> {
        let mut client = self.model.into_iter().fold(Client::builder(self.url), |client, name| client.model(name));
        client = self.key.into_iter().fold(client, |client, key| client.key(key));
        if let Some(seconds) = self.timeout {
            let refused = |_| Refusal::bad_request(format!("`llm.timeout`: {seconds} is not a number of seconds"));
            client = client.timeout(Duration::try_from_secs_f64(seconds).map_err(refused)?);
        }
        Ok(self.uses.into_iter().fold(Llm::new(client.build()?), Llm::uses))
    }
}
