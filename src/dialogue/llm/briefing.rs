//! What a model is shown. The names of these fields are those that a prompt's template uses.

use serde::Serialize;

use super::Checker;
use crate::dialogue::{Character, Situation};
use crate::game::{Game, Npc};
use crate::language::emotion::Emotion;
use crate::language::keywords::Keyword;
use crate::language::{English, Familiarity};
use crate::memory::{PairMemory, Use, Witness};

/// The most items in a section, and the most characters of a player's text in one.
const MOST_SAMPLES: usize = 6;
const MOST_BACKSTORY: usize = 8;
const MOST_PASSAGES: usize = 3;
const LONGEST_LINE: usize = 600;
/// A rough measure that needs no tokenizer.
const BYTES_A_TOKEN: usize = 4;
/// Old turns leave the prompt this many at a time, so that its start seldom changes and a server's cache holds.
const BLOCK: usize = 4;

#[derive(Clone, Default, Serialize)]
pub(crate) struct Briefing {
    /// The game's title, and what the player was told before the first line.
    pub game: String,
    pub storyline: String,
    pub name: String,
    pub description: String,
    /// What the character would say of itself, and lines in its manner.
    pub persona: Vec<String>,
    pub samples: Vec<String>,
    /// The Big Five that are marked, each with whether it is high.
    pub traits: Vec<(&'static str, bool)>,
    pub objectives: Vec<String>,
    pub lore: Vec<String>,
    pub memories: Vec<Memory>,
    /// The beliefs that the line brought to mind, in which "you" is the player.
    pub remindings: Vec<String>,
    /// The player's emotion, unless it is neutral, and the character's mood and trust.
    pub emotion: Option<Emotion>,
    pub mood: Option<f64>,
    pub trust: Option<f64>,
    pub changed: bool,
    pub urgency: Option<f64>,
    pub ending: Option<String>,
    pub recent: Vec<Exchange>,
    /// What is to be replied to, and whether it was seen and not said.
    pub line: String,
    pub seen: bool,
}

#[derive(Clone, Serialize)]
pub(crate) struct Memory {
    pub text: String,
    /// Whether the player said it. Otherwise it was seen, or said by `speaker`.
    pub told: bool,
    pub speaker: Option<String>,
}

#[derive(Clone, Serialize)]
pub(crate) struct Exchange {
    pub line: String,
    pub seen: bool,
    pub reply: String,
    /// The reply before any model worded it.
    #[serde(skip)]
    pub plain: String,
}

/// What a model is to write.
#[derive(Clone, Serialize)]
pub(crate) struct Task {
    #[serde(rename = "use")]
    pub purpose: Use,
    /// The template's own wording, or the description to paraphrase.
    pub draft: String,
    pub directions: Vec<String>,
    pub options: Vec<String>,
    pub count: usize,
    pub monologue: bool,
    /// On a second try, what was wrong with the first.
    pub fault: Option<String>,
}

impl Task {
    pub fn new(purpose: Use) -> Self {
        let (draft, directions, options) = Default::default();
        Self { purpose, draft, directions, options, count: 0, monologue: false, fault: None }
    }

    /// One with every part, for trying a template.
    pub(super) fn specimen(purpose: Use) -> Self {
        let (draft, several) = ("?".to_owned(), vec!["?".to_owned(); 3]);
        let (directions, fault) = (several.clone(), Some(draft.clone()));
        Self { purpose, draft, directions, options: several, count: 3, monologue: true, fault }
    }
}

fn clipped(text: &str) -> String {
    text.char_indices().nth(LONGEST_LINE).map_or_else(|| text.to_owned(), |(at, _)| format!("{}...", &text[..at]))
}

impl Memory {
    pub fn new(text: &str, speaker: Option<&str>, player: &str) -> Self {
        let told = speaker == Some(player);
        Self { text: clipped(text), told, speaker: speaker.filter(|_| !told).map(Into::into) }
    }
}

impl Briefing {
    /// The sections that are the same in every turn.
    pub fn standing(game: &Game, name: &str, npc: Option<&Npc>, character: &Character) -> Self {
        let persona = character.persona.as_ref();
        let traits = persona.map(|it| it.traits).unwrap_or_default();
        let traits = [
            ("openness", traits.openness),
            ("conscientiousness", traits.conscientiousness),
            ("extraversion", traits.extraversion),
            ("agreeableness", traits.agreeableness),
            ("neuroticism", traits.neuroticism),
        ];
        let marked = traits.into_iter().filter(|(_, level)| (level - 0.5).abs() >= 0.15);
        Self {
            game: if game.npcs.is_empty() { String::new() } else { game.title.clone() },
            storyline: game.storyline.trim().to_owned(),
            name: name.to_owned(),
            description: npc.map(|npc| npc.description.clone()).unwrap_or_default(),
            persona: character.life_story().take(MOST_BACKSTORY).map(Into::into).collect(),
            samples: persona.iter().flat_map(|it| &it.samples).take(MOST_SAMPLES).cloned().collect(),
            traits: marked.map(|(name, level)| (name, level > 0.5)).collect(),
            ..Self::default()
        }
    }

