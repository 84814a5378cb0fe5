//! The options that set a language model.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Failure;
use super::case_files::{failure, read_source};
use super::report::printable;
use crate::Settings;
use crate::llm::{Client, Llm, Sampling, Use};

const HEADING: &str = "Language model";
const KEY: &str = "LISTENER_LLM_KEY";

type Warn = dyn Fn(&str) + Send + Sync;

#[derive(clap::Args)]
pub(super) struct LlmOptions {
    /// An OpenAI-style server, such as http://127.0.0.1:8080/v1. Its key, if any, is read from LISTENER_LLM_KEY
    #[arg(long, help_heading = HEADING, value_name = "URL")]
    llm_url: Option<String>,
    /// The model's name, if the server needs one
    #[arg(long, help_heading = HEADING, value_name = "NAME", requires = "llm_url")]
    llm_model: Option<String>,
    /// The longest that a turn waits for the model [default: 20]
    #[arg(long, help_heading = HEADING, value_name = "SECONDS", requires = "llm_url", value_parser = within(0.001, 3600.0))]
    llm_timeout: Option<f64>,
    /// What the model is used for, separated by commas [default: all]
    #[arg(long, help_heading = HEADING, value_name = "USES", requires = "llm_url", value_delimiter = ',', ignore_case = true, value_parser = uses())]
    llm_uses: Vec<Use>,
    /// A prompt template; `listener game prompt` prints the built-in one
    #[arg(long, help_heading = HEADING, value_name = "FILE", requires = "llm_url")]
    llm_prompt: Option<PathBuf>,
    /// Roughly how many tokens of recent turns the prompt holds [default: 400]
    #[arg(long, help_heading = HEADING, value_name = "TOKENS", requires = "llm_url")]
    llm_history: Option<usize>,
    /// Ask for a private thought before each reply, which `why` shows
    #[arg(long, help_heading = HEADING, requires = "llm_url")]
    llm_monologue: bool,
    /// From 0 to 2 [default: the server's]
    #[arg(long, help_heading = HEADING, value_name = "X", requires = "llm_url", value_parser = within(0.0, 2.0))]
    llm_temperature: Option<f64>,
    /// From 0 to 1 [default: the server's]
    #[arg(long, help_heading = HEADING, value_name = "X", requires = "llm_url", value_parser = within(0.0, 1.0))]
    llm_top_p: Option<f64>,
    /// From -2 to 2 [default: the server's]
    #[arg(long, help_heading = HEADING, value_name = "X", requires = "llm_url", allow_negative_numbers = true, value_parser = within(-2.0, 2.0))]
    llm_frequency_penalty: Option<f64>,
    /// From -2 to 2 [default: the server's]
    #[arg(long, help_heading = HEADING, value_name = "X", requires = "llm_url", allow_negative_numbers = true, value_parser = within(-2.0, 2.0))]
    llm_presence_penalty: Option<f64>,
    /// A text at which the model stops. May be repeated
    #[arg(long, help_heading = HEADING, value_name = "TEXT", requires = "llm_url")]
    llm_stop: Vec<String>,
    /// The most tokens in an answer [default: by the length of what is asked for]
    #[arg(long, help_heading = HEADING, value_name = "N", requires = "llm_url", value_parser = clap::value_parser!(u32).range(1..))]
    llm_max_tokens: Option<u32>,
    /// Takes the warnings, which otherwise go to standard error.
    #[arg(skip)]
    pub warn: Option<Arc<Warn>>,
}

fn within(least: f64, most: f64) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| {
        text.parse()
            .ok()
            .filter(|it| (least..=most).contains(it))
            .ok_or(format!("expected a number from {least} to {most}"))
    }
}

fn uses() -> impl TypedValueParser<Value = Use> {
    PossibleValuesParser::new(["restate", "reply", "voice", "paraphrase", "story"])
        .try_map(|name| serde_json::from_value(name.to_lowercase().into()))
}

/// Keeps these options out of the help of a command that has no use for them.
pub(super) fn hidden(argument: clap::Arg) -> clap::Arg {
    if argument.get_id().as_str().starts_with("llm_") { argument.hide(true) } else { argument }
}

impl LlmOptions {
    pub fn is_set(&self) -> bool {
        self.llm_url.is_some()
    }

    pub fn add_to(&self, settings: Settings) -> Result<Settings, Failure> {
        let Some(url) = &self.llm_url else { return Ok(settings) };
        let mut client = self.llm_model.iter().fold(Client::builder(url), |client, name| client.model(name));
        if let Some(key) = std::env::var_os(KEY) {
            client = client.key(key.into_string().map_err(|_| format!("{KEY} is not UTF-8"))?);
        }
        client = self.llm_timeout.into_iter().fold(client, |client, it| client.timeout(Duration::from_secs_f64(it)));
        let sampling = Sampling {
            temperature: self.llm_temperature,
            top_p: self.llm_top_p,
            frequency_penalty: self.llm_frequency_penalty,
            presence_penalty: self.llm_presence_penalty,
            stop: self.llm_stop.clone(),
            max_tokens: self.llm_max_tokens,
        };
        let warn =
            self.warn.clone().unwrap_or_else(|| Arc::new(|warning| eprintln!("warning: {}", printable(warning))));
        let mut llm = Llm::new(client.build().map_err(failure)?)
            .sampling(sampling)
            .monologue(self.llm_monologue)
            .on_warning(move |warning| warn(warning));
        if !self.llm_uses.is_empty() {
            llm = llm.uses(self.llm_uses.iter().copied());
        }
        if let Some(path) = &self.llm_prompt {
            llm = llm.prompt(read_source(path)?);
        }
        Ok(settings.llm(self.llm_history.into_iter().fold(llm, Llm::history_tokens)))
    }
}
