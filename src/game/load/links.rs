//! Compiles conditions, and checks that what they name exists.

use rustc_hash::FxHashSet;

use super::Loader;
use crate::game::condition::{Expr, Function};
use crate::game::document::Node;
use crate::game::intent::{Cue, Gap};
use crate::game::problem::{Place, suggestion};
use crate::game::run::GIVEN_NAMES;
use crate::game::script::Condition;

/// What two spellings of one description have in common.
pub(super) fn cue_key(text: &str) -> String {
    text.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Loader<'_> {
    /// `None` for an empty one, which is no condition at all.
    pub(super) fn condition(&mut self, node: &Node) -> Option<Condition> {
        let text = self.text(node).filter(|text| !text.is_empty())?;
        self.captures.extend(text.split([' ', '\'', '"']).filter_map(Gap::read).map(|gap| gap.name));
        let is_prose = text.contains(' ') && text.chars().all(|c| c.is_alphabetic() || c == ' ');
        let tip = if is_prose { format!("; did you mean sim('{text}')?") } else { String::new() };
        let fault = |message| self.error(&node.place, format!("bad condition `{text}`: {message}{tip}"));
        let mut expr = Expr::parse(&text).map_err(fault).ok()?;
        self.link(&mut expr, &node.place);
        Some(Condition { text, expr })
    }

    /// A list of conditions, or facts with the values that they must have.
    pub(super) fn conditions(&mut self, node: &Node, key: &str) -> Vec<Condition> {
        let mut conditions = Vec::new();
        for item in node.get(key).map_or(&[][..], Node::items) {
            for pair in item.pairs().unwrap_or_default() {
                self.read.push((pair.key.clone(), pair.place.clone()));
                let value = pair.value.value_as(self.game.facts.about(&pair.key).kind);
                conditions.push(Condition {
                    text: format!("{} == {value}", pair.key),
                    expr: super::steps::equals(&pair.key, value),
                });
            }
            conditions.extend(item.pairs().is_none().then(|| self.condition(item)).flatten());
        }
        conditions
    }

    /// Gives each cue its place, and notes what is named for [`Self::check_links`].
    pub(super) fn link(&mut self, expr: &mut Expr, place: &Place) {
        expr.visit_mut(&mut |expr| {
            if let Expr::Call(Function::Fact, arguments) = expr {
                *expr = Expr::Name(arguments[0].word().to_owned());
            }
            match expr {
                Expr::Name(name) => self.read.push((name.clone(), place.clone())),
                Expr::Call(function, arguments) => {
                    let words = || arguments.iter().map(Expr::word);
                    if matches!(function, Function::Said | Function::Believes) {
                        let gaps = words().flat_map(str::split_whitespace).filter_map(Gap::read);
                        self.captures.extend(gaps.map(|gap| gap.name));
                    }
                    match function {
                        Function::Visited => self.visits.extend(words().map(|name| (name.to_owned(), place.clone()))),
                        Function::Done => self.deeds.extend(words().map(|name| (name.to_owned(), place.clone()))),
                        Function::Host => self.game.hosted.push((arguments[0].word().to_owned(), place.clone())),
                        Function::Emotion => {
                            for name in words().filter(|name| crate::language::emotion::Emotion::named(name).is_none())
                            {
                                self.error(place, format!("`{name}` is not an emotion; docs/characters.md lists them"));
                            }
                        }
                        Function::Sim
                        | Function::Said
                        | Function::Mentions
                        | Function::Believes
                        | Function::Reminded
                            if !arguments.is_empty() =>
                        {
                            let cues = words().map(|text| self.cue(text)).collect::<Vec<_>>();
                            self.listened.extend(cues.iter().map(|&cue| (*function, cue, place.clone())));
                            *expr = Expr::Cue(*function, cues);
                        }
                        _ => {}
                    }
                }
                _ => {}
            }
        });
    }

    pub(super) fn cue(&mut self, text: &str) -> usize {
        *self.cues.entry(cue_key(text)).or_insert_with(|| {
            self.game.cues.push(Cue::new(text));
            self.game.cues.len() - 1
        })
    }

    /// Checks `visited(...)` against one character's states.
    pub(super) fn check_visits(&mut self, states: &[String]) {
        let known: FxHashSet<&String> = states.iter().collect();
        for (name, place) in std::mem::take(&mut self.visits).into_iter().filter(|(name, _)| !known.contains(name)) {
            self.error(
                &place,
                format!("there is no state `{name}` here{}", suggestion(&name, states.iter().map(String::as_str))),
            );
        }
    }

    /// Once everything is read. A game that declares no facts may still have them set by its host.
    pub(super) fn check_links(&mut self) {
        let objectives: Vec<String> = self.game.objectives.iter().map(|objective| objective.name.clone()).collect();
        for (name, place) in std::mem::take(&mut self.deeds).into_iter().filter(|(name, _)| !objectives.contains(name))
        {
            self.error(
                &place,
                format!("there is no objective `{name}`{}", suggestion(&name, objectives.iter().map(String::as_str))),
            );
        }
        let declared = &self.game.facts.0;
        let mut captures: Vec<String> = self.captures.iter().cloned().collect();
        captures.sort_unstable();
        for line in &self.game.recordings {
            let bare = line.text.replace("${", "");
            if !bare.contains(['{', '$']) {
                continue;
            }
            let is_misspelt = |name: &&String| {
                bare.contains(name.as_str())
                    && (bare.contains(&format!("{{{name}}}")) || bare.contains(&format!("${name}")))
            };
            let names = declared.keys().chain(&captures).chain(self.written.iter().map(|(name, _)| name));
            let message = names
                .into_iter()
                .find(is_misspelt)
                .map(|name| format!("to say the value of `{name}`, write ${{{name}}}"));
            self.game.warnings.extend(message.map(|message| line.place.problem(message)));
        }
        let written: FxHashSet<&str> = self.written.iter().map(|(name, _)| name.as_str()).collect();
        let is_given = |name: &str| self.captures.contains(name) || GIVEN_NAMES.contains(&name);
        let read = self.read.iter().filter(|(name, _)| !is_given(name) && !declared.contains_key(name));
        if !self.game.facts.are_declared() {
            let mut known: Vec<&str> = written.iter().copied().chain(captures.iter().map(String::as_str)).collect();
            known.sort_unstable();
            for (name, place) in read.filter(|(name, _)| !written.contains(name.as_str())) {
                let tip = Some(suggestion(name, known.iter().copied())).filter(|tip| tip.ends_with('?'));
                let tip = tip.unwrap_or_else(|| "; if the host sets it, declare it under `facts`".into());
                self.game.warnings.push(place.problem(format!("the fact `{name}` is undefined: nothing sets it{tip}")));
            }
            return;
        }
        for (name, place) in read.chain(&self.written).filter(|(name, _)| !declared.contains_key(name)) {
            let tip = Some(suggestion(name, declared.keys().chain(&captures).map(String::as_str)))
                .filter(|tip| tip.ends_with('?'));
            let tip = tip.unwrap_or_else(|| "; declare it under `facts`".into());
            self.game.flaws.push(place.problem(format!("the fact `{name}` is undefined{tip}")));
        }
    }
}
