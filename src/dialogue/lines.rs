//! The templates that word a move, and the choice among them.

use rustc_hash::FxHashMap;

use super::moves::{Content, Move, Situation, Strategy};
use crate::game::stable_hash;
use crate::language::capitalised;
use crate::language::entry::Entry;
use crate::language::generation::Writer;
use crate::language::template::Template;
use crate::logic::{ReadError, Symbol, Term};

/// A reply is not repeated word for word within this many turns, while there is any other way to say it.
const UNREPEATED: usize = 12;

const SLOTS: &[&str] = &[
    "clause",
    "fact",
    "grounds",
    "informant",
    "matter",
    "memory",
    "npc",
    "object",
    "quality",
    "question",
    "source",
    "subject",
    "thing",
    "topic",
];

#[derive(Clone)]
struct Line {
    template: Template,
    hash: u32,
    asks: bool,
}

/// A move in words.
pub(super) struct Worded {
    pub text: String,
    pub template: u32,
    /// Whether the same words were said lately.
    pub stale: bool,
}

#[derive(Clone, Default)]
pub(super) struct Lines(FxHashMap<Symbol, Vec<Line>>);

impl Lines {
    pub fn add(&mut self, name: &Symbol, texts: &[Term], entry: &Entry) -> Result<(), ReadError> {
        entry.words(texts)?.iter().try_for_each(|text| self.push(name, text).map_err(|message| entry.error(message)))
    }

    fn push(&mut self, name: &str, text: &str) -> Result<(), String> {
        let template = Template::parse(text)?;
        if let Some(slot) = template.slots().find(|slot| !SLOTS.contains(&slot.to_lowercase().as_str())) {
            return Err(format!("`{{{slot}}}` is not a slot; the slots are {}", SLOTS.join(", ")));
        }
        let hash = stable_hash(name.bytes().chain(text.bytes()));
        self.0.entry(name.into()).or_default().push(Line { template, hash, asks: text.ends_with('?') });
        Ok(())
    }

    /// Puts these in place of the lines of a name. The error is a whole message.
    pub fn replace(&mut self, name: &str, texts: &[String]) -> Result<(), String> {
        if texts.is_empty() || self.0.remove(name).is_none() {
            let tip = crate::game::suggestion(name, self.0.keys().map(Symbol::as_str));
            return Err(if texts.is_empty() {
                format!("`{name}` has no lines")
            } else {
                format!("no built-in lines are called `{name}`{tip}")
            });
        }
        texts.iter().try_for_each(|text| self.push(name, text))
    }

    /// A copy in which the text between the slots has been changed.
    pub fn reworded(&self, change: impl Fn(&str) -> String) -> Self {
        let mut lines = self.clone();
        lines.0.values_mut().flatten().for_each(|line| line.template.reword(&change));
        lines
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn asks(&self, name: &str) -> bool {
        self.0.get(name).and_then(|lines| lines.first()).is_some_and(|line| line.asks)
    }

    /// Whether the template with this hash is one of the lines of this name.
    pub fn includes(&self, name: &str, template: u32) -> bool {
        self.0.get(name).is_some_and(|lines| lines.iter().any(|line| line.hash == template))
    }

    /// How many turns ago one of these lines was last used.
    pub fn age(&self, name: &str, situation: &Situation) -> Option<usize> {
        let lines = self.0.get(name)?;
        situation.library.recent().position(|turn| lines.iter().any(|line| line.hash == turn.reply.template))
    }

    /// Words a move with the line that has rested longest. Outside small talk, the first use in a conversation is plain.
    pub fn word(&self, proposed: &Move, situation: &Situation, seed: u32) -> Option<Worded> {
        let library = situation.library;
        let recent = || library.recent().map(|turn| &turn.reply);
        let has_slots = |line: &&Line| {
            line.template.slots().all(|slot| proposed.slots.iter().any(|(name, _)| name.eq_ignore_ascii_case(slot)))
        };
        let mut lines: Vec<&Line> = self.0.get(&proposed.lines)?.iter().filter(has_slots).collect();
        let mut conversation = library.recent().take_while(|turn| turn.conversation == library.standing.conversation);
        if proposed.source == Strategy::Eliza
            || conversation.any(|turn| self.includes(&proposed.lines, turn.reply.template))
        {
            lines.sort_by_cached_key(|line| {
                let rested = recent().position(|reply| reply.template == line.hash).unwrap_or(usize::MAX);
                (std::cmp::Reverse(rested), stable_hash([seed, line.hash].into_iter().flat_map(u32::to_le_bytes)))
            });
        }
        let slot = |name: &str| {
            let (_, content) = proposed.slots.iter().find(|(key, _)| key.eq_ignore_ascii_case(name))?;
            let text = self.word_content(content, situation, seed)?;
            Some(if name.starts_with(char::is_uppercase) { capitalised(&text) } else { text })
        };
        let mut worded = lines.iter().filter_map(|line| {
            let text = line.template.fill(|name, _| slot(name))?;
            Some(Worded { stale: recent().take(UNREPEATED).any(|reply| reply.text == text), text, template: line.hash })
        });
        let first = worded.next()?;
        Some(if first.stale { worded.find(|other| !other.stale).unwrap_or(first) } else { first })
    }

    fn word_content(&self, content: &Content, situation: &Situation, seed: u32) -> Option<String> {
        let writer = Writer::new(situation.english, &situation.library.entities);
        let just_described =
            || situation.message.things.iter().map(|(identity, _)| identity.clone()).collect::<Vec<_>>();
        Some(match content {
            Content::Lines(inner) => self.word(inner, situation, seed)?.text,
            Content::Text(text) => text.clone(),
            Content::Statement(clause) => writer.introducing(&just_described()).statement(clause),
            Content::FollowUp(clause) if clause.subject().is_individual() => {
                writer.after(clause.subject()).question(clause)
            }
            Content::Question(clause) | Content::FollowUp(clause) => writer.question(clause),
            Content::Subject(arg) => writer.subject(arg),
            Content::Object(arg) => writer.object(arg),
            Content::Quotation(clauses, fresh) => writer.introducing(fresh).statements(clauses),
        })
    }
}
