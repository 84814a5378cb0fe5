//! Reads the plain values of a game's files. A fault is noted and reading goes on, so that one run finds them all.

use serde_json::Value;

use super::Loader;
use super::keys::Keys;
use super::names::Names;
use crate::game::document::{Node, Pair, Shape, is_key, plain_value};
use crate::game::problem::{Place, suggestion};
use crate::game::value::truth;
use crate::logic::Source;

const DOCUMENTS: [&str; 3] = [".yaml", ".yml", ".json"];

/// Whether a text names a file with one of these endings, rather than being a sentence.
pub(super) fn names_file(text: &str, endings: &[&str]) -> bool {
    endings.iter().any(|ending| text.trim().to_lowercase().ends_with(ending))
}

impl Loader<'_> {
    pub(super) fn error(&mut self, place: &Place, message: impl Into<String>) {
        self.errors.push(place.problem(message));
    }

    /// The file that a node names.
    pub(super) fn source(&mut self, node: &Node) -> Option<Source> {
        let path = self.text(node)?;
        self.text_file(&path, &node.place)
    }

    /// A part that is written in place, or in the file that it names.
    pub(super) fn part(&mut self, parent: &Node, key: &str) -> Option<Node> {
        self.included(parent.get(key)?)
    }

    pub(super) fn included(&mut self, node: &Node) -> Option<Node> {
        if !node.text().is_some_and(|text| names_file(text, &DOCUMENTS)) {
            return Some(node.clone());
        }
        let source = self.source(node)?;
        self.document(&source)
    }

    /// Notes every key of a map that this part does not have.
    pub(super) fn check_keys(&mut self, node: &Node, (part, groups): Keys) {
        let known = || groups.iter().flat_map(|group| group.iter().copied());
        let mut given = Vec::new();
        for Pair { key, place, .. } in
            self.map(node, &format!("a {part}").replace("a a", "an a").replace("a e", "an e"))
        {
            match known().find(|name| is_key(key, name)) {
                Some(name) if given.contains(&name) => self.error(place, format!("`{name}` is given twice")),
                Some(name) => given.push(name),
                None => self.error(place, format!("`{key}` is not a key of this {part}{}", suggestion(key, known()))),
            }
        }
    }

    /// `what` is what the map should have held.
    pub(super) fn map<'n>(&mut self, node: &'n Node, what: &str) -> &'n [Pair] {
        if node.pairs().is_none() && !node.is_null() {
            self.error(&node.place, format!("expected {what}, written as `key: value` pairs"));
        }
        node.pairs().unwrap_or_default()
    }

    /// The pairs under a key, which may name a file of them or list several files.
    pub(super) fn named(&mut self, parent: &Node, key: &str) -> Vec<Pair> {
        let Some(node) = parent.get(key) else { return Vec::new() };
        let are_files = node.items().iter().all(|item| item.text().is_some_and(|text| names_file(text, &DOCUMENTS)));
        let (mut pairs, mut seen) = (Vec::new(), rustc_hash::FxHashSet::default());
        for item in if are_files { node.items() } else { std::slice::from_ref(node) } {
            for pair in
                self.included(item).map(|it| self.map(&it, &format!("{key} by name")).to_vec()).unwrap_or_default()
            {
                if !seen.insert(pair.key.clone()) {
                    self.error(&pair.place, format!("`{}` is given twice", pair.key));
                }
                pairs.push(pair);
            }
        }
        pairs
    }

    pub(super) fn required<'n>(&mut self, node: &'n Node, key: &str) -> Option<&'n Node> {
        if node.get(key).is_none() && (node.pairs().is_some() || node.is_null()) {
            self.error(&node.place, format!("`{key}` is missing"));
        }
        node.get(key)
    }

    pub(super) fn text(&mut self, node: &Node) -> Option<String> {
        match &node.shape {
            Shape::Scalar { text, .. } => return Some(text.trim().to_owned()),
            Shape::List(_) => {
                self.error(&node.place, "expected text, and found a list; put quotes round text that starts with `[`")
            }
            Shape::Map(_) => {
                self.error(&node.place, "expected text, and found `key: value`; put quotes round text that holds `: `")
            }
        }
        None
    }

    pub(super) fn text_at(&mut self, node: &Node, key: &str) -> Option<String> {
        self.text(node.get(key)?).filter(|text| !text.is_empty())
    }

    /// One text or a list of them.
    pub(super) fn texts(&mut self, node: &Node, key: &str) -> Vec<String> {
        let items = node.get(key).map_or(&[][..], Node::items);
        items.iter().filter_map(|item| self.text(item)).filter(|text| !text.is_empty()).collect()
    }

    pub(super) fn flag(&mut self, node: &Node, key: &str) -> Option<bool> {
        let node = node.get(key)?;
        let flag = node.text().and_then(truth);
        if flag.is_none() {
            self.error(&node.place, format!("`{key}` is true or false"));
        }
        flag
    }

    pub(super) fn number(&mut self, node: &Node, key: &str, least: f64, most: f64) -> Option<f64> {
        let node = node.get(key)?;
        let number =
            node.text().map(plain_value).as_ref().and_then(Value::as_f64).filter(|it| (least..=most).contains(it));
        if number.is_none() {
            let range = match (least > f64::MIN, most < f64::MAX) {
                (true, true) => format!(" from {least} to {most}"),
                (true, false) => format!(" from {least} up"),
                _ => String::new(),
            };
            self.error(&node.place, format!("`{key}` is a number{range}"));
        }
        number
    }

    /// A word that must be one of a few, by its place among them.
    pub(super) fn choice(&mut self, node: &Node, key: &str, choices: &[&str]) -> Option<usize> {
        let word = self.text_at(node, key)?;
        let found = choices.iter().position(|choice| choice.eq_ignore_ascii_case(&word));
        if found.is_none() {
            self.error(
                &node.get(key)?.place,
                format!("`{key}` cannot be `{word}`{}", suggestion(&word, choices.iter().copied())),
            );
        }
        found
    }

    /// The place among `names` of the one that a node gives. `what` is what they are names of.
    pub(super) fn reference(&mut self, node: &Node, what: &str, names: &Names) -> Option<usize> {
        let name = self.text(node)?;
        let found = names.find(&name);
        if found.is_none() {
            self.error(
                &node.place,
                format!("there is no {what} `{name}`{}", suggestion(&name, names.all.iter().map(String::as_str))),
            );
        }
        found
    }
}