    /// Adds the line, and what the game's files have on it.
    pub fn situated(game: &Game, situation: &Situation) -> Self {
        let Situation { english, library, text, .. } = *situation;
        let (npc, character) = (game.npc(&library.pair.npc), situation.presence.character);
        let line = clipped(text);
        let words = english.keywords(&line, &|word| game.glossary.familiarity(word, english)).words;
        let statements = npc.into_iter().flat_map(|npc| &npc.knows).chain(&game.world.statements);
        let mut lore = character.passages(&words, MOST_PASSAGES);
        let standing = Self::standing(game, situation.npc, npc, character);
        lore.retain(|passage| !standing.persona.contains(passage));
        lore.extend(bearing_on(english, &words, statements.map(|it| it.text.as_str())));
        Self { lore, line, seen: !library.is_addressed(), ..standing }
    }

    /// Adds the latest turns of the conversation that fit in so many tokens.
    pub fn recount(&mut self, library: &PairMemory, tokens: usize) {
        let turns = library.recent().take_while(|turn| turn.conversation == library.standing.conversation);
        let mut recent: Vec<Exchange> = turns
            .map(|turn| Exchange {
                line: clipped(&turn.text),
                seen: turn.witness != Witness::Told,
                reply: turn.said().to_owned(),
                plain: turn.reply.text.clone(),
            })
            .collect();
        let totals = recent.iter().scan(0, |total, it| {
            *total += (it.line.len() + it.reply.len()).div_ceil(BYTES_A_TOKEN);
            Some(*total)
        });
        let fitting = totals.take_while(|&total| total <= tokens).count();
        if fitting < recent.len() {
            let aligned = (1..=fitting).rfind(|kept| library.turn_count().saturating_sub(*kept) % BLOCK == 0);
            recent.truncate(aligned.unwrap_or(fitting));
        }
        recent.reverse();
        self.recent = recent;
    }

    /// Drops whatever bears on a locked secret.
    pub fn withhold(&mut self, checker: &Checker) {
        let is_safe = |text: &String| !checker.gives_away(text);
        for section in
            [&mut self.persona, &mut self.samples, &mut self.objectives, &mut self.lore, &mut self.remindings]
        {
            section.retain(is_safe);
        }
        for text in [&mut self.game, &mut self.storyline, &mut self.description] {
            if !is_safe(text) {
                text.clear();
            }
        }
        self.ending.take_if(|ending| !is_safe(ending));
        self.memories.retain(|memory| is_safe(&memory.text));
        self.recent.retain(|turn| is_safe(&turn.line) && is_safe(&turn.reply));
    }

    /// One with every section, for trying a template.
    pub(super) fn specimen() -> Self {
        let text = || "?".to_owned();
        let exchange = |seen| Exchange { line: text(), seen, reply: text(), plain: text() };
        Self {
            game: text(),
            storyline: text(),
            name: text(),
            description: text(),
            persona: vec![text()],
            samples: vec![text()],
            traits: vec![("openness", true)],
            objectives: vec![text()],
            lore: vec![text()],
            memories: [Some("?"), Some("!"), None].map(|speaker| Memory::new("?", speaker, "?")).into(),
            remindings: vec![text()],
            emotion: Some(Emotion::default()),
            mood: Some(1.0),
            trust: Some(1.0),
            changed: true,
            urgency: Some(1.0),
            ending: Some(text()),
            recent: vec![exchange(false), exchange(true)],
            line: text(),
            seen: true,
        }
    }
}

/// The few statements that share most words with a line.
fn bearing_on<'a>(english: &English, words: &[Keyword], statements: impl Iterator<Item = &'a str>) -> Vec<String> {
    let shared = |statement: &str| {
        let own = english.keywords(statement, &|_| Familiarity::Coinage).words;
        words.iter().filter(|word| !word.is_slight && own.iter().any(|other| other.stem == word.stem)).count()
    };
    let mut scored: Vec<(usize, &str)> =
        statements.map(|it| (shared(it), it)).filter(|(count, _)| *count > 0).collect();
    scored.sort_by_key(|(count, _)| std::cmp::Reverse(*count));
    scored.into_iter().take(MOST_PASSAGES).map(|(_, text)| text.to_owned()).collect()
}
