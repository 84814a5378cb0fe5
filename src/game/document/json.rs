//! Reads JSON, which may have the comments and trailing commas that editors allow.

use jsonc_parser::ast::Value;
use jsonc_parser::common::Ranged;
use jsonc_parser::errors::ParseErrorKind;
use jsonc_parser::{CollectOptions, ParseOptions, parse_to_ast};

use super::{DEEPEST, Node, Pair, Shape, count, refuse_repeats, too_deep};
use crate::game::problem::{Place, Problem};

pub(super) fn read(text: String, start: &Place, values: &mut usize) -> Result<Option<Node>, Problem> {
    let mut reader = Reader { start, line_ends: text.match_indices('\n').map(|(at, _)| at).collect(), values };
    let options = ParseOptions {
        allow_missing_commas: false,
        allow_hexadecimal_numbers: false,
        allow_non_finite_numbers: false,
        ..ParseOptions::default()
    };
    let parsed = parse_to_ast(&text, &CollectOptions::default(), &options).map_err(|error| {
        let place = reader.place(error.range().start);
        let rest = text.get(error.range().start..).unwrap_or_default();
        match error.kind() {
            ParseErrorKind::NestingDepthExceeded => too_deep(&place),
            _ if rest.starts_with(['“', '”', '‘']) => {
                place.problem("JSON takes only straight quotes round a text, and this one is curly")
            }
            _ if rest.starts_with("```") => place.problem("remove the ``` lines of Markdown"),
            _ if rest.starts_with('#') => place.problem("in JSON a comment starts with `//`, not `#`"),
            kind => place.problem(format!("this is not JSON: {kind}, at column {}", error.column_display())),
        }
    })?;
    parsed.value.map(|value| reader.node(value, 0)).transpose()
}

struct Reader<'a> {
    start: &'a Place,
    line_ends: Vec<usize>,
    values: &'a mut usize,
}

impl Reader<'_> {
    fn place(&self, offset: usize) -> Place {
        Place { line: self.line_ends.partition_point(|&end| end < offset) as u32 + 1, ..self.start.clone() }
    }

    fn node(&mut self, value: Value, depth: usize) -> Result<Node, Problem> {
        let place = self.place(value.start());
        count(self.values, 1, &place)?;
        let plain = |text: &str| Shape::Scalar { text: text.into(), plain: true };
        let shape = match value {
            _ if depth > DEEPEST => return Err(too_deep(&place)),
            Value::StringLit(text) => Shape::Scalar { text: text.value.into_owned(), plain: false },
            Value::NumberLit(number) => plain(number.value),
            Value::BooleanLit(truth) => plain(&truth.value.to_string()),
            Value::NullKeyword(_) => plain("null"),
            Value::Array(list) => {
                Shape::List(list.elements.into_iter().map(|item| self.node(item, depth + 1)).collect::<Result<_, _>>()?)
            }
            Value::Object(object) => {
                let mut pairs = Vec::new();
                for property in object.properties {
                    let place = self.place(property.start());
                    count(self.values, 1, &place)?;
                    let value = self.node(property.value, depth + 1)?;
                    pairs.push(Pair { key: property.name.into_string(), place, value });
                }
                refuse_repeats(&pairs)?;
                Shape::Map(pairs)
            }
        };
        Ok(Node { place, shape })
    }
}
