//! A turn, from the line to the log.

use serde_json::Value;

use super::request::pair;
use super::{Engine, Error, ErrorCode, Observe, Say, Turn, Why, turn};
use crate::dialogue::script::Cueing;
use crate::dialogue::{Decision, Situation, Strategy};
use crate::game::Trial;
use crate::game::run::{Guidance, pick};
use crate::memory::store::Standing;
use crate::memory::{PairMemory, Record, Variables, Witness};

/// How alike two situations must be for the one to continue the other, unless the game says otherwise.
const CONTEXT_THRESHOLD: f32 = 0.6;

/// What a character is to reply to.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    pub time: Option<&'a str>,
    pub witness: &'a Witness,
    pub context: Option<&'a Value>,
    /// The host's name for what was seen.
    pub event: Option<&'a str>,
    /// Whether the host says that it was muttered.
    pub aside: bool,
}

impl<'a> Line<'a> {
    pub fn told(text: &'a str, time: Option<&'a str>) -> Self {
        Self { text, time, witness: &Witness::Told, context: None, event: None, aside: false }
    }

    fn logged(record: &'a Record) -> Self {
        let Record { time, witness, context, occasion, aside, .. } = record;
        Self {
            text: record.heard(),
            time: time.as_deref(),
            witness,
            context: context.as_ref(),
            event: occasion.as_deref(),
            aside: *aside,
        }
    }
}

/// A turn that has been worked out, and has no number yet.
pub(super) struct Played {
    pub turn: Turn,
    pub record: Record,
    pub trials: Vec<Trial>,
    /// The revision of the character's stories, if the reply tells one.
    pub stories: Option<u64>,
    pub guidance: Guidance,
}

impl Engine {
    /// `player` says `text` to `npc`, starting a conversation if none is open.
    ///
    /// # Errors
    /// As [`Engine::speak`].
    pub fn say(&self, npc: &str, player: &str, text: &str) -> Result<Turn, Error> {
        self.speak(&Say::new(npc, player, text))
    }

    /// [`Engine::say`], with a time, a retry key or more.
    ///
    /// # Errors
    /// A text that is empty or longer than [`MAX_TEXT`](super::MAX_TEXT), a faulty time, or a memory that cannot be
    /// written.
    pub fn speak(&self, say: &Say) -> Result<Turn, Error> {
        let model = self.model_call(say.cancel.as_ref());
        let turn = self.take_turn(say, model.as_ref(), |library, variables, line| {
            self.perform(library, variables, line, model.as_ref())
        })?;
        self.conclude(say, turn, model)
    }

    /// The character sees something happen, or overhears someone, and does not reply. Returns the turn's number.
    ///
    /// ```
    /// # use listener::{Engine, Observe, Settings};
    /// let engine = Engine::open(&Settings::new())?;
    /// let seen = engine.observe(&Observe::new("guard", "fred", "The gate is closed."))?;
    /// assert_eq!(engine.say("guard", "fred", "The gate is open.")?.conflicts, [seen]);
    /// # Ok::<(), listener::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Engine::speak`].
    pub fn observe(&self, observe: &Observe) -> Result<u64, Error> {
        let witness = observe.witness()?;
        let watch = |library: &mut PairMemory, _: &mut Variables, line: Line| {
            self.open_turn(library, Line { witness: &witness, ..line });
            let reading = self.english.classified(line.text, library.read(&self.english, line.text));
            let (message, _) = library.hear(&self.english, &reading);
            Ok(Played {
                turn: Turn::default(),
                record: library.record(line.text, line.time, message),
                trials: Vec::new(),
                stories: None,
                guidance: Guidance::default(),
            })
        };
        self.take_turn(&observe.line, None, watch).map(|turn| turn.turn)
    }

    /// [`Engine::observe`], after which the character may speak unprompted. If it keeps quiet, the reply is empty.
    ///
    /// # Errors
    /// As [`Engine::speak`].
    pub fn react(&self, observe: &Observe) -> Result<Turn, Error> {
        let model = self.model_call(observe.line.cancel.as_ref());
        let (witness, event) = (&observe.witness()?, observe.event.as_deref());
        let turn = self.take_turn(&observe.line, model.as_ref(), |library, variables, line| {
            let mut played = self.perform(library, variables, Line { witness, event, ..line }, model.as_ref())?;
            played.record.cause = Some(Record::HOST);
            Ok(played)
        })?;
        self.conclude(&observe.line, turn, model)
    }

