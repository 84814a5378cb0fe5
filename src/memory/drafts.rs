//! What a language model wrote in a turn. It is logged, so that nothing ever has to ask the model again.

use serde::{Deserialize, Serialize};

use super::{Quotes, Record};

/// Something that a language model may be used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Use {
    /// Putting a line that the grammar could not read into simple English.
    Restate,
    /// Replying where there is nothing better than small talk.
    Reply,
    /// Wording a chosen move, or a `template` direction, in the character's manner.
    Voice,
    /// Suggesting example lines for a `sim` description.
    Paraphrase,
    /// Writing a story's narration and options.
    Story,
}

impl Use {
    /// Every use.
    pub const ALL: &[Self] = &[Self::Restate, Self::Reply, Self::Voice, Self::Paraphrase, Self::Story];
}

impl std::fmt::Display for Use {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// Something that a model was asked to write, and what the check made of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Draft {
    /// What it was for.
    #[serde(rename = "use")]
    pub purpose: Use,
    /// What the model wrote. Empty if it failed, or if it gave a secret away.
    pub text: String,
    /// The kind of fault for which it was rejected, such as `new-name`. `None` if it was accepted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fault: Option<String>,
    /// The fault, in words for a person.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

/// A model's whole part in one turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Contribution {
    /// What was parsed in place of the player's line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub restated: Option<String>,
    /// What was said in place of the reply's own text. Later turns are worked out from that text, so that a model's
    /// words can steer nothing.
    #[serde(skip)]
    pub worded: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub monologue: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub drafts: Vec<Draft>,
}

impl Contribution {
    pub fn is_empty(&self) -> bool {
        self.restated.is_none() && self.monologue.is_none() && self.drafts.is_empty()
    }

    /// Whether the reply's wording may have come from forgotten turns.
    pub(super) fn echoes(&self, quotes: &Quotes) -> bool {
        self.worded.as_ref().is_some_and(|text| quotes.are_echoed_in(text))
    }

    /// The model was shown a turn that is now forgotten, and its unchecked words may hold that in any form. A
    /// restatement came from its own line alone.
    pub(super) fn drop_notes(&mut self) {
        self.monologue = None;
        self.drafts.retain(|draft| draft.purpose == Use::Restate);
    }
}

impl Record {
    /// The text that the turn's logic was read from.
    pub fn heard(&self) -> &str {
        self.llm.restated.as_ref().unwrap_or(&self.text)
    }

    /// The reply as the player had it.
    pub fn said(&self) -> &str {
        self.llm.worded.as_ref().unwrap_or(&self.reply.text)
    }
}
