//! The check. What a model wrote is parsed, and compared with what it was shown.
//!
//! `form` looks at the text alone, `novelty` for what has no source, `roles` at who does what and what is denied,
//! `claims` at whether one source holds all that a statement says, and `fidelity` at what a rewording has lost.

mod claims;
mod fidelity;
mod form;
mod lists;
mod novelty;
mod passage;
mod restatement;
mod roles;

use passage::{Deed, Party, Passage, is_telling};

use super::{Briefing, Prompt, Task};
use crate::game::Game;
use crate::game::intent::Term;
use crate::language::English;

/// So many of a secret's words give it away, however long it is.
const REVEALING: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Fault {
    Junk,
    Structure,
    Instructions,
    ForPlayer,
    Secret,
    Gift,
    Name,
    Number,
    Item,
    Negation,
    Speakers,
    Claim,
    Omission,
    Steering,
}

impl Fault {
    /// What the log calls it, and what it means.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Junk => ("junk", "it is not a usable line"),
            Self::Structure => ("structure", "it has the wrong structure"),
            Self::Instructions => ("leaked-instructions", "it speaks of its instructions"),
            Self::ForPlayer => ("speaks-for-player", "it speaks for the player"),
            Self::Secret => ("secret", "it gives a secret away"),
            Self::Gift => ("hands-over", "it hands over or grants something"),
            Self::Name => ("new-name", "it has a new name"),
            Self::Number => ("new-number", "it has a new number"),
            Self::Item => ("new-item", "it has a new item"),
            Self::Negation => ("flipped-negation", "it flips a negation"),
            Self::Speakers => ("swapped-speakers", "it swaps who does what"),
            Self::Claim => ("invented-fact", "it states what has no source"),
            Self::Omission => ("lost-meaning", "it loses some of the meaning"),
            Self::Steering => ("moves-game", "it would change the game"),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Rejection {
    pub fault: Fault,
    /// The words at fault.
    pub detail: String,
}

impl Rejection {
    pub fn new(fault: Fault, detail: impl Into<String>) -> Self {
        Self { fault, detail: detail.into() }
    }
}

type Verdict = Result<(), Rejection>;

/// Rejects for whatever was found.
fn forbid(fault: Fault, found: Option<impl Into<String>>) -> Verdict {
    found.map_or(Ok(()), |detail| Err(Rejection::new(fault, detail)))
}

/// How far a model may depart from the template's wording.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Latitude {
    /// It replaces small talk, and owes it nothing.
    Free,
    /// It words a move, and must keep all that the move says.
    Move,
    /// It follows a direction, for which the designer's line is one way.
    Direction,
    Narration,
}

pub(crate) struct Checker<'a> {
    english: &'a English,
    game: &'a Game,
    prompt: &'a Prompt,
    /// The telling words of each sentence of a locked secret.
    secrets: Vec<Vec<Term>>,
}

/// A model's line, with all that it may draw on.
struct Hearing<'a> {
    english: &'a English,
    latitude: Latitude,
    name: &'a str,
    said: Passage,
    /// The template's wording, unless the model is free of it, and the directions.
    draft: Option<Passage>,
    directions: Vec<Passage>,
    /// The line that is replied to.
    line: Passage,
    background: Vec<Passage>,
}

impl Hearing<'_> {
    fn sources(&self) -> impl Iterator<Item = &Passage> + Clone {
        self.draft.iter().chain(&self.directions).chain([&self.line]).chain(&self.background)
    }

    /// Whether a word needs no source here.
    fn is_idle(&self, term: &Term) -> bool {
        self.is_idle_word(&term.text) || self.is_idle_word(term.lemma())
    }

    fn is_idle_word(&self, word: &str) -> bool {
        lists::List::Chatty.has(word) || (self.latitude == Latitude::Narration && lists::List::Scenery.has(word))
    }
}

impl<'a> Checker<'a> {
    pub fn new(english: &'a English, game: &'a Game, prompt: &'a Prompt, secrets: &[String]) -> Self {
        let sentences = secrets.iter().flat_map(|text| Passage::new(text, Party::Character, english, game).sentences);
        let telling = sentences.map(|sentence| sentence.terms.into_iter().filter(is_telling).collect::<Vec<_>>());
        Self { english, game, prompt, secrets: telling.filter(|words| !words.is_empty()).collect() }
    }

    fn read(&self, text: &str, speaker: Party) -> Passage {
        Passage::new(text, speaker, self.english, self.game)
    }

