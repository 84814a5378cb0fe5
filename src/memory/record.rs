//! One turn of the log, and its logic as text.

use serde_json::Value;

use super::{Change, Contribution, Scope};
use crate::language::discourse::Message;
use crate::language::emotion::Emotion;
use crate::language::meaning::{Clause, Phrase};
use crate::logic::{Forms, Source, Symbol, Term};

/// How a character came by a turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Witness {
    /// The player said it to the character.
    #[default]
    Told,
    Seen,
    /// This speaker said it within earshot.
    Overheard(Symbol),
    /// The player said it to this other character, and word got round.
    Passed(Symbol),
    /// This player said it, and a gossip keeps it to tell others.
    Story(Symbol),
    /// The player said it to a crowd.
    Announced,
}

impl Witness {
    /// Whether the turn is a copy of one in another pair's log, with the same number.
    pub fn is_copy(&self) -> bool {
        matches!(self, Self::Passed(_) | Self::Story(_) | Self::Announced)
    }

    /// What it is stored as, and whom it names.
    pub fn parts(&self) -> (&'static str, Option<&str>) {
        match self {
            Self::Told => ("told", None),
            Self::Seen => ("seen", None),
            Self::Overheard(who) => ("overheard", Some(who)),
            Self::Passed(who) => ("passed", Some(who)),
            Self::Story(who) => ("story", Some(who)),
            Self::Announced => ("announced", None),
        }
    }

    pub fn from_parts(kind: &str, who: Option<&str>) -> Option<Self> {
        Some(match (kind, who.map(Symbol::from)) {
            ("told", None) => Self::Told,
            ("seen", None) => Self::Seen,
            ("overheard", Some(who)) => Self::Overheard(who),
            ("passed", Some(who)) => Self::Passed(who),
            ("story", Some(who)) => Self::Story(who),
            ("announced", None) => Self::Announced,
            _ => return None,
        })
    }

    /// Whose words the turn holds. What was seen has no speaker.
    pub fn speaker<'a>(&'a self, player: &'a str) -> Option<&'a str> {
        match self {
            Self::Told | Self::Passed(_) | Self::Announced => Some(player),
            Self::Seen => None,
            Self::Overheard(who) | Self::Story(who) => Some(who),
        }
    }
}

/// What the character did in a turn.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Reply {
    pub text: String,
    /// The responder that proposed it.
    pub source: String,
    /// The question that it put, which the next line may answer.
    pub asked: Option<Clause>,
    /// What it brought up, so that it is not brought up again.
    pub raised: Option<Term>,
    /// The numbers of the turns that it rests on.
    pub evidence: Vec<u64>,
    /// A hash of its template, so that wording can be varied.
    pub template: u32,
}

/// A response kept for a request that may be sent again.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Receipt {
    pub key: String,
    /// JSON. `None` once it has been erased for quoting a forgotten turn.
    pub response: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Record {
    /// Counted from 0 for each pair.
    pub conversation: u32,
    /// By the game's clock.
    pub time: Option<String>,
    pub witness: Witness,
    /// The characters that heard a speech. Their copies of it have none.
    pub audience: Vec<String>,
    pub text: String,
    /// Whether the player or the game asked for it to go no further.
    pub confidential: bool,
    /// The game's situation, as the host gave it.
    pub context: Option<Value>,
    /// Whether a visit to a situation began with it.
    pub arrival: bool,
    /// The host's name for what was seen.
    pub occasion: Option<String>,
    /// Whether it was muttered.
    pub aside: bool,
    /// Unless the line was neutral, its strongest emotion, and its valence and arousal in hundredths.
    pub felt: Option<(Emotion, i8, i8)>,
    pub message: Message,
    /// Each statement, by its place in `message.told`, that goes against what was seen, and the turn it was seen in.
    pub disputed: Vec<(usize, u64)>,
    /// The earlier turn that it takes back.
    pub retracts: Option<u64>,
    pub reply: Reply,
    pub llm: Contribution,
    /// The names of the game events raised.
    pub events: Vec<String>,
    pub changes: Vec<Change>,
    /// If it did anything to the game, the shared variables that it read and left alone.
    pub relied: Vec<(Scope, String)>,
    /// For something that the character reacted to: the turn whose script made it happen, or [`Record::HOST`].
    /// Release 0.1 did not store this.
    pub cause: Option<u64>,
    /// Whether the script closed the conversation.
    pub ended: bool,
    pub receipt: Option<Receipt>,
}

impl Reply {
    /// The head of what a reply raises when it picks up a belief from an earlier conversation.
    pub const THREAD: &str = "thread";

