//! YAML and JSON as one tree that knows its lines.

mod json;
mod notation;
mod yaml;

use rustc_hash::FxHashSet;
use serde_json::Value;

use super::facts::Type;
use super::problem::{Place, Problem};
use crate::logic::{Source, Symbol};

/// The most bytes in one file. The parser holds all the tokens between two brackets at once.
const LARGEST: usize = 4 << 20;
const DEEPEST: usize = 64;
/// A text counts as one more node for each run of this many bytes.
const BYTES_OF_A_NODE: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub place: Place,
    pub shape: Shape,
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    /// Only a `plain` scalar, one with no quotes, can be a number, a truth value or nothing.
    Scalar {
        text: String,
        plain: bool,
    },
    List(Vec<Node>),
    Map(Vec<Pair>),
}

#[derive(Clone, Debug)]
pub(crate) struct Pair {
    pub key: String,
    pub place: Place,
    pub value: Node,
}

impl Node {
    /// The most nodes in all the files of a game, with their copies.
    pub const MOST_VALUES: usize = 1_000_000;

    /// Adds to `values` the nodes that it makes.
    pub fn read(source: &Source, values: &mut usize) -> Result<Self, Problem> {
        let place = Place { file: Symbol::from(source.name()), line: 1 };
        if source.text().len() > LARGEST {
            let limit = LARGEST >> 20;
            return Err(place.problem(format!("the file is larger than {limit} MiB; move parts of it to other files")));
        }
        let text = source.text().replace('\u{a0}', " ");
        let read = if source.name().to_lowercase().ends_with(".json") { json::read } else { yaml::read };
        read(text, &place, values)?.filter(|node| !node.is_null()).ok_or_else(|| place.problem("the file is empty"))
    }

    pub fn text(&self) -> Option<&str> {
        match &self.shape {
            Shape::Scalar { text, .. } => Some(text),
            _ => None,
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(&self.shape, Shape::Scalar { text, plain: true } if matches!(text.as_str(), "" | "~" | "null"))
    }

    /// The items of a list. Anything else stands for a list of one.
    pub fn items(&self) -> &[Self] {
        match &self.shape {
            Shape::List(items) => items,
            _ if self.is_null() => &[],
            _ => std::slice::from_ref(self),
        }
    }

    pub fn pairs(&self) -> Option<&[Pair]> {
        match &self.shape {
            Shape::Map(pairs) => Some(pairs),
            _ => None,
        }
    }

    /// The value of a key, written in any letter case.
    pub fn get(&self, key: &str) -> Option<&Self> {
        let pair = self.pairs()?.iter().find(|pair| is_key(&pair.key, key))?;
        Some(&pair.value).filter(|value| !value.is_null())
    }

    pub fn value(&self) -> Value {
        match &self.shape {
            _ if self.is_null() => Value::Null,
            Shape::Scalar { text, plain: true } => plain_value(text),
            Shape::Scalar { text, .. } => text.as_str().into(),
            Shape::List(items) => items.iter().map(Self::value).collect(),
            Shape::Map(pairs) => pairs.iter().map(|pair| (pair.key.clone(), pair.value.value())).collect(),
        }
    }

    /// [`Self::value`], for a fact of this type. Unless that is text or a list, a bare `yes` or `off` is a truth value.
    pub(super) fn value_as(&self, kind: Type) -> Value {
        match (&self.shape, kind) {
            _ if self.is_null() => Value::Null,
            (Shape::Scalar { text, .. }, Type::Text) => text.trim().into(),
            (Shape::Scalar { text, plain: true }, Type::Boolean | Type::Any) => {
                super::value::truth(text).map_or_else(|| self.value(), Value::Bool)
            }
            (Shape::Map(pairs), _) => pairs.iter().map(|it| (it.key.clone(), it.value.value_as(Type::Any))).collect(),
            _ => self.value(),
        }
    }

    fn size(&self) -> usize {
        1 + match &self.shape {
            Shape::Scalar { text, .. } => text.len() / BYTES_OF_A_NODE,
            Shape::List(items) => items.iter().map(Self::size).sum(),
            Shape::Map(pairs) => {
                pairs.iter().map(|pair| 1 + pair.key.len() / BYTES_OF_A_NODE + pair.value.size()).sum()
            }
        }
    }

    fn height(&self) -> usize {
        match &self.shape {
            Shape::Scalar { .. } => 0,
            Shape::List(items) => items.iter().map(|item| 1 + item.height()).max().unwrap_or(0),
            Shape::Map(pairs) => pairs.iter().map(|pair| 1 + pair.value.height()).max().unwrap_or(0),
        }
    }
}

/// Whether a key as written is this one, whatever its letter case and with a hyphen or space for an underscore.
pub(crate) fn is_key(written: &str, key: &str) -> bool {
    let plain = |byte: u8| if matches!(byte, b'-' | b' ') { b'_' } else { byte.to_ascii_lowercase() };
    written.trim().bytes().map(plain).eq(key.bytes())
}

/// A number, a truth value, or else the text itself.
pub(crate) fn plain_value(text: &str) -> Value {
    let is_numeric = text.contains(|c: char| c.is_ascii_digit());
    match text.parse::<f64>() {
        Ok(number) if is_numeric && number.is_finite() => super::value::number(number),
        _ => text.to_lowercase().parse().map_or_else(|_| text.into(), Value::Bool),
    }
}

/// Adds the nodes that are made at a place to those of the whole game.
fn count(values: &mut usize, more: usize, place: &Place) -> Result<(), Problem> {
    *values += more;
    if *values <= Node::MOST_VALUES {
        return Ok(());
    }
    Err(place.problem(format!(
        "the game has more than {} values, counting each as often as it is copied or its file is named",
        Node::MOST_VALUES
    )))
}

fn too_deep(place: &Place) -> Problem {
    place.problem(format!("this is nested more than {DEEPEST} deep"))
}

fn refuse_repeats(pairs: &[Pair]) -> Result<(), Problem> {
    let mut seen = FxHashSet::default();
    let repeat = pairs.iter().find(|pair| !seen.insert(&pair.key));
    repeat.map_or(Ok(()), |pair| Err(pair.place.problem(format!("`{}` is given twice", pair.key))))
}
