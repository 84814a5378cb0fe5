//! Reads a world, written as entities with properties or as English, into sentences.

use super::Loader;
use super::allowance::MOST_PARAGRAPHS;
use super::fields::names_file;
use crate::game::document::{Node, Pair, Shape};
use crate::game::problem::Place;
use crate::game::stock::stock;
use crate::game::value::listed;
use crate::game::world::{Property, Statement};
use crate::kb::{Inflection, KnowledgeBase, Pos};
use crate::logic::Source;

const PROSE: [&str; 2] = [".txt", ".md"];

impl Loader<'_> {
    pub(super) fn world(&mut self, node: &Node) -> Vec<Statement> {
        let mut statements = Vec::new();
        for item in node.items() {
            let Some(item) = self.included(item) else { continue };
            match &item.shape {
                Shape::Map(categories) => categories.iter().for_each(|it| self.category(it, &mut statements)),
                // A file within a file could name itself.
                Shape::List(lines) => statements.extend(lines.iter().filter_map(|line| self.statement(line))),
                Shape::Scalar { .. } => statements.extend(self.stories(&item).iter().flat_map(sentences)),
            }
        }
        statements
    }

    /// What only the character being read knows.
    pub(super) fn private_world(&mut self, node: &Node) -> Vec<Statement> {
        let common = self.game.world.kinds.len();
        let statements = self.world(node);
        let own = self.game.world.kinds.split_off(common);
        self.game.world.private_kinds.extend((!own.is_empty()).then(|| (self.npc.clone(), own)));
        statements
    }

    /// Texts in place, or the paragraphs of a file.
    pub(super) fn stories(&mut self, node: &Node) -> Vec<Statement> {
        let mut stories = Vec::new();
        for item in self.included(node).iter().flat_map(Node::items) {
            if item.text().is_some_and(|text| names_file(text, &PROSE)) {
                let found = self.source(item).map(|source| paragraphs(&source)).unwrap_or_default();
                if self.admits_paragraphs(found.len(), &item.place) {
                    stories.extend(found);
                }
            } else {
                stories.extend(self.statement(item));
            }
        }
        stories
    }

    fn statement(&mut self, node: &Node) -> Option<Statement> {
        let text = self.text(node)?.split_whitespace().collect::<Vec<_>>().join(" ");
        (!text.is_empty()).then(|| Statement { text: closed(&text), place: node.place.clone(), property: None })
    }

    fn category(&mut self, category: &Pair, statements: &mut Vec<Statement>) {
        let Some(entities) = category.value.pairs() else {
            return statements.extend(self.stories(&category.value));
        };
        let kind = singular(&category.key.to_lowercase().replace('_', " "));
        for Pair { key, place, value } in entities {
            let entity = key.replace('_', " ");
            let is_name = entity.starts_with(char::is_uppercase);
            self.game.world.names.extend(is_name.then(|| entity.clone()));
            self.game.world.kinds.push((entity.clone(), kind.clone()));
            let described = [Pair { key: stock().first("is").into(), place: place.clone(), value: value.clone() }];
            let properties = value.pairs().unwrap_or(&described);
            let count = statements.len();
            properties.iter().for_each(|property| self.property(&entity, "", property, statements));
            if statements.len() == count {
                statements.push(worded(&entity, stock().first("is"), vec![kind.clone()], place));
            }
        }
    }

    fn property(
        &mut self,
        entity: &str,
        within: &str,
        Pair { key, place, value }: &Pair,
        statements: &mut Vec<Statement>,
    ) {
        let name = format!("{within}{}", key.to_lowercase().replace(['_', '-'], " "));
        if let Some(inner) = value.pairs() {
            return inner.iter().for_each(|pair| self.property(entity, &format!("{name} "), pair, statements));
        }
        // A number is said as it was written, since "007" and "1.10" are often no amounts.
        let said = |item: &Node| match item.value() {
            serde_json::Value::Number(_) => item.text().map(str::to_owned),
            other => crate::game::value::words(&other),
        };
        let values: Vec<String> = value.items().iter().filter_map(said).collect();
        if stock().is_in("is", &name) {
            let kinds = values.iter().filter_map(|value| head_noun(value));
            self.game.world.kinds.extend(kinds.map(|kind| (entity.to_owned(), kind)));
        }
        if !value.is_null() {
            statements.push(worded(entity, &name, values, place));
        }
    }
}