    /// That belief.
    pub fn thread(&self) -> Option<Clause> {
        let raised = self.raised.as_ref().filter(|raised| raised.head() == Some(Self::THREAD))?;
        Clause::from_term(raised.arguments().first()?)
    }
}

impl Record {
    /// The cause of what the host reported. No turn has this number.
    pub const HOST: u64 = 0;

    /// The logic of the turn as s-expressions, one a line.
    pub fn logic(&self) -> String {
        let Self { message, reply, .. } = self;
        let clauses = |head: &'static str, clauses: &[Clause]| -> Vec<Term> {
            clauses.iter().map(|clause| Term::apply(head, [clause.to_term()])).collect()
        };
        let numbers = |head: &'static str, numbers: &[u64]| {
            Term::apply(head, numbers.iter().map(|&number| Term::Integer(number as i64)))
        };
        let mut terms: Vec<Term> = message
            .things
            .iter()
            .map(|(identity, phrase)| Term::apply("thing", [Term::Symbol(identity.clone()), phrase.to_term()]))
            .collect();
        terms.extend(clauses("told", &message.told));
        terms.extend(clauses("linked", &message.linked));
        terms.extend(clauses("question", &message.questions));
        terms.extend(clauses("command", &message.commands));
        terms.extend(message.answers.then(|| numbers("answers", &[])));
        terms.extend(message.rough.iter().map(|&at| numbers("rough", &[at as u64])));
        terms.extend((message.charge > 0).then(|| numbers("charge", &[message.charge.into()])));
        terms.extend(self.disputed.iter().map(|&(at, turn)| numbers("disputed", &[at as u64, turn])));
        terms.extend(self.retracts.map(|turn| numbers("retracts", &[turn])));
        terms.extend(clauses("asked", reply.asked.as_slice()));
        terms.extend(reply.raised.iter().map(|topic| Term::apply("raised", [topic.clone()])));
        terms.extend(reply.evidence.iter().map(|&turn| numbers("evidence", &[turn])));
        terms.extend((reply.template != 0).then(|| numbers("template", &[reply.template.into()])));
        terms.iter().map(Term::to_string).collect::<Vec<_>>().join("\n")
    }

    /// The reverse of [`Self::logic`]. The error says what could not be read.
    pub fn read_logic(&mut self, logic: &str) -> Result<(), String> {
        for form in Forms::new(&Source::new("logic", logic)) {
            let (_, term) = form.map_err(|error| error.message)?;
            self.read_term(&term).ok_or_else(|| format!("`{term}` is not something that a turn can hold"))?;
        }
        Ok(())
    }

    /// Drops the logic if it would not read back, since one such turn would make its whole log unreadable. Says whether
    /// it did.
    pub fn abstain_if_unreadable(&mut self) -> bool {
        let is_unreadable = Self::default().read_logic(&self.logic()).is_err();
        if is_unreadable {
            (self.message, self.reply.asked, self.reply.raised) = Default::default();
        }
        is_unreadable
    }

    fn read_term(&mut self, term: &Term) -> Option<()> {
        let Self { message, reply, .. } = self;
        match (term.head()?, term.arguments()) {
            ("thing", [Term::Symbol(identity), phrase]) => {
                message.things.push((identity.clone(), Phrase::from_term(phrase)?))
            }
            ("told", [clause]) => message.told.push(Clause::from_term(clause)?),
            ("linked", [clause]) => message.linked.push(Clause::from_term(clause)?),
            ("question", [clause]) => message.questions.push(Clause::from_term(clause)?),
            ("command", [clause]) => message.commands.push(Clause::from_term(clause)?),
            ("answers", []) => message.answers = true,
            ("rough", [Term::Integer(at)]) => message.rough.push(usize::try_from(*at).ok()?),
            ("charge", [Term::Integer(charge)]) => message.charge = u8::try_from(*charge).ok()?,
            ("disputed", [Term::Integer(at), Term::Integer(turn)]) => {
                self.disputed.push((usize::try_from(*at).ok()?, u64::try_from(*turn).ok()?))
            }
            ("retracts", [Term::Integer(turn)]) => self.retracts = Some(u64::try_from(*turn).ok()?),
            ("asked", [clause]) => reply.asked = Some(Clause::from_term(clause)?),
            ("raised", [topic]) => reply.raised = Some(topic.clone()),
            ("evidence", [Term::Integer(turn)]) => reply.evidence.push(u64::try_from(*turn).ok()?),
            ("template", [Term::Integer(hash)]) => reply.template = u32::try_from(*hash).ok()?,
            _ => return None,
        }
        Some(())
    }
}
