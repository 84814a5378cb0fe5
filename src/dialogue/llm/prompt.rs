//! The prompt's template. Whatever fills it is data, and can neither run nor begin a message.

use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, ErrorKind, UndefinedBehavior};
use rustc_hash::FxHashSet;
use serde_json::{Value, json};

use super::{Briefing, ChatMessage, ChatRole, Task};
use crate::game::intent::bare;
use crate::logic::Source;
use crate::memory::Use;

pub(crate) const DEFAULT_PROMPT: &str = include_str!("../../../lexicon/prompt.jinja");

/// The steps that one rendering may take, and the bytes that it may give.
const FUEL: u64 = 100_000;
const LONGEST: usize = 256 * 1024;
/// Stands on both sides of a message's role. No data holds a control character.
const MARK: char = '\u{1}';
const ROLES: [(&str, ChatRole); 3] =
    [("system", ChatRole::System), ("user", ChatRole::User), ("assistant", ChatRole::Assistant)];
/// So many words in a row from the template are a quotation of it.
const QUOTED: usize = 5;

pub(crate) struct Prompt {
    environment: Environment<'static>,
    name: String,
    /// Each run of words in the template's own text.
    runs: FxHashSet<String>,
}

impl Prompt {
    /// The built-in template, unless another is given. The error has its file and line.
    pub fn new(source: Option<&Source>) -> Result<Self, String> {
        let (name, text) = source.map_or(("lexicon/prompt.jinja", DEFAULT_PROMPT), |it| (it.name(), it.text()));
        let mut environment = Environment::new();
        let syntax = SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build();
        environment.set_syntax(syntax.map_err(|error| error.to_string())?);
        environment.set_auto_escape_callback(|_| minijinja::AutoEscape::None);
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        environment.set_fuel(Some(FUEL));
        environment.add_function("message", |role: String| match ROLES.iter().any(|(name, _)| *name == role) {
            true => Ok(format!("{MARK}{role}{MARK}")),
            false => Err(minijinja::Error::new(ErrorKind::InvalidOperation, "a role is system, user or assistant")),
        });
        environment.add_template_owned(name.to_owned(), text.to_owned()).map_err(|error| located(name, &error))?;
        let own = text.split('{').map(|piece| piece.rsplit('}').next().unwrap_or_default());
        let prompt = Self { environment, name: name.to_owned(), runs: own.flat_map(runs).collect() };
        // A misspelt name shows only when its branch is taken.
        for &purpose in Use::ALL {
            prompt.render(&Briefing::specimen(), &Task::specimen(purpose))?;
            prompt.render(&Briefing { line: "?".into(), ..Briefing::default() }, &Task::new(purpose))?;
        }
        Ok(prompt)
    }

    /// Text before the first `message(...)` is the user's. Neighbours of one role are joined, as some models demand.
    pub fn render(&self, briefing: &Briefing, task: &Task) -> Result<Vec<ChatMessage>, String> {
        let mut context = json!(briefing);
        context["task"] = json!(task);
        defuse(&mut context);
        let template = self.environment.get_template(&self.name);
        let text = template.and_then(|it| it.render(Serde(&context))).map_err(|error| located(&self.name, &error))?;
        if text.len() > LONGEST {
            return Err(format!("{}:1: the prompt is longer than {LONGEST} bytes", self.name));
        }
        let (mut messages, mut role) = (Vec::<ChatMessage>::new(), ChatRole::User);
        for (at, piece) in text.split(MARK).map(str::trim).enumerate() {
            match messages.last_mut() {
                _ if at % 2 == 1 => role = ROLES.iter().find(|(name, _)| *name == piece).map_or(role, |it| it.1),
                _ if piece.is_empty() => {}
                Some(last) if last.role == role => last.content.extend(["\n", piece]),
                _ => messages.push(ChatMessage { role, content: piece.to_owned() }),
            }
        }
        if messages.is_empty() {
            return Err(format!("{}:1: the prompt is empty for `{}`", self.name, task.purpose));
        }
        Ok(messages)
    }

    /// The runs of words that a text shares with the template.
    pub fn quoted_in(&self, text: &str) -> impl Iterator<Item = String> {
        runs(text).into_iter().filter(|run| self.runs.contains(run))
    }
}

pub(super) fn runs(text: &str) -> Vec<String> {
    let bare = bare(text);
    bare.split(' ').collect::<Vec<_>>().windows(QUOTED).map(|words| words.join(" ")).collect()
}

fn located(name: &str, error: &minijinja::Error) -> String {
    let detail = error.detail().map(|detail| format!(": {detail}")).unwrap_or_default();
    format!("{name}:{}: {}{detail}", error.line().unwrap_or(1), error.kind())
}

/// Puts each text on one line, and breaks what a server might take for a model's own markers, such as `<|im_start|>`.
fn defuse(value: &mut Value) {
    match value {
        Value::String(text) => {
            let plain = |c: char| match c {
                '<' | '[' => '(',
                '>' | ']' => ')',
                c if c.is_control() || c.is_whitespace() => ' ',
                c => c,
            };
            *text = text.chars().map(plain).collect();
        }
        Value::Array(items) => items.iter_mut().for_each(defuse),
        Value::Object(fields) => fields.values_mut().for_each(defuse),
        _ => {}
    }
}
