//! Lets a game's script answer a line. It sees what the other responders came up with, and its urgency and freedom
//! settle whether that is said, added to or replaced.

mod mind;
mod past;
mod world;

use std::sync::{Arc, OnceLock};

pub(crate) use world::is_understood;

use super::{Decision, Hooks, Situation, Strategy};
use crate::game::Game;
use crate::game::intent::{Heard, Prompt, Prompts};
use crate::game::run::{Free, Grade, Occasion, Outcome, Part, Pick, Run, last_was_aside, standing_line};
use crate::language::acts::Act;
use crate::memory::{Scope, Variables};

/// From this support up, small talk has taken up what was said, and an answer is more than "I don't know".
const APT: f32 = 0.7;
const KNOWN: f32 = 2.0;

/// A game, and what its characters have made of its English. That is worked out on first use.
pub(crate) struct Script {
    pub game: Arc<Game>,
    hooks: Hooks,
    /// One for each character, and a last for any other.
    worlds: Vec<OnceLock<world::World>>,
    pasts: Vec<OnceLock<past::Past>>,
    prompts: Prompts,
}

/// Something from the game's own files to say in place of the reply that was chosen.
pub(crate) struct Substitute {
    pub text: String,
    pub source: Strategy,
    pub answer: Option<Vec<String>>,
    /// The variable that notes it as said, if it may be said only once.
    once: Option<String>,
}

pub(crate) struct Performance {
    pub outcome: Outcome,
    /// If there is one, it is what [`Part::Free`] stands for.
    pub substitute: Option<Substitute>,
}

/// What a turn has beside its reading.
pub(crate) struct Cueing<'a> {
    pub text: &'a str,
    pub pick: Option<Pick>,
    pub event: Option<&'a str>,
    pub seed: u64,
}

impl Script {
    pub fn new(game: Game, hooks: &Hooks) -> Self {
        let count = game.npcs.len() + 1;
        Self {
            game: Arc::new(game),
            hooks: hooks.clone(),
            prompts: Prompts::default(),
            worlds: (0..count).map(|_| OnceLock::new()).collect(),
            pasts: (0..count).map(|_| OnceLock::new()).collect(),
        }
    }

    /// Whether it could make any difference to a reply.
    pub fn is_empty(&self) -> bool {
        self.game.npcs.is_empty() && self.game.world.statements.is_empty()
    }

    pub fn perform(
        &self,
        situation: &Situation,
        decision: &Decision,
        cueing: Cueing,
        variables: &mut Variables,
    ) -> Performance {
        let Situation { english, library, reading, .. } = *situation;
        let game = &*self.game;
        let at = game.npcs.iter().position(|npc| npc.id == library.pair.npc).unwrap_or(game.npcs.len());
        let npc = game.npcs.get(at);
        let prompt = || match library.last_reply() {
            Some(_) if last_was_aside(variables) => Prompt::aside(),
            // The state's own line still stands while other things are talked of.
            last => {
                let last = last.map_or("", |last| &last.text);
                let standing = standing_line(variables).filter(|line| !last.contains(line)).unwrap_or_default();
                self.prompts.read(&[standing, last], english, &game.glossary)
            }
        };
        let heard = match library.is_addressed() {
            true => {
                Heard::new(cueing.text, reading, prompt(), english, game.glossary_of(npc), &|word| game.expects(word))
            }
            false => Heard::default(),
        };

        let mut grade = if misses_an_order(situation, decision) { Grade::Filler } else { grade(decision) };
        let from_world = || {
            self.worlds[at].get_or_init(|| world::World::new(game, npc, situation)).answer(&heard, situation, decision)
        };
        let from_past = || self.pasts[at].get_or_init(|| past::Past::new(npc, situation)).reminding(situation);
        let substitute = match () {
            () if decision.proposals.is_personal => None,
            () if heard.line.asks() => from_world().inspect(|_| grade = Grade::Knowledge),
            () if grade <= Grade::Talk && library.is_addressed() && !situation.learned.is_empty() => {
                from_past().inspect(|_| grade = Grade::Memory)
            }
            () => None,
        };
        let text = substitute.as_ref().map_or(&decision.text, |substitute| &substitute.text);
        let free = Free { grade, asks: text.ends_with('?'), parts: reading.formula == Some(Act::Goodbye) };
        let Cueing { pick, event, seed, .. } = cueing;
        let occasion = Occasion {
            heard,
            is_unprompted: !library.is_addressed(),
            is_muttered: library.findings.is_aside,
            event: event.map(str::to_owned),
            pick,
            conversation: library.standing.conversation,
            seed,
            free,
        };
        let outcome = Run::new(game, npc, english, &mind::Character { situation, decision, script: self }, variables)
            .play(occasion);

        let substitute = substitute.filter(|_| outcome.parts.iter().any(|part| matches!(part, Part::Free)));
        substitute.iter().flat_map(|it| &it.once).for_each(|key| variables.set(Scope::Pair, key, true));
        Performance { outcome, substitute }
    }
}

/// "I can't do that" and "I don't know whether you can" are no replies to what a player tries in a game.
fn misses_an_order(situation: &Situation, decision: &Decision) -> bool {
    let (message, chosen) = (situation.message, decision.chosen());
    let is_proposal = message.questions.last().is_some_and(|it| it.modal.is_some() && !it.is_open_question());
    let is_unknown = decision.proposals.answer.as_ref().is_some_and(|answer| *answer == ["unknown"]);
    match chosen.source {
        Strategy::Eliza => (!message.commands.is_empty() || is_proposal) && chosen.support < 1.0,
        Strategy::Answer => is_proposal && is_unknown,
        _ => false,
    }
}

fn grade(decision: &Decision) -> Grade {
    let chosen = decision.chosen();
    let is_unknown = decision.proposals.answer.as_ref().is_some_and(|answer| *answer == ["unknown"]);
    match chosen.source {
        Strategy::Answer | Strategy::Lore | Strategy::Persona if chosen.support >= KNOWN && !is_unknown => {
            Grade::Knowledge
        }
        Strategy::Host if chosen.support > KNOWN => Grade::Knowledge,
        Strategy::Answer | Strategy::Lore | Strategy::Persona | Strategy::Eliza | Strategy::Host => {
            if chosen.support >= APT { Grade::Talk } else { Grade::Filler }
        }
        Strategy::Silence => Grade::Filler,
        _ => Grade::Memory,
    }
}
