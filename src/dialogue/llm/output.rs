//! The shapes that a model is asked to answer in, and what is read out of its answer.

use serde_json::{Map, Value, json};

use super::{Fault, Rejection};

/// The most characters that are kept of a monologue.
const LONGEST_MONOLOGUE: usize = 400;

#[derive(Clone, Copy)]
pub(crate) enum Shape {
    Plain,
    /// A reply, after a thought.
    Considered,
    /// Narration, and so many options.
    Scene(usize),
    Lines(usize),
}

#[derive(Default)]
pub(crate) struct Output {
    pub text: String,
    /// The options or lines.
    pub items: Vec<String>,
    pub monologue: Option<String>,
}

impl Shape {
    pub fn schema(self) -> Option<Value> {
        let text = || json!({ "type": "string" });
        let list = |count: usize| json!({ "type": "array", "items": text(), "minItems": count, "maxItems": count });
        // A model writes the fields in this order, which is also that of their names.
        let fields = match self {
            Self::Plain => return None,
            Self::Considered => vec![("monologue", text()), ("reply", text())],
            Self::Scene(count) => vec![("narration", text()), ("options", list(count))],
            Self::Lines(count) => vec![("lines", list(count))],
        };
        let required: Vec<&str> = fields.iter().map(|(name, _)| *name).collect();
        let properties: Map<String, Value> = fields.into_iter().map(|(name, shape)| (name.into(), shape)).collect();
        Some(json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false }))
    }

    /// Takes off what models wrap an answer in: reasoning in `<think>`, a code fence, quotes, and the speaker's name.
    pub fn read(self, answer: &str, speaker: &str) -> Result<Output, Rejection> {
        let thought = answer.trim_start().strip_prefix("<think>").and_then(|rest| rest.split_once("</think>"));
        let (thought, answer) = thought.map_or((None, answer), |(thought, rest)| (Some(thought), rest));
        let unfenced = answer.trim().trim_matches('`').trim_start_matches("json");
        let object: Option<Map<String, Value>> = serde_json::from_str(unfenced).ok();
        let field = |name: &str| object.as_ref()?.get(name)?.as_str();
        let list = |name: &str| -> Option<Vec<String>> {
            let items = object.as_ref()?.get(name)?.as_array()?.iter();
            items.map(|item| Some(unwrapped(item.as_str()?, ""))).collect()
        };
        let amiss = |detail: &str| Rejection::new(Fault::Structure, detail);
        let (text, items) = match self {
            Self::Plain | Self::Considered => (field("reply").unwrap_or(answer), Vec::new()),
            Self::Lines(_) => {
                ("", list("lines").ok_or_else(|| amiss("it is not a JSON object with a list of `lines`"))?)
            }
            Self::Scene(count) => {
                let narration = field("narration").filter(|text| !text.trim().is_empty());
                let scene = narration.zip(list("options"));
                let (narration, options) =
                    scene.ok_or_else(|| amiss("it is not a JSON object with `narration` and `options`"))?;
                let is_distinct =
                    |(at, option): (usize, &String)| !option.is_empty() && !options[..at].contains(option);
                if options.len() != count || !options.iter().enumerate().all(is_distinct) {
                    return Err(amiss(&format!("it does not have {count} different options")));
                }
                (narration, options)
            }
        };
        let monologue = field("monologue").or(thought).map(str::trim).filter(|text| !text.is_empty());
        let monologue = monologue.map(|text| text.chars().take(LONGEST_MONOLOGUE).collect());
        Ok(Output { text: unwrapped(text, speaker), items, monologue })
    }
}

fn unwrapped(text: &str, speaker: &str) -> String {
    let labelled =
        text.split_once(':').filter(|(label, _)| label.trim_matches([' ', '\n', '*']).eq_ignore_ascii_case(speaker));
    let text = labelled.map_or(text, |(_, rest)| rest.trim_start_matches('*')).trim();
    let quoted = text.strip_prefix(['"', '“']).and_then(|rest| rest.strip_suffix(['"', '”']));
    quoted.filter(|within| !within.contains(['"', '“', '”'])).unwrap_or(text).trim().to_owned()
}