    /// Whether a text has half the telling words of some sentence of a locked secret.
    pub fn gives_away(&self, text: &str) -> bool {
        if self.secrets.is_empty() {
            return false;
        }
        let passage = self.read(text, Party::Character);
        self.secrets.iter().any(|secret| {
            let found = secret.iter().filter(|word| passage.has(word)).count();
            2 * found >= secret.len() || found >= REVEALING
        })
    }

    fn hearing<'h>(&'h self, text: &str, briefing: &'h Briefing, task: &Task, latitude: Latitude) -> Hearing<'h> {
        let own = |text: &String| self.read(text, Party::Character);
        let heard = |text: &str, is_told| self.read(text, if is_told { Party::Player } else { Party::Character });
        let Briefing { game, storyline, name, description, persona, samples, objectives, lore, remindings, .. } =
            briefing;
        let authored = [game, storyline, name, description].into_iter().chain(&briefing.ending).chain(&task.options);
        let authored = authored.chain([persona, samples, objectives, lore, remindings].into_iter().flatten());
        let mut background: Vec<Passage> = authored.map(own).collect();
        background.extend(briefing.memories.iter().map(|memory| heard(&memory.text, memory.told)));
        background.extend(briefing.memories.iter().flat_map(|memory| &memory.speaker).map(own));
        background.extend(briefing.recent.iter().flat_map(|turn| [heard(&turn.line, !turn.seen), own(&turn.plain)]));
        let draft = Some(own(&task.draft)).filter(|_| !task.draft.is_empty());
        let (draft, spare) = if latitude == Latitude::Free { (None, draft) } else { (draft, None) };
        background.extend(spare);
        Hearing {
            english: self.english,
            latitude,
            name,
            said: self.read(text, Party::Character),
            draft,
            directions: task.directions.iter().map(own).collect(),
            line: heard(&briefing.line, !briefing.seen),
            background,
        }
    }

    /// Checks a line that the character is to say.
    pub fn reply(&self, text: &str, briefing: &Briefing, task: &Task, latitude: Latitude) -> Verdict {
        forbid(Fault::Secret, self.gives_away(text).then_some(""))?;
        form::is_a_line(text, task.draft.len())?;
        let hearing = self.hearing(text, briefing, task, latitude);
        hearing.form(self.prompt, briefing)?;
        hearing.novelty()?;
        hearing.roles()?;
        hearing.claims()?;
        hearing.fidelity()
    }

    pub fn asks_nothing(&self, text: &str) -> Verdict {
        let is_question = self.read(text, Party::Character).asks();
        forbid(
            Fault::Steering,
            is_question.then_some("an answer to its question would be taken for one to the script's"),
        )
    }

    /// Checks a story's options, each of which must be the designer's in other words.
    pub fn options(&self, written: &[String], briefing: &Briefing, task: &Task) -> Verdict {
        let offered: Vec<Passage> = task.options.iter().map(|text| self.read(text, Party::Character)).collect();
        for (at, (text, own)) in written.iter().zip(&task.options).enumerate().filter(|(_, (text, own))| text != own) {
            let task = Task { draft: own.clone(), options: vec![task.draft.clone()], ..Task::new(task.purpose) };
            self.reply(text, briefing, &task, Latitude::Direction)?;
            let said = self.read(text, Party::Character);
            forbid(Fault::Negation, (said.denies() != offered[at].denies()).then_some(text))?;
            let (meant, is_taking) = (offered[at].deeds(), |deed: &Deed| {
                lists::List::Taking.has(deed.predicate.lemma.split(' ').next().unwrap_or_default())
            });
            let is_meant = |deed: &Deed| {
                is_taking(deed)
                    || meant.iter().any(|it| {
                        it.predicate.is_near(&deed.predicate)
                            || offered[at]
                                .terms()
                                .any(|term| deed.predicate.lemma.split(' ').next() == Some(term.lemma()))
                    })
            };
            forbid(Fault::Omission, said.deeds().iter().find(|deed| !is_meant(deed)).map(|it| &*it.predicate.lemma))?;
            let share = |option: &Passage| fidelity::share(option.terms(), &said);
            let is_rival = |(other, option)| other != at && share(option) >= share(&offered[at]);
            let is_lost = offered.iter().enumerate().any(is_rival);
            forbid(Fault::Omission, is_lost.then(|| format!("\"{text}\" is not plainly \"{own}\"")))?;
        }
        Ok(())
    }

    /// Checks a line that a player might type, which may be about anything.
    pub fn example(&self, text: &str) -> Verdict {
        form::is_a_line(text, 0)?;
        forbid(Fault::Instructions, self.read(text, Party::Player).find(lists::List::Meta))?;
        forbid(Fault::Instructions, self.prompt.quoted_in(text).next())
    }
}
