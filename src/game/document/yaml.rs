//! Reads YAML. Where its rules would take part of a writer's text for a tag, an anchor or a comment, the file is refused.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};
use saphyr_parser::{Event, Marker, Parser, ScalarStyle, Tag};

use super::notation::{SLASHED_COMMENT, in_curly_quotes, tip, without_tabs};
use super::{DEEPEST, Node, Pair, Shape, count, plain_value, refuse_repeats, too_deep};
use crate::game::problem::{Place, Problem};

/// How many nodes aliases may copy in all. Without a limit, a few lines could fill the memory.
const MOST_COPIED: usize = 200_000;
/// The tags that say no more than how a value looks, but for `!!str`.
const TAGS: [&str; 7] = ["str", "int", "float", "bool", "null", "seq", "map"];

pub(super) fn read(text: String, start: &Place, values: &mut usize) -> Result<Option<Node>, Problem> {
    let text = &without_tabs(text);
    let mut reader = Reader {
        text,
        events: Parser::new_from_str(text),
        place: start.clone(),
        end: Marker::default(),
        numero_signs: numero_signs(text),
        anchors: FxHashMap::default(),
        unused: BTreeMap::new(),
        copied: 0,
        values,
    };
    let mut found = None;
    loop {
        match reader.next()? {
            Event::StreamEnd => break,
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
    match reader.unused.values().next() {
        None => Ok(found),
        Some(place) => Err(reader.back_to("&", place).problem(
            "YAML takes a word that starts with `&` for an anchor, and no alias uses this one; put quotes round the text",
        )),
    }
}

/// The line and column of the space in each " #1".
fn numero_signs(text: &str) -> FxHashSet<(usize, usize)> {
    let mut places = FxHashSet::default();
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| line.contains(" #")) {
        let chars = Vec::from_iter(line.chars());
        let found = chars.windows(3).enumerate().filter(|(_, it)| matches!(it, [' ', '#', '0'..='9']));
        places.extend(found.map(|(column, _)| (number, column)));
    }
    places
}

struct Reader<'a> {
    text: &'a str,
    events: Parser<'a, saphyr_parser::StrInput<'a>>,
    /// Where the last event starts and ends.
    place: Place,
    end: Marker,
    numero_signs: FxHashSet<(usize, usize)>,
    anchors: FxHashMap<usize, Node>,
    /// The anchors of unquoted texts that no alias has used.
    unused: BTreeMap<usize, Place>,
    copied: usize,
    values: &'a mut usize,
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Result<Event<'a>, Problem> {
        match self.events.next_event() {
            None => Ok(Event::StreamEnd),
            Some(Ok((event, span))) => {
                (self.place.line, self.end) = (span.start.line() as u32, span.end);
                Ok(event)
            }
            Some(Err(error)) => {
                self.place.line = error.marker().line() as u32;
                if error.info().contains("recursion limit") {
                    return Err(too_deep(&self.place));
                }
                let tip = tip(self.text, error.marker().line());
                Err(self.place.problem(format!("{}; {tip}", error.info())))
            }
        }
    }

    /// The last line up to a place that has this mark. The parser places a node after its tag and anchor.
    fn back_to(&self, mark: &str, place: &Place) -> Place {
        let marked = (1..=place.line).zip(self.text.lines()).filter(|(_, line)| line.contains(mark));
        Place { line: marked.last().map_or(place.line, |(line, _)| line), ..place.clone() }
    }

    fn check_tag(&self, tag: &Tag) -> Result<(), Problem> {
        if tag.is_yaml_core_schema() && TAGS.contains(&tag.suffix.as_str()) {
            return Ok(());
        }
        let word = format!("!{}", tag.suffix.trim_start_matches('!'));
        let message =
            format!("YAML takes `{word}` for a tag; put quotes round a text or condition that starts with `!`");
        Err(self.back_to(&word, &self.place).problem(message))
    }

    fn plain_scalar(&self, text: &str) -> Result<Shape, Problem> {
        if self.numero_signs.contains(&(self.end.line(), self.end.col())) && plain_value(text).is_string() {
            let place = Place { line: self.end.line() as u32, ..self.place.clone() };
            return Err(place.problem(
                "YAML takes ` #` for the start of a comment; put quotes round the text, or a space after the `#`",
            ));
        }
        let quoted = in_curly_quotes(text).map_err(|message| self.place.problem(message))?;
        Ok(Shape::Scalar { text: quoted.unwrap_or(text).to_owned(), plain: quoted.is_none() })
    }

    fn node(&mut self, event: Event, depth: usize) -> Result<Node, Problem> {
        let place = self.place.clone();
        count(self.values, 1, &place)?;
        if let Event::Scalar(.., Some(tag)) | Event::SequenceStart(_, Some(tag)) | Event::MappingStart(_, Some(tag)) =
            &event
        {
            self.check_tag(tag)?;
        }
        let (shape, anchor) = match event {
            _ if depth > DEEPEST => return Err(too_deep(&place)),
            Event::Scalar(text, ScalarStyle::Plain, anchor, tag)
                if tag.as_ref().is_none_or(|it| it.suffix != "str") =>
            {
                self.unused.extend((anchor != 0 && plain_value(&text).is_string()).then(|| (anchor, place.clone())));
                (self.plain_scalar(&text)?, anchor)
            }
            Event::Scalar(text, _, anchor, _) => (Shape::Scalar { text: text.into_owned(), plain: false }, anchor),
            Event::SequenceStart(anchor, _) => (Shape::List(self.children(depth)?), anchor),
            Event::MappingStart(anchor, _) => (Shape::Map(pairs(self.children(depth)?)?), anchor),
            Event::Alias(anchor) => return self.copy(anchor, depth),
            _ => return Err(place.problem("the file ends too soon")),
        };
        let node = Node { place, shape };
        if anchor != 0 {
            count(self.values, node.size(), &self.place)?;
            self.anchors.insert(anchor, node.clone());
        }
        Ok(node)
    }

    fn copy(&mut self, anchor: usize, depth: usize) -> Result<Node, Problem> {
        let node = self.anchors.get(&anchor).ok_or_else(|| self.place.problem("an alias cannot hold itself"))?;
        self.unused.remove(&anchor);
        let size = node.size();
        self.copied += size;
        if self.copied > MOST_COPIED {
            return Err(self.place.problem("the aliases copy too much"));
        }
        if depth + node.height() > DEEPEST {
            return Err(too_deep(&self.place));
        }
        count(self.values, size, &self.place).map(|()| node.clone())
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
    let (mut pairs, mut merged) = (Vec::new(), Vec::new());
    let mut children = children.into_iter();
    while let (Some(key), Some(value)) = (children.next(), children.next()) {
        let Shape::Scalar { text, plain } = key.shape else {
            return Err(key.place.problem("a key must be text; put quotes round any text with `{` or `[` in it"));
        };
        if text.starts_with("//") {
            return Err(key.place.problem(SLASHED_COMMENT));
        } else if plain && text.contains(':') && value.text() == Some("") {
            return Err(key
                .place
                .problem(format!("`{text}` is read as a key with no value; put a space after the `:`")));
        } else if text == "<<" {
            let maps = value.items().iter().map(Node::pairs).collect::<Option<Vec<_>>>().filter(|it| !it.is_empty());
            let maps =
                maps.ok_or_else(|| key.place.problem("`<<` takes a map or the alias of one, as in `<<: *name`"))?;
            merged.extend(maps.into_iter().flatten().cloned());
        } else {
            pairs.push(Pair { key: text, place: key.place, value });
        }
    }
    refuse_repeats(&pairs)?;
    if !merged.is_empty() {
        let mut seen: FxHashSet<String> = pairs.iter().map(|pair| pair.key.clone()).collect();
        pairs.extend(merged.into_iter().filter(|pair| seen.insert(pair.key.clone())));
    }
    Ok(pairs)
}
