//! A turn as it is stored, in a memory file or an archive. Its fields are part of both formats.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::language::emotion::Emotion;
use crate::memory::{Change, Contribution, Receipt, Record, Reply, Scope, Witness};

#[derive(Serialize, Deserialize)]
pub(super) struct Row {
    pub number: u64,
    pub conversation: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time: Option<String>,
    pub witness: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub who: Option<String>,
    pub text: String,
    pub reply: String,
    pub source: String,
    pub logic: String,
    #[serde(default, skip_serializing_if = "Notes::is_empty")]
    pub notes: Notes,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retry_key: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub response: Option<String>,
}

/// What the game adds to a turn.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Notes {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    audience: Vec<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    confidential: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    context: Option<Value>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    arrival: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    occasion: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    aside: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    felt: Option<(Emotion, i8, i8)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    events: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    changes: Vec<Change>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    relied: Vec<(Scope, String)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<u64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    ended: bool,
    #[serde(skip_serializing_if = "Contribution::is_empty")]
    llm: Contribution,
    /// The template's wording, if the reply is a model's.
    #[serde(skip_serializing_if = "Option::is_none")]
    plain: Option<String>,
}

impl Notes {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Row {
    pub fn new(number: u64, record: &Record) -> Self {
        let (witness, who) = record.witness.parts();
        Self {
            number,
            conversation: record.conversation,
            time: record.time.clone(),
            witness: witness.into(),
            who: who.map(Into::into),
            text: record.text.clone(),
            reply: record.said().into(),
            source: record.reply.source.clone(),
            logic: record.logic(),
            notes: Notes {
                audience: record.audience.clone(),
                confidential: record.confidential,
                context: record.context.clone(),
                arrival: record.arrival,
                occasion: record.occasion.clone(),
                aside: record.aside,
                felt: record.felt,
                events: record.events.clone(),
                changes: record.changes.clone(),
                relied: record.relied.clone(),
                cause: record.cause,
                ended: record.ended,
                llm: Contribution { worded: None, ..record.llm.clone() },
                plain: record.llm.worded.as_ref().map(|_| record.reply.text.clone()),
            },
            retry_key: record.receipt.as_ref().map(|receipt| receipt.key.clone()),
            response: record.receipt.as_ref().and_then(|receipt| receipt.response.clone()),
        }
    }

    /// The error says what could not be read.
    pub fn into_turn(self) -> Result<(u64, Record), String> {
        let Notes {
            audience,
            confidential,
            context,
            arrival,
            occasion,
            aside,
            felt,
            events,
            changes,
            relied,
            cause,
            ended,
            llm,
            plain,
        } = self.notes;
        let worded = plain.is_some().then(|| self.reply.clone());
        let mut record = Record {
            conversation: self.conversation,
            time: self.time,
            witness: Witness::from_parts(&self.witness, self.who.as_deref())
                .ok_or_else(|| format!("`{}` is not a way to come by a turn", self.witness))?,
            audience,
            text: self.text,
            confidential,
            context,
            arrival,
            occasion,
            aside,
            felt,
            reply: Reply { text: plain.unwrap_or(self.reply), source: self.source, ..Reply::default() },
            llm: Contribution { worded, ..llm },
            events,
            changes,
            relied,
            cause,
            ended,
            receipt: self.retry_key.map(|key| Receipt { key, response: self.response }),
            ..Record::default()
        };
        record.read_logic(&self.logic)?;
        Ok((self.number, record))
    }
}
