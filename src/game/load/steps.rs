//! Reads what all flows and rules are made of: lines, beats and steps.

use super::once::step_id;
use super::{Loader, keys};
use crate::game::condition::Expr;
use crate::game::document::{Node, Shape};
use crate::game::facts::Type;
use crate::game::intent::Cue;
use crate::game::lines::{Lines, Recording, Text, Variant};
use crate::game::script::{Beat, Change, Effect, Happening, Manner, Operand, Step};
use crate::game::{direction, hash};

impl Loader<'_> {
    pub(super) fn template(&mut self, text: &str, node: &Node) -> Option<Text> {
        let mut text = Text::parse(text).map_err(|message| self.error(&node.place, message)).ok()?;
        text.slots_mut().for_each(|expr| self.link(expr, &node.place));
        Some(text)
    }

    pub(super) fn templates(&mut self, items: &[Node]) -> Vec<Text> {
        self.check_commas(items);
        items.iter().filter_map(|item| self.text(item).and_then(|text| self.template(&text, item))).collect()
    }

    /// In `[Well, well., Hello.]` the first comma parts two lines, which is seldom what was meant.
    fn check_commas(&mut self, items: &[Node]) {
        let is_cut = |pair: &&[Node]| {
            let is_open =
                matches!(&pair[0].shape, Shape::Scalar { text, plain: true } if text.ends_with(char::is_alphanumeric));
            let is_closed = |item: &Node| item.text().is_some_and(|text| text.ends_with(['.', '?', '!']));
            is_open && pair[0].place.line == pair[1].place.line && items.iter().any(is_closed)
        };
        if let Some([cut, _]) = items.windows(2).find(is_cut) {
            let message = format!(
                "the comma after \"{}\" ends that line; put quotes round a line with a comma in it",
                cut.text().unwrap_or_default()
            );
            self.game.warnings.push(cut.place.problem(message));
        }
    }

    fn variant(&mut self, text: &str, node: &Node) -> Option<Variant> {
        // Only a blank line in a block of text breaks it.
        let paragraphs = text.split("\n\n").map(|paragraph| paragraph.split_whitespace().collect::<Vec<_>>().join(" "));
        let text = paragraphs.filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\n\n");
        let id = self.text_at(node, "id").unwrap_or_else(|| format!("{}-{:08x}", self.npc, hash(&[&text])));
        match self.recorded.get(&id).map(|&at| &self.game.recordings[at]) {
            Some(other) if other.text != text => self.error(&node.place, format!("another line has the id `{id}`")),
            Some(_) => {}
            None => {
                let recording =
                    Recording { id: id.clone(), npc: self.npc.clone(), text: text.clone(), place: node.place.clone() };
                self.recorded.insert(id.clone(), self.game.recordings.len());
                self.game.recordings.push(recording);
            }
        }
        let when = node.get("when").and_then(|when| self.condition(when));
        Some(Variant { id, text: self.template(&text, node)?, when, place: node.place.clone() })
    }

    /// One line, or a list of its variants.
    pub(super) fn variants(&mut self, node: &Node) -> Lines {
        self.check_commas(node.items());
        let mut variants = Vec::new();
        for item in node.items() {
            let is_long_form = ["text", "when", "id"].iter().any(|key| item.get(key).is_some());
            let texts = if is_long_form {
                self.check_keys(item, keys::LINE);
                self.required(item, "text").map_or(&[][..], Node::items)
            } else {
                std::slice::from_ref(item)
            };
            for text in texts {
                variants.extend(self.text(text).and_then(|text| self.variant(&text, item)));
            }
        }
        keyed(variants)
    }

    pub(super) fn lines(&mut self, node: &Node, key: &str) -> Lines {
        node.get(key).map(|lines| self.variants(lines)).unwrap_or_default()
    }

    /// `say`, or else what can be made of `template`.
    pub(super) fn speech(&mut self, node: &Node) -> Lines {
        let lines = self.lines(node, "say");
        let Some((template, at)) = self.text_at(node, "template").zip(node.get("template")) else { return lines };
        let Some(direction) = self.template(&template, at) else { return lines };
        if !lines.is_empty() {
            return Lines { direction: Some(direction), ..lines };
        }
        let worded = direction::word(&template);
        if !worded.left_out.is_empty() {
            let parts = worded.left_out.join("\" or \"");
            self.game
                .warnings
                .push(at.place.problem(format!("\"{parts}\" cannot be put into words without a model; add a `say`")));
        }
        let variants = worded.variants.iter().filter_map(|text| self.variant(text, at)).collect();
        Lines { direction: Some(direction), ..keyed(variants) }
    }

    /// `raises` is the key under which this part names its events.
    pub(super) fn beat(&mut self, node: &Node, raises: &str) -> Beat {
        let changes =
            [("set", Change::Set), ("effects", Change::Set), ("add", Change::Add), ("remove", Change::Remove)];
        let effects = changes.into_iter().flat_map(|(key, change)| self.effects(node, key, change)).collect();
        let events = [raises, "events"].iter().flat_map(|key| self.texts(node, key)).collect();
        let happens = node.get("happens").and_then(|it| self.happening(it));
        Beat { effects, events, happens, lines: self.speech(node), ends: self.flag(node, "end").unwrap_or(false) }
    }

    fn happening(&mut self, node: &Node) -> Option<Happening> {
        let mut text = node;
        if node.pairs().is_some() {
            self.check_keys(node, keys::HAPPENING);
            text = self.required(node, "text")?;
        }
        let text = self.text(text).and_then(|words| self.template(&words, text))?;
        Some(Happening {
            text,
            context: node.get("context").map(|it| it.value_as(Type::Any)),
            event: self.text_at(node, "event"),
        })
    }

    /// A beat that may be written as its lines alone.
    pub(super) fn plain_beat(&mut self, parent: &Node, key: &str) -> Beat {
        match parent.get(key) {
            Some(node) if node.pairs().is_some() && node.get("text").is_none() => {
                self.check_keys(node, keys::PLAIN_BEAT);
                self.beat(node, "")
            }
            _ => Beat { lines: self.lines(parent, key), ..Beat::default() },
        }
    }

    fn effects(&mut self, node: &Node, key: &str, change: Change) -> Vec<Effect> {
        let pairs = node.get(key).map_or(&[][..], |it| self.map(it, "facts and their values"));
        let mut effects = Vec::new();
        for pair in pairs {
            self.written.push((pair.key.clone(), pair.place.clone()));
            let kind = self.game.facts.about(&pair.key).kind;
            if matches!(&pair.value.shape, Shape::Scalar { text, plain: true } if text.is_empty()) && pairs.len() > 1 {
                let message =
                    format!("`{}` has no value; write `null`, or put quotes round a text with a comma", pair.key);
                self.error(&pair.place, message);
            }
            let value = match pair.value.text().filter(|text| text.contains("${")) {
                Some(text) => Operand::Text(self.template(text, &pair.value).unwrap_or_default()),
                None if kind == Type::Text && !pair.value.is_null() => Operand::Fixed(self.text(&pair.value).into()),
                None if change == Change::Set => Operand::Fixed(pair.value.value_as(kind)),
                None => Operand::Fixed(pair.value.value()),
            };
            if change != Change::Set && matches!(kind, Type::Text | Type::Boolean) {
                self.error(
                    &pair.place,
                    format!("`{key}` needs a number or a list, and `{}` holds {}", pair.key, kind.in_words()),
                );
            } else if let Operand::Fixed(fixed) = &value
                && (change == Change::Set || kind == Type::Number)
                && let Err(message) = self.game.facts.fit(&pair.key, fixed.clone())
            {
                let tip = if fixed.is_string() { "; to work a value out, write \"${...}\"" } else { "" };
                self.error(&pair.value.place, message + tip);
            }
            effects.push(Effect { fact: pair.key.clone(), change, value });
        }
        effects
    }

    /// `owner` names where the step stands, and `name` the step itself if it has one.
    pub(super) fn step(&mut self, node: &Node, owner: &str, name: Option<&str>, raises: &str) -> Step {
        let condition = node.get("condition").and_then(|condition| self.condition(condition));
        let (examples, offered) = (self.texts(node, "examples"), self.texts(node, "option"));
        let cue = condition.as_ref().and_then(|it| it.expr.first_cue()).map(|at| &self.game.cues[at]);
        let description = cue.map(|cue| cue.text.clone());
        let shown =
            [&examples, cue.map_or(&examples, |cue| &cue.like)].into_iter().find(|lines| !lines.is_empty()).cloned();
        let (like, unlike) = ([&offered[..], &examples].concat(), self.texts(node, "unlike"));
        let like: Vec<String> = like.into_iter().filter(|line| !line.contains("${")).collect();

        let options = match node.get("option") {
            Some(options) => self.templates(options.items()),
            None => shown.iter().flatten().filter_map(|line| Text::parse(&as_sentence(line)).ok()).collect(),
        };
        let called = name.map(str::to_owned).or(condition.as_ref().map(|it| it.text.clone())).or(like.first().cloned());
        let called = called.unwrap_or_else(|| "otherwise".into());
        let has_examples = !like.is_empty() || !unlike.is_empty() || !offered.is_empty();
        let label = self
            .text_at(node, "label")
            .or_else(|| like.first().map(|line| format!("\"{}\"", line.trim_end_matches('.'))));
        let examples = has_examples.then(|| {
            let mut cue = Cue::new(description.as_deref().unwrap_or_default());
            (cue.like, cue.unlike, cue.examples_only) = (like, unlike, true);
            self.game.cues.push(cue);
            self.game.cues.len() - 1
        });
        let to = self.text_at(node, "to").unwrap_or_default();
        Step {
            id: step_id(owner, &called, &to),
            once: self.once(node, owner, &called, name.is_some() && !owner.starts_with("tree")),
            name: called,
            place: node.place.clone(),
            condition,
            examples,
            options,
            label,
            auto: self.flag(node, "auto").unwrap_or(false),
            priority: self.number(node, "priority", f64::MIN, f64::MAX).unwrap_or(0.0),
            beat: self.beat(node, raises),
            to: None,
            from: None,
            except: Vec::new(),
            urgency: self.number(node, "urgency", 0.0, 1.0),
            freedom: self.number(node, "freedom", 0.0, 1.0),
        }
    }

    pub(super) fn manner(&mut self, node: &Node, owner: &str) -> Manner {
        let mut manner = Manner {
            urgency: self.number(node, "urgency", 0.0, 1.0),
            freedom: self.number(node, "freedom", 0.0, 1.0),
            again: self.lines(node, "again"),
            fallback: self.lines(node, "fallback"),
            hints: self.hints(node),
            ..Manner::default()
        };
        match node.get("options").map(|options| &options.shape) {
            Some(Shape::List(lines)) => (manner.offers, manner.options) = (Some(true), self.templates(lines)),
            _ => manner.offers = self.flag(node, "options"),
        }
        match node.get("eliza") {
            Some(rules) if rules.text().is_none() => {
                for rule in rules.items() {
                    self.check_keys(rule, keys::CHOICE);
                    manner.eliza.push(self.step(rule, &format!("{owner} eliza"), None, ""));
                }
            }
            _ => manner.small_talk = self.flag(node, "eliza"),
        }
        manner
    }

    pub(super) fn hints(&mut self, node: &Node) -> Vec<Lines> {
        let hints = node.get("hints").map_or(&[][..], Node::items);
        self.check_commas(hints);
        hints.iter().map(|hint| self.variants(hint)).collect()
    }
}

fn keyed(variants: Vec<Variant>) -> Lines {
    let ids: Vec<&str> = variants.iter().map(|variant| variant.id.as_str()).collect();
    Lines { key: format!("said:{:08x}", hash(&ids)), variants, direction: None }
}

/// An example as it would be offered.
fn as_sentence(line: &str) -> String {
    let line = crate::language::capitalised(line);
    if line.ends_with(char::is_alphanumeric) { line + "." } else { line }
}

/// The condition that a fact has a value.
pub(super) fn equals(fact: &str, value: serde_json::Value) -> Expr {
    Expr::Compare(
        Expr::Name(fact.to_owned()).into(),
        crate::game::condition::Comparison::Equal,
        Expr::Literal(value).into(),
    )
}
