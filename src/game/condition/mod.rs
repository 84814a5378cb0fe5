//! The language of conditions, compiled when a game is loaded. `docs/conditions.md` describes it.

mod lexer;

use lalrpop_util::{ParseError, lalrpop_mod};
use serde::de::{Deserialize, IntoDeserializer, value};
use serde_json::Value;

use super::problem::suggestion;
use crate::language::acts::Act;

lalrpop_mod!(
    #[allow(clippy::all, unused_qualifications)]
    grammar,
    "/game/condition/grammar.rs"
);

#[derive(Clone, Debug)]
pub(crate) enum Expr {
    Literal(Value),
    /// A capture or a fact.
    Name(String),
    Call(Function, Vec<Expr>),
    /// A function of English texts, once the loader has given its texts their places among the game's cues.
    Cue(Function, Vec<usize>),
    Not(Box<Expr>),
    And(Box<Expr>, Box<Expr>),
    Or(Box<Expr>, Box<Expr>),
    Compare(Box<Expr>, Comparison, Box<Expr>),
    Reckon(Box<Expr>, Operator, Box<Expr>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Comparison {
    Equal,
    Unequal,
    Less,
    More,
    AtMost,
    AtLeast,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Function {
    Sim,
    Said,
    Mentions,
    Sent,
    Act,
    Emotion,
    Believes,
    Reminded,
    Contradicted,
    Fact,
    Event,
    Context,
    Visits,
    Changed,
    Muttered,
    Visited,
    State,
    Ending,
    Done,
    Turns,
    TurnsHere,
    Conversation,
    Chance,
    Has,
    Count,
    Is,
    Noun,
    Head,
    Min,
    Max,
    Round,
    Host,
}

/// Whether a function's arguments are fixed when the game is loaded, and so may go without quotes.
#[derive(Clone, Copy, PartialEq)]
enum Takes {
    Words,
    Values,
    /// One word, and then values.
    Name,
}

const ANY: usize = usize::MAX;

/// Each function's name, what it takes, the least and most of those, and an example.
const FUNCTIONS: &[(&str, Function, Takes, usize, usize, &str)] = &[
    ("sim", Function::Sim, Takes::Words, 1, ANY, "sim('user agrees to help')"),
    ("said", Function::Said, Takes::Words, 1, ANY, "said('I offer ?thing')"),
    ("mentions", Function::Mentions, Takes::Words, 1, ANY, "mentions('roof')"),
    ("sent", Function::Sent, Takes::Words, 1, 1, "sent('neg')"),
    ("act", Function::Act, Takes::Words, 1, ANY, "act('question')"),
    ("emotion", Function::Emotion, Takes::Words, 1, ANY, "emotion('anger')"),
    ("believes", Function::Believes, Takes::Words, 1, ANY, "believes('I own a dog')"),
    ("reminded", Function::Reminded, Takes::Words, 0, ANY, "reminded()"),
    ("contradicted", Function::Contradicted, Takes::Words, 0, 0, "contradicted()"),
    ("muttered", Function::Muttered, Takes::Words, 0, 0, "muttered()"),
    ("fact", Function::Fact, Takes::Words, 1, 1, "fact('gold')"),
    ("event", Function::Event, Takes::Words, 0, ANY, "event('door_opened')"),
    ("context", Function::Context, Takes::Words, 0, 1, "context('place')"),
    ("visits", Function::Visits, Takes::Words, 0, 0, "visits()"),
    ("changed", Function::Changed, Takes::Words, 0, 0, "changed()"),
    ("visited", Function::Visited, Takes::Words, 1, 1, "visited('cellar')"),
    ("state", Function::State, Takes::Words, 0, 0, "state()"),
    ("ending", Function::Ending, Takes::Words, 0, 0, "ending()"),
    ("done", Function::Done, Takes::Words, 1, 1, "done('find_cat')"),
    ("turns", Function::Turns, Takes::Words, 0, 0, "turns()"),
    ("turns_here", Function::TurnsHere, Takes::Words, 0, 0, "turns_here()"),
    ("conversation", Function::Conversation, Takes::Words, 0, 0, "conversation()"),
    ("chance", Function::Chance, Takes::Values, 1, 1, "chance(0.3)"),
    ("has", Function::Has, Takes::Values, 2, 2, "has(offers, 'jazz')"),
    ("count", Function::Count, Takes::Values, 1, 1, "count(offers)"),
    ("is", Function::Is, Takes::Values, 2, ANY, "is(thing, 'music')"),
    ("noun", Function::Noun, Takes::Values, 1, 1, "noun(thing)"),
    ("head", Function::Head, Takes::Values, 1, 1, "head(thing)"),
    ("min", Function::Min, Takes::Values, 2, ANY, "min(gold, 10)"),
    ("max", Function::Max, Takes::Values, 2, ANY, "max(gold, 0)"),
    ("round", Function::Round, Takes::Values, 1, 1, "round(price / 2)"),
    ("host", Function::Host, Takes::Name, 1, ANY, "host('in_stock', thing)"),
];

const SENTIMENTS: [&str; 3] = ["pos", "neg", "neu"];

pub(crate) fn act_named(name: &str) -> Result<Act, value::Error> {
    Act::deserialize(name.to_lowercase().into_deserializer())
}

impl Function {
    /// Whether it looks at what the player has just said.
    pub fn listens(self) -> bool {
        use Function::{Act, Contradicted, Emotion, Mentions, Reminded, Said, Sent, Sim};
        matches!(self, Sim | Said | Mentions | Sent | Act | Emotion | Reminded | Contradicted)
    }

    /// Whether it is tried when the character sees something, and not only when it is spoken to.
    pub fn watches(self) -> bool {
        matches!(self, Self::Event | Self::Changed)
    }
}

impl Expr {
    /// The error says what is wrong, and leaves it to the caller to say where.
    pub fn parse(text: &str) -> Result<Self, String> {
        let tokens = lexer::tokens(text)?.into_iter().map(Ok);
        grammar::ConditionParser::new().parse(tokens).map_err(|error| match error {
            ParseError::User { error } => error,
            ParseError::UnrecognizedToken { token: (start, _, end), .. }
            | ParseError::ExtraToken { token: (start, _, end) } => {
                format!("`{}` is out of place, at character {}", &text[start..end], text[..start].chars().count() + 1)
            }
            _ => "it ends too soon; is a `)` or a value missing?".into(),
        })
    }

    fn call(name: &str, mut arguments: Vec<Self>) -> Result<Self, String> {
        let Some(&(name, function, takes, least, most, example)) =
            FUNCTIONS.iter().find(|(known, ..)| known.eq_ignore_ascii_case(name))
        else {
            return Err(format!(
                "there is no function `{name}`{}",
                suggestion(name, FUNCTIONS.iter().map(|(name, ..)| *name))
            ));
        };
        let misuse = || format!("`{name}` is used as in {example}");
        if !(least..=most).contains(&arguments.len()) {
            return Err(misuse());
        }
        let words = match takes {
            Takes::Words => ANY,
            Takes::Values => 0,
            Takes::Name => 1,
        };
        for argument in arguments.iter_mut().take(words) {
            let word = match &*argument {
                Self::Name(word) | Self::Literal(Value::String(word)) if !word.trim().is_empty() => {
                    word.trim().to_owned()
                }
                _ => return Err(misuse()),
            };
            match function {
                Function::Sent if !SENTIMENTS.iter().any(|known| word.to_lowercase().starts_with(known)) => {
                    return Err(format!("`{word}` is not a sentiment{}", suggestion(&word, SENTIMENTS)));
                }
                Function::Act => drop(act_named(&word).map_err(|error| error.to_string().replace("variant", "act"))?),
                _ => {}
            }
            *argument = Self::Literal(word.into());
        }
        Ok(Self::Call(function, arguments))
    }

    /// The text of an argument that was fixed at load.
    pub fn word(&self) -> &str {
        match self {
            Self::Literal(Value::String(word)) => word,
            _ => "",
        }
    }

    /// Visits this and every part of it, from left to right.
    pub fn visit_mut(&mut self, see: &mut impl FnMut(&mut Self)) {
        see(self);
        match self {
            Self::Literal(_) | Self::Name(_) | Self::Cue(..) => {}
            Self::Call(_, arguments) => arguments.iter_mut().for_each(|argument| argument.visit_mut(see)),
            Self::Not(inner) => inner.visit_mut(see),
            Self::And(a, b) | Self::Or(a, b) | Self::Compare(a, _, b) | Self::Reckon(a, _, b) => {
                a.visit_mut(see);
                b.visit_mut(see);
            }
        }
    }

    pub fn visit(&self, see: &mut dyn FnMut(&Self)) {
        see(self);
        match self {
            Self::Literal(_) | Self::Name(_) | Self::Cue(..) => {}
            Self::Call(_, arguments) => arguments.iter().for_each(|argument| argument.visit(see)),
            Self::Not(inner) => inner.visit(see),
            Self::And(a, b) | Self::Or(a, b) | Self::Compare(a, _, b) | Self::Reckon(a, _, b) => {
                a.visit(see);
                b.visit(see);
            }
        }
    }

    /// Whether any function that it calls passes the test.
    pub fn calls(&self, test: fn(Function) -> bool) -> bool {
        let mut found = false;
        self.visit(&mut |expr| {
            found |= matches!(expr, Self::Cue(function, _) | Self::Call(function, _) if test(*function))
        });
        found
    }

    /// The facts and captures that it reads.
    pub fn names(&self) -> Vec<String> {
        let mut names = Vec::new();
        self.visit(&mut |expr| names.extend(if let Self::Name(name) = expr { Some(name.clone()) } else { None }));
        names
    }

    /// The first `sim` or `mentions` that it needs to be true.
    pub fn first_cue(&self) -> Option<usize> {
        match self {
            Self::Cue(Function::Sim | Function::Mentions, cues) => cues.first().copied(),
            Self::Compare(a, Comparison::More | Comparison::AtLeast, _) => a.first_cue(),
            Self::And(a, b) | Self::Or(a, b) => a.first_cue().or_else(|| b.first_cue()),
            _ => None,
        }
    }
}
