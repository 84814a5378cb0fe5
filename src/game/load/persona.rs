//! Reads who a character is, what it keeps secret, and the lore that it knows.

use serde_json::Value;

use super::{Loader, keys};
use crate::game::document::{Node, Pair};
use crate::game::facts::{Fact, Type};
use crate::game::persona::{Cues, LoreFile, MOOD, Passage, Persona, Style, TRUST, Traits};
use crate::game::script::{Change, Effect, Operand, Secret, Step};
use crate::memory::Scope;

impl Loader<'_> {
    pub(super) fn persona(&mut self, npc: &Node) -> Option<Persona> {
        let node = &self.part(npc, "persona")?;
        self.check_keys(node, keys::PERSONA);
        self.keep_fact(TRUST, (0.0, 1.0), node);
        self.keep_fact(MOOD, (-1.0, 1.0), node);
        let relationships = self.text_pairs(node, "relationships");
        let name = self.text_at(node, "name").or_else(|| self.text_at(npc, "name"));
        let names = name.iter().chain(relationships.iter().map(|(person, _)| person));
        self.game.world.names.extend(names.filter(|name| name.starts_with(char::is_uppercase)).cloned());

        let backstory = self.prose(node, "backstory");
        let opens_with = |word: &str| backstory.iter().any(|text| text.split([' ', ',', '\'']).next() == Some(word));
        if let Some(written) =
            node.get("backstory").filter(|_| name.iter().flat_map(|it| it.split(' ').take(1)).any(opens_with))
        {
            let advice = "the backstory is spoken as it stands, so write it in the first person: \"I was born...\"";
            self.game.warnings.push(written.place.problem(advice));
        }

        let lines = self.named(node, "lines");
        let lines = lines.iter().map(|Pair { key, place, value }| {
            let texts = value.items().iter().filter_map(|item| self.text(item)).collect();
            (key.to_lowercase().replace('_', "-"), texts, place.clone())
        });
        Some(Persona {
            lines: lines.collect(),
            name,
            age: self.number(node, "age", 0.0, f64::MAX),
            occupation: self.text_at(node, "occupation"),
            backstory,
            relationships,
            samples: self.samples(node),
            traits: self.part(node, "traits").map(|traits| self.traits(&traits)).unwrap_or_default(),
            trust: self.share(node, "trust"),
            style: self.part(node, "style").map(|style| self.style(&style)).unwrap_or_default(),
        })
    }

    /// Declares a fact that the engine keeps for each pair.
    fn keep_fact(&mut self, name: &str, range: (f64, f64), node: &Node) {
        let kept = Fact {
            kind: Type::Number,
            scope: Scope::Pair,
            initial: Value::Null,
            range,
            on_change: Vec::new(),
            is_kept: true,
        };
        if !self.game.facts.0.entry(name.to_owned()).or_insert(kept).is_kept {
            self.error(&node.place, format!("a persona keeps its own `{name}`, so the game's fact needs another name"));
        }
    }

    fn share(&mut self, node: &Node, key: &str) -> Option<f32> {
        self.number(node, key, 0.0, 1.0).map(|share| share as f32)
    }

    /// Texts with their line breaks taken out.
    fn prose(&mut self, node: &Node, key: &str) -> Vec<String> {
        let texts = self.texts(node, key);
        texts.iter().map(|text| text.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
    }

    /// A list, or a file such as `listener game voice` writes.
    fn samples(&mut self, node: &Node) -> Vec<String> {
        match self.part(node, "samples") {
            Some(file) if file.get("samples").is_some() => self.prose(&file, "samples"),
            Some(list) => list.items().iter().filter_map(|item| self.text(item)).collect(),
            None => Vec::new(),
        }
    }

    fn text_pairs(&mut self, node: &Node, key: &str) -> Vec<(String, String)> {
        let pairs = self.named(node, key);
        pairs.iter().filter_map(|pair| Some((pair.key.clone(), self.text(&pair.value)?))).collect()
    }

    fn traits(&mut self, node: &Node) -> Traits {
        self.check_keys(node, keys::TRAITS);
        let mut level = |key| self.share(node, key).unwrap_or(Traits::MIDDLING);
        Traits {
            openness: level("openness"),
            conscientiousness: level("conscientiousness"),
            extraversion: level("extraversion"),
            agreeableness: level("agreeableness"),
            neuroticism: level("neuroticism"),
        }
    }

    fn style(&mut self, node: &Node) -> Style {
        self.check_keys(node, keys::STYLE);
        let cues = match node.get("cues") {
            Some(cues) if cues.pairs().is_some() => {
                self.check_keys(cues, keys::CUES);
                let mut own = |key| cues.get(key).map(|_| self.prose(cues, key));
                Some(Cues { shaken: own("shaken"), low: own("low"), glad: own("glad"), idle: own("idle") })
            }
            _ => self.flag(node, "cues").unwrap_or(true).then(Cues::default),
        };
        Style {
            address: self.prose(node, "address"),
            openers: self.prose(node, "openers"),
            words: self.text_pairs(node, "words"),
            contractions: self.flag(node, "contractions"),
            pauses: self.share(node, "pauses").unwrap_or(0.0),
            cues,
        }
    }

    pub(super) fn secrets(&mut self, npc: &Node) -> Vec<Secret> {
        let mut secrets = Vec::new();
        for Pair { key: name, place, value: node } in &self.named(npc, "secrets") {
            self.check_keys(node, keys::SECRET);
            let unknown = Fact {
                kind: Type::Boolean,
                scope: Scope::Player,
                initial: false.into(),
                range: (0.0, 1.0),
                on_change: Vec::new(),
                is_kept: true,
            };
            if self.game.facts.0.entry(name.clone()).or_insert(unknown).kind != Type::Boolean {
                self.error(
                    place,
                    format!("a secret sets the fact of its name to true, and `{name}` holds something else"),
                );
            }
            self.required(node, "say");
            let mut step = Step { place: place.clone(), ..self.step(node, "secret", Some(name), "") };
            step.beat.effects.push(Effect {
                fact: name.clone(),
                change: Change::Set,
                value: Operand::Fixed(true.into()),
            });
            let when = self.required(node, "when").and_then(|when| self.condition(when));
            secrets.extend(when.map(|when| Secret { step, when, refusal: self.lines(node, "refuse") }));
        }
        secrets
    }

    /// The passages of the files and folders that `lore` names.
    pub(super) fn lore(&mut self, node: &Node) -> Vec<Passage> {
        let mut passages = Vec::new();
        for item in node.get("lore").map_or(&[][..], Node::items) {
            let Some(path) = self.text(item) else { continue };
            if self.intake.excess.is_some() {
                break;
            }
            let listed = self.folder.list(&path);
            let (is_folder, before) = (!listed.is_empty(), (passages.len(), self.errors.len()));
            for file in if is_folder { listed } else { vec![path.clone()] } {
                let Some(kind) = LoreFile::of(&file) else {
                    if is_folder {
                        let message = format!("`{file}` is left out; lore is .md, .txt or .pdf");
                        self.game.warnings.push(item.place.problem(message));
                    } else {
                        // A folder that is missing or out of bounds has no extension either.
                        let fault = self.folder.read(&file).err();
                        let other = || format!("`{file}` is not lore, which is .md, .txt or .pdf");
                        self.error(&item.place, fault.unwrap_or_else(other));
                    }
                    continue;
                };
                let Some(bytes) = self.file(&file, &item.place) else { continue };
                match kind.passages(&file, &bytes) {
                    Ok(found) => passages.extend(found),
                    Err(message) => self.error(&item.place, message),
                }
            }
            if before == (passages.len(), self.errors.len()) {
                self.game.warnings.push(item.place.problem(format!("`{path}` holds no text to answer from")));
            }
        }
        passages
    }
}
