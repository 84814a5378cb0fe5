//! Stores a line and all that it makes happen in one step.

use super::llm::ModelCall;
use super::speaking::{Line, Played};
use super::{Engine, Error, Say, Turn, clock, lock, ownership, retries, seed};
use crate::game::run::MOST_HAPPENINGS;
use crate::game::run::{Happened, state_reached};
use crate::memory::recall::precompute_embedding;
use crate::memory::store::{Addition, CommitConditions, Outlook, Pair, Standing};
use crate::memory::{Change, PairMemory, Record, Scope, Variables, Witness};

/// How often a turn that changes nothing shared is worked out again for a fact that it only read. After that it counts
/// as having come before the change, so that a slow turn ends however often the host sets the fact.
const MOST_REREADINGS: usize = 3;
/// A request that has been worked out, and is yet to be stored.
struct Chain {
    /// What the host is given, for all of it.
    turn: Turn,
    addition: Addition,
    /// The revision of the character's stories, if a reply tells one.
    stories: Option<u64>,
    /// Whether the library has taken in logic that the log will not hold.
    has_abstained: bool,
}

/// Whether a variable says what the memory as a whole is, as opposed to how the game stands.
fn is_of_the_memory(read: &Change) -> bool {
    read.is_of(Scope::Game, seed::LOADED) || read.is_of(Scope::Game, ownership::GAME)
}

/// Plays one turn, and moves its changes from the variables into its record.
fn settle(
    variables: &mut Variables,
    play: impl FnOnce(&mut Variables) -> Result<Played, Error>,
) -> Result<Played, Error> {
    let state = state_reached(variables);
    let mut played = play(variables)?;
    let Played { turn, record, .. } = &mut played;
    if !turn.changes.is_empty() || !turn.events.is_empty() || state != state_reached(variables) {
        let read = variables.relied_on().into_iter().filter(|it| it.before.is_some() && !is_of_the_memory(it));
        record.relied = read.filter(|it| !it.is_of(Scope::Player, clock::TIME)).map(|it| (it.scope, it.key)).collect();
    }
    (record.changes, record.ended) = (variables.take_changes(), turn.ended);
    Ok(played)
}

impl Engine {
    /// Works a request out and logs it. If another process has changed what it rests on meanwhile, it is worked out again.
    pub(super) fn take_turn(
        &self,
        say: &Say,
        model: Option<&ModelCall>,
        work_out: impl Fn(&mut PairMemory, &mut Variables, Line) -> Result<Played, Error>,
    ) -> Result<Turn, Error> {
        let (pair, given) = say.check()?;
        self.check_npc(&pair.npc)?;
        let slot = self.slot(&pair);
        let mut held = lock(&slot);
        let mut rereadings = 0;
        loop {
            let Outlook { standing, receipt, time: shared, mut variables } =
                self.store().outlook(&pair, say.retry_key.as_deref())?;
            self.owns_memory(&variables)?;
            if let Some((number, response)) = receipt {
                return retries::repeated(number, response);
            }
            let library = self.brought_to(&pair, standing, held.take())?;
            if library.standing != standing {
                // One of the turns that it has gained meanwhile may have the retry key.
                *held = Some(library);
                continue;
            }
            let Some(mut library) = self.take_in_speeches(library, &mut variables)? else { continue };
            let time = self.keep_time(&pair.player, given.as_deref(), shared, &mut variables)?;
            let bookkeeping = variables.take_changes();
            let line =
                Line { context: say.context.as_ref(), aside: say.aside, ..Line::told(&say.text, time.as_deref()) };
            let mut played = settle(&mut variables, |variables| work_out(&mut library, variables, line))?;
            played.record.confidential |= say.confidential;
            let Chain { turn, mut addition, stories, has_abstained } =
                self.with_happenings(played, &mut library, &mut variables, model)?;
            model.inspect(|model| model.end_attempt());
            let first = addition.earlier.first_mut().map_or(&mut addition.last, |(_, record)| record);
            first.receipt = say.retry_key.as_deref().map(|key| retries::receipt(key, &turn));

            let is_shared = addition.changes().iter().any(|change| change.scope != Scope::Pair);
            addition.bookkeeping = bookkeeping;
            let (mut read, changes) = (variables.relied_on(), addition.changes());
            read.retain(|it| rereadings < MOST_REREADINGS || is_shared || is_of_the_memory(it));
            read.retain(|it| !changes.iter().any(|change| change.is_of(it.scope, &it.key)));
            let premises =
                CommitConditions { revision: standing.revision, read, stories, keeps_clock: given.is_none() };
            rereadings += 1;
            let logged = self.store().append(&pair, &premises, &addition)?;
            if let Some((last, standing)) = logged {
                addition.earlier.iter().for_each(|(_, record)| precompute_embedding(&self.english, record));
                precompute_embedding(&self.english, &addition.last);
                library.close_turn(last, standing, addition.last);
                *held = self.within_capacity(library).filter(|_| !has_abstained);
                return Ok(Turn { turn: addition.earlier.first().map_or(last, |(number, _)| *number), ..turn });
            }
        }
    }

    /// Plays whatever the script makes happen, each as a turn of its own that the character sees and may speak on.
    fn with_happenings(
        &self,
        Played { turn, record, stories, .. }: Played,
        library: &mut PairMemory,
        variables: &mut Variables,
        model: Option<&ModelCall>,
    ) -> Result<Chain, Error> {
        let (time, mut chain) =
            (record.time.clone(), Chain { turn, addition: record.into(), stories, has_abstained: false });
        loop {
            let Addition { earlier, last, .. } = &mut chain.addition;
            chain.has_abstained |= last.abstain_if_unreadable();
            chain.turn.happenings.truncate(MOST_HAPPENINGS - earlier.len());
            let Some(Happened { text, context, event }) = chain.turn.happenings.pop_front() else { return Ok(chain) };
            let Pair { npc, player } = &library.pair;
            context.iter().cloned().fold(Say::new(npc, player, &text), Say::context).check()?;
            let number = self.store().reserve_number()?;
            library.close_turn(number, Standing { open: true, ..library.standing }, last.clone());
            let (context, event) = (context.as_ref(), event.as_deref());
            let seen = Line { witness: &Witness::Seen, context, event, ..Line::told(&text, time.as_deref()) };
            let played = settle(variables, |variables| self.perform(library, variables, seen, model))?;
            let cause = earlier.first().map_or(number, |(first, _)| *first);
            earlier.push((number, std::mem::replace(last, Record { cause: Some(cause), ..played.record })));
            chain.stories = chain.stories.or(played.stories);
            chain.turn.follow_with(&text, played.turn);
        }
    }
}

impl Turn {
    /// Adds something that happened, and what the character made of it.
    fn follow_with(&mut self, happening: &str, next: Self) {
        let paragraphs = [self.reply.as_str(), &format!("[{happening}]"), &next.reply].map(str::to_owned);
        self.reply = paragraphs.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\n\n");
        (self.state, self.finished, self.ended) = (next.state, next.finished, self.ended || next.ended);
        (self.options, self.situation) = (next.options, next.situation);
        self.voiced |= next.voiced;
        self.events.extend(next.events);
        self.changes.extend(next.changes);
        self.lines.extend(next.lines);
        self.notes.extend(next.notes);
        self.evidence.extend(next.evidence);
        self.happenings.extend(next.happenings);
    }
}