/// A property as a sentence, by the wording in `lexicon/script.lisp`.
fn worded(entity: &str, property: &str, values: Vec<String>, place: &Place) -> Statement {
    let stock = stock();
    let subject =
        if entity.starts_with(char::is_uppercase) { entity.to_owned() } else { stock.line("the", 0, &[entity]) };
    let own = stock.all(&format!("property {property}"));
    let (kb, first) = (KnowledgeBase::builtin(), property.split(' ').next().unwrap_or_default());
    let commonest = |form: &str| kb.forms(form).max_by_key(|&(word, _)| kb.frequency(word));
    let is_verb = commonest(first).is_some_and(|(word, form)| kb.pos(word) == Pos::Verb && form != Inflection::Base);
    let is_plural =
        commonest(property.rsplit(' ').next().unwrap_or_default()).is_some_and(|(_, form)| form == Inflection::Plural);
    let list = listed(&values, "and");
    let (shape, name, filler) = match values.as_slice() {
        [] => ("has-none", property.to_owned(), list),
        [only] if only == "true" || only == "false" => {
            (if only == "true" { "is-so" } else { "is-not-so" }, property.trim_start_matches("is ").to_owned(), list)
        }
        [only] if only.ends_with(['.', '!']) && only.contains(entity) => ("as-written", String::new(), list),
        _ if stock.is_in("is", property) => {
            ("is-a", String::new(), listed(&values.iter().map(|value| with_article(value)).collect::<Vec<_>>(), "and"))
        }
        _ if is_verb && !is_plural => ("does", property.to_owned(), list),
        [_] if is_plural => ("has-one", singular(property), list),
        [_] => ("has-one", property.to_owned(), list),
        _ => ("has-several", kb.inflect(&singular(property), Pos::Noun, Inflection::Plural), list),
    };
    let fillers = [subject.as_str(), name.as_str(), filler.trim_end_matches('.')];
    let text = match own.first().filter(|_| matches!(shape, "has-one" | "has-several" | "does")) {
        Some(line) if !line.is_empty() => crate::game::stock::fill(line, &fillers),
        _ => stock.line(shape, 0, &fillers),
    };
    let words = [property.to_owned()].into_iter().chain(own.iter().skip(1).map(ToString::to_string)).collect();
    Statement { text, place: place.clone(), property: Some(Property { entity: entity.to_owned(), words, values }) }
}

fn singular(noun: &str) -> String {
    let kb = KnowledgeBase::builtin();
    let (before, last) = noun.split_at(noun.rfind(' ').map_or(0, |space| space + 1));
    let plural = kb.forms(last).find(|&(_, form)| form == Inflection::Plural);
    format!("{before}{}", plural.map_or(last, |(word, _)| kb.lemma(word)))
}

/// The last noun before any preposition or comma: "cat" in "black cat with one ear".
fn head_noun(description: &str) -> Option<String> {
    let (kb, lower) = (KnowledgeBase::builtin(), description.to_lowercase());
    let words = lower.split([',', '.', ';']).next()?.split(' ').take_while(|word| !stock().is_in("after-noun", word));
    let last = words.last()?;
    let is_quality = kb
        .forms(last)
        .max_by_key(|&(word, _)| kb.frequency(word))
        .is_some_and(|(word, _)| kb.pos(word) == Pos::Adjective);
    let is_noun = kb.forms(last).next().is_none() || kb.forms(last).any(|(word, _)| kb.pos(word) == Pos::Noun);
    (is_noun && !is_quality && !last.is_empty()).then(|| singular(last))
}

/// "Black cat" becomes "a black cat". A plural, a quality or a phrase with its own article is left alone.
fn with_article(description: &str) -> String {
    let kb = KnowledgeBase::builtin();
    let first = description.split(' ').next().unwrap_or_default().to_lowercase();
    let is_common = kb.forms(&first).any(|(word, _)| !kb.is_proper(word)) || first.len() < 4;
    let text = if is_common {
        format!("{first}{}", description.split_once(' ').map(|(_, rest)| format!(" {rest}")).unwrap_or_default())
    } else {
        description.to_owned()
    };
    let is_counted = |noun: String| {
        text.to_lowercase().split([' ', ',', '.', ';']).any(|word| word == noun)
            && kb.word(&noun, Pos::Noun).is_none_or(|word| !kb.is_mass(word))
    };
    let is_determined =
        crate::game::intent::vocabulary().has(crate::game::intent::Class::Determiner, &first) || first.ends_with("'s");
    if is_determined || !head_noun(description).is_some_and(is_counted) {
        return text;
    }
    let articles = stock().all("article");
    format!("{} {text}", articles[usize::from(first.starts_with(['a', 'e', 'i', 'o', 'u']))])
}

fn closed(text: &str) -> String {
    if text.ends_with(char::is_alphanumeric) { format!("{text}.") } else { text.to_owned() }
}

/// A single line break only wraps a sentence. Headings are left out, and each item of a list stands alone.
fn paragraphs(source: &Source) -> Vec<Statement> {
    let (mut found, mut open) = (Vec::<Statement>::new(), false);
    for (line, text) in (1..).zip(source.text().lines().map(str::trim)) {
        if found.len() > MOST_PARAGRAPHS {
            break;
        }
        let item = text.strip_prefix("- ").or(text.strip_prefix("* "));
        match found.last_mut() {
            _ if text.is_empty() || text.starts_with('#') => open = false,
            Some(last) if open && item.is_none() => last.text.extend([" ", text]),
            _ => {
                let place = Place { file: source.name().into(), line };
                found.push(Statement { text: item.unwrap_or(text).to_owned(), place, property: None });
                open = true;
            }
        }
    }
    found.into_iter().map(|it| Statement { text: closed(&it.text), ..it }).collect()
}

/// A paragraph's sentences. One that opens with a pronoun stays with the one before, which says who is meant.
fn sentences(paragraph: &Statement) -> Vec<Statement> {
    let (mut texts, mut ended) = (Vec::<String>::new(), true);
    for word in paragraph.text.split(' ') {
        let refers_back = stock().is_in("referring", word);
        match texts.last_mut() {
            Some(last) if !ended || refers_back || !word.starts_with(char::is_uppercase) => last.extend([" ", word]),
            _ => texts.push(word.to_owned()),
        }
        let is_title = word.starts_with(char::is_uppercase) && stock().is_in("title", word);
        ended = word.ends_with(['.', '!', '?']) && !is_title;
    }
    texts.into_iter().map(|text| Statement { text, ..paragraph.clone() }).collect()
}