    fn open_turn(&self, library: &mut PairMemory, line: Line) {
        library.begin(line.witness.clone(), line.time);
        library.situate(&self.english, line.context, self.society.context_threshold.unwrap_or(CONTEXT_THRESHOLD));
    }

    /// Hears a line and chooses the reply, for a real turn and for explaining or asking alike. `inspect` sees how.
    pub(super) fn play<T>(
        &self,
        library: &mut PairMemory,
        variables: &mut Variables,
        line: Line,
        inspect: impl FnOnce(&Situation, Decision) -> T,
    ) -> Result<(Played, T), Error> {
        self.open_turn(library, line);
        let pick = pick(line.text, variables).filter(|_| library.is_addressed());
        let picked = pick.as_ref().map(|pick| pick.line.clone());
        let line = Line { text: picked.as_deref().unwrap_or(line.text), ..line };
        let reading = self.english.classified(line.text, library.read(&self.english, line.text));
        library.findings.is_aside =
            library.is_addressed() && (line.aside || self.english.is_muttered(line.text, &reading));
        let mut presence = self.presence(library, variables);
        let taken = self.dialogue.weigh(&mut presence, library, &reading);
        let (message, learned) = library.hear(&self.english, &taken);
        if library.is_addressed() {
            presence.feel(library, line.text, &reading, &message);
        }
        self.keep_heart(&presence, library, variables);
        let (seed, mut retold) = (self.seed.of(variables), None);
        let (mut turn, reply, directed, inspected) = self.with_stories(&library.pair.npc, |stories| {
            let situation = Situation {
                english: &self.english,
                library,
                stories,
                variables,
                npc: self.npc_name(&library.pair.npc),
                presence,
                text: line.text,
                reading: &reading,
                message: &message,
                learned,
            };
            let decision = self.dialogue.decide(&situation, seed);
            let (mut turn, mut reply) = turn::outcome(&situation, &decision);
            let cueing = Cueing { text: line.text, pick, event: line.event, seed };
            let directed = self.direct(&situation, &decision, cueing, &mut turn, &mut reply);
            let is_a_story = |number: &u64| library.place_of(*number).is_none();
            retold = stories.filter(|_| reply.evidence.iter().any(is_a_story)).map(|it| it.standing.revision);
            (turn, reply, directed, inspect(&situation, decision))
        })?;
        let (trials, guidance) = directed.map(|directed| directed.apply(variables)).unwrap_or_default();
        turn.feelings = self.feelings(&presence, library, variables);
        turn.cited.take_if(|_| turn.source != Strategy::Lore);
        let (occasion, events) = (line.event.map(Into::into), turn.events.clone());
        let felt = reading.feeling.in_brief().filter(|_| library.is_addressed());
        let record = Record { reply, felt, occasion, events, ..library.record(line.text, line.time, message) };
        Ok((Played { turn, record, trials, guidance, stories: retold }, inspected))
    }

    /// How the last reply was chosen. The turn is worked out again from the log, so this holds after a restart too.
    ///
    /// # Errors
    /// The two have not spoken, or what the reply rested on has changed, so that it cannot be retraced.
    pub fn why(&self, npc: &str, player: &str) -> Result<Why, Error> {
        let pair = pair(npc, player)?;
        let (_, mut log) = self.store().load(&pair, 0)?;
        let at = log.iter().rposition(|(_, record)| record.witness == Witness::Told || !record.said().is_empty());
        let at = at.ok_or_else(|| Error::new(ErrorCode::NotFound, "nothing has been said yet"))?;
        let mut later = log.split_off(at);
        let now = self.store().variables(&pair)?;
        let mut variables = later.iter().rev().fold(now, |variables, (_, record)| variables.before(&record.changes));
        let (number, last) = later.swap_remove(0);
        let open = log.iter().any(|(_, record)| record.conversation == last.conversation && !record.witness.is_copy());
        let standing = Standing { conversation: last.conversation, open, revision: 0 };
        let mut library = PairMemory::replay(&self.english, self.knowledge(npc), &pair, standing, log);
        let line = Line::logged(&last);
        let (played, why) = self.play(&mut library, &mut variables, line, |situation, mut decision| {
            let is_found = self.dialogue.retrace(&mut decision, situation, &last.reply) || last.reply.template == 0;
            is_found.then(|| Why::new(number, &last.text, situation, &self.dialogue, &decision))
        })?;
        let lost = "the last reply cannot be retraced, since the lexicon, the game or the memory has changed";
        let why = why.map(|why| why.scripted(&last.reply, played).drafted(&last));
        why.ok_or_else(|| Error::new(ErrorCode::NotFound, lost))
    }
}
