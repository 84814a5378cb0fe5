//! YAML and JSON as one tree that knows its lines.

use rustc_hash::{FxHashMap, FxHashSet};
use saphyr_parser::{Event, Parser, ScalarStyle};
use serde_json::Value;

use super::notation::{SLASHED_COMMENT, as_yaml, in_curly_quotes, tip};
use super::problem::{Place, Problem};
use crate::logic::{Source, Symbol};

/// The most bytes in one file. The parser holds all the tokens between two brackets at once.
const LARGEST: usize = 4 << 20;
const DEEPEST: usize = 64;
/// A text counts as one more node for each run of this many bytes.
const BYTES_OF_A_NODE: usize = 64;
/// How many nodes aliases may copy in all. Without a limit, a few lines could fill the memory.
const MOST_COPIED: usize = 200_000;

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
        let text = &as_yaml(source.text(), source.name().to_lowercase().ends_with(".json"));
        let events = Parser::new_from_str(text);
        let mut reader = Reader { text, events, place, anchors: FxHashMap::default(), copied: 0, values };
        let mut found = None;
        loop {
            match reader.next()? {
                Event::StreamEnd => {
                    return found.ok_or_else(|| Place { line: 1, ..reader.place }.problem("the file is empty"));
                }
                Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd | Event::Nothing => {}
                event => match reader.node(event, 0)? {
                    node if node.is_null() => {}
                    node if found.is_some() => {
                        return Err(node.place.problem("a file holds one document; remove the `---`"));
                    }
                    node => found = Some(node),
                },
            }
        }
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

struct Reader<'a> {
    text: &'a str,
    events: Parser<'a, saphyr_parser::StrInput<'a>>,
    /// Of the last event.
    place: Place,
    anchors: FxHashMap<usize, Node>,
    copied: usize,
    values: &'a mut usize,
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Result<Event<'a>, Problem> {
        match self.events.next_event() {
            None => Ok(Event::StreamEnd),
            Some(Ok((event, span))) => {
                self.place.line = span.start.line() as u32;
                Ok(event)
            }
            Some(Err(error)) => {
                self.place.line = error.marker().line() as u32;
                if error.info().contains("recursion limit") {
                    return Err(self.place.problem(format!("this is nested more than {DEEPEST} deep")));
                }
                let tip = tip(self.text, error.marker().line());
                Err(self.place.problem(format!("{}; {tip}", error.info())))
            }
        }
    }

    fn count(&mut self, values: usize) -> Result<(), Problem> {
        *self.values += values;
        if *self.values <= Node::MOST_VALUES {
            return Ok(());
        }
        Err(self.place.problem(format!(
            "the game has more than {} values, counting each as often as it is copied or its file is named",
            Node::MOST_VALUES
        )))
    }

    fn node(&mut self, event: Event, depth: usize) -> Result<Node, Problem> {
        let place = self.place.clone();
        let too_deep = || place.problem(format!("this is nested more than {DEEPEST} deep"));
        self.count(1)?;
        let (shape, anchor) = match event {
            _ if depth > DEEPEST => return Err(too_deep()),
            Event::Scalar(text, ScalarStyle::Plain, anchor, _) => {
                let quoted = in_curly_quotes(&text).map_err(|message| place.problem(message))?;
                (Shape::Scalar { text: quoted.unwrap_or(&text).to_owned(), plain: quoted.is_none() }, anchor)
            }
            Event::Scalar(text, _, anchor, _) => (Shape::Scalar { text: text.into_owned(), plain: false }, anchor),
            Event::SequenceStart(anchor, _) => (Shape::List(self.children(depth)?), anchor),
            Event::MappingStart(anchor, _) => (Shape::Map(pairs(self.children(depth)?)?), anchor),
            Event::Alias(anchor) => {
                let node = self.anchors.get(&anchor).ok_or_else(|| place.problem("an alias cannot hold itself"))?;
                let size = node.size();
                self.copied += size;
                if self.copied > MOST_COPIED {
                    return Err(place.problem("the aliases copy too much"));
                }
                if depth + node.height() > DEEPEST {
                    return Err(too_deep());
                }
                let copy = node.clone();
                return self.count(size).map(|()| copy);
            }
            _ => return Err(place.problem("the file ends too soon")),
        };
        let node = Node { place, shape };
        if anchor != 0 {
            self.count(node.size())?;
            self.anchors.insert(anchor, node.clone());
        }
        Ok(node)
    }

    fn children(&mut self, depth: usize) -> Result<Vec<Node>, Problem> {
        let mut children = Vec::new();
        loop {
            match self.next()? {
                Event::SequenceEnd | Event::MappingEnd => return Ok(children),
                event => children.push(self.node(event, depth + 1)?),
            }
        }
    }
}

/// Keys and values in turn, as pairs. `<<` brings in those of another map that are not given here.
fn pairs(children: Vec<Node>) -> Result<Vec<Pair>, Problem> {
    let (mut pairs, mut merged, mut seen) = (Vec::new(), Vec::new(), FxHashSet::default());
    let mut children = children.into_iter();
    while let (Some(key), Some(value)) = (children.next(), children.next()) {
        match key.text() {
            None => {
                return Err(key.place.problem("a key must be text; put quotes round any text with `{` or `[` in it"));
            }
            Some(text) if text.starts_with("//") => return Err(key.place.problem(SLASHED_COMMENT)),
            Some("<<") => merged.extend(value.items().iter().filter_map(Node::pairs).flatten().cloned()),
            Some(text) if !seen.insert(text.to_owned()) => {
                return Err(key.place.problem(format!("`{text}` is given twice")));
            }
            Some(text) => pairs.push(Pair { key: text.to_owned(), place: key.place, value }),
        }
    }
    pairs.extend(merged.into_iter().filter(|pair| seen.insert(pair.key.clone())));
    Ok(pairs)
}
