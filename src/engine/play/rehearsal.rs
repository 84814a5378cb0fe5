//! Replays the transcripts in a game's `tests` folder, and checks what they expect. `docs/games.md` gives their form.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use super::rouge::rouge_l;
use crate::engine::{Engine, Error, Observe, Settings, Turn};
use crate::game::run::visited_states;
use crate::game::{Folder, Problem, plain_value, same_value, suggestion};
use crate::logic::Source;
use crate::memory::store::Pair;

const EXPECTATIONS: [&str; 10] =
    ["reference", "state", "says", "event", "fact", "source", "option", "answer", "note", "finished"];
const COMMANDS: [&str; 6] = ["new", "npc", "player", "set", "observe", "event"];

/// How a game's transcripts went.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rehearsal {
    /// In the order of their names.
    pub transcripts: Vec<Rehearsed>,
    /// For each character, the states that no transcript came to.
    pub uncovered: BTreeMap<String, Vec<String>>,
    /// The mean ROUGE-L F1 of all the replies that have a `reference`, if any has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rouge_l: Option<f64>,
}

/// How one transcript went.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rehearsed {
    /// Its file.
    pub file: String,
    /// How many lines the player said or tried.
    pub turns: usize,
    /// The expectations that were not met.
    pub failures: Vec<Problem>,
    /// The conversation as it went.
    pub dialogue: Vec<String>,
    /// The mean ROUGE-L F1 of its replies that have a `reference`, if any has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rouge_l: Option<f64>,
}

struct Rehearser<'a> {
    engine: &'a Engine,
    pair: Pair,
    /// The latest line with its turn, and the facts as it left them.
    last: Option<(String, Turn)>,
    facts: BTreeMap<String, Value>,
    /// Whether that line was taken back.
    was_tried: bool,
    /// For each reply so far, its best score against a reference.
    scores: Vec<Option<f64>>,
    covered: &'a mut BTreeSet<(String, String)>,
    result: Rehearsed,
}

impl Folder {
    /// Replays every `.txt` file in the game's `tests` folder, each from a fresh start.
    ///
    /// # Errors
    /// A game that does not load, or a transcript that cannot be read.
    pub fn rehearse(&self) -> Result<Rehearsal, Error> {
        self.rehearse_with(Settings::new(), &self.transcripts()?)
    }

    pub(crate) fn transcripts(&self) -> Result<Vec<Source>, Error> {
        let paths = self.list("tests").into_iter().filter(|path| path.to_lowercase().ends_with(".txt"));
        let read = |path: String| Source::read(self.label(&path), &self.read(&path)?).map_err(|it| it.to_string());
        paths.map(|path| read(path).map_err(|it| Error::new(crate::ErrorCode::BadGame, it))).collect()
    }

    /// The settings must name no memory, since it is emptied for each transcript.
    pub(crate) fn rehearse_with(&self, settings: Settings, transcripts: &[Source]) -> Result<Rehearsal, Error> {
        let engine = Engine::open(&settings.game_folder(self.clone()))?;
        let mut scores = Vec::new();
        let (start, mut covered, mut rehearsal) = (engine.save()?, BTreeSet::new(), Rehearsal::default());
        let npc = engine.script.game.npcs.first().map_or("npc", |npc| &npc.id);
        for source in transcripts {
            engine.load(&start)?;
            let result = Rehearsed { file: source.name().to_owned(), ..Rehearsed::default() };
            let mut rehearser = Rehearser {
                engine: &engine,
                pair: Pair::new(npc, "player"),
                last: None,
                facts: BTreeMap::new(),
                was_tried: false,
                scores: Vec::new(),
                covered: &mut covered,
                result,
            };
            for (line, text) in (1..).zip(source.text().lines().map(str::trim)) {
                if let Err(mut message) = rehearser.follow(text) {
                    // Once the flow has gone astray, all that follows would fail for that alone.
                    let is_astray = text.to_lowercase().starts_with("state") && !rehearser.was_tried;
                    message += if is_astray { "; the rest is skipped" } else { "" };
                    rehearser.result.failures.push(Problem { file: source.name().to_owned(), line, message });
                    if is_astray {
                        break;
                    }
                }
            }
            if rehearser.last.is_none() && rehearser.result.failures.is_empty() {
                let message = "this transcript tests nothing: it has no `> line`, `? line` or `/event`".into();
                rehearser.result.failures.push(Problem { file: source.name().to_owned(), line: 1, message });
            }
            rehearsal.transcripts.push(Rehearsed { rouge_l: mean(&rehearser.scores), ..rehearser.result });
            scores.extend(rehearser.scores);
        }
        rehearsal.rouge_l = mean(&scores);
        for graph in engine.script.game.graphs() {
            let missed = graph.states().filter(|state| !covered.contains(&(graph.npc.clone(), (*state).to_owned())));
            let missed: Vec<String> = missed.map(str::to_owned).collect();
            rehearsal.uncovered.extend((!missed.is_empty()).then(|| (graph.npc.clone(), missed)));
        }
        Ok(rehearsal)
    }
}

fn mean(scores: &[Option<f64>]) -> Option<f64> {
    let count = scores.iter().flatten().count();
    (count > 0).then(|| scores.iter().flatten().sum::<f64>() / count as f64)
}

fn value(text: &str) -> Value {
    let straight = |_| serde_json::from_str(&text.replace(['“', '”'], "\""));
    serde_json::from_str(text).or_else(straight).unwrap_or_else(|_| plain_value(text))
}

/// What two texts have in common that differ only in letter case, spacing, or the shape of their quotes and accents.
fn plainly(text: &str) -> String {
    let text: String = text.to_lowercase().replace(['‘', '’'], "'").replace(['“', '”'], "\"").nfkc().collect();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Rehearser<'_> {
    fn follow(&mut self, line: &str) -> Result<(), String> {
        let rest = line.get(1..).unwrap_or_default().trim();
        match line.chars().next() {
            None | Some('#') => Ok(()),
            Some('>') => self.say(rest).map_err(|error| error.message),
            Some('?') => {
                let before = self.engine.save().map_err(|error| error.message)?;
                let said = self.say(rest);
                self.was_tried = true;
                said.and(self.engine.load(&before)).map_err(|error| error.message)
            }
            Some('/') => self.command(rest),
            Some(_) => self.expect(line),
        }
    }

    fn say(&mut self, text: &str) -> Result<(), Error> {
        (self.last, self.was_tried) = (None, false);
        self.result.turns += 1;
        let turn = self.engine.say(&self.pair.npc, &self.pair.player, text)?;
        self.note(format!("> {text}"), turn)
    }

    fn note(&mut self, cause: String, turn: Turn) -> Result<(), Error> {
        let Pair { npc, player } = &self.pair;
        let state = turn.state.as_ref().map(|state| format!(" [{state}]")).unwrap_or_default();
        self.result.dialogue.extend([cause.clone(), format!("{npc}{state}: {}", turn.reply)]);
        self.result.dialogue.extend((1..).zip(&turn.options).map(|(number, option)| format!("  {number}. {option}")));
        self.result.dialogue.extend(turn.notes.iter().map(|note| format!("  ({note})")));
        self.facts = self.engine.facts(npc, player)?;
        let visited = self.engine.with_variables(&self.pair, |variables| Ok(visited_states(variables)))?;
        self.covered.extend(visited.into_iter().chain(turn.state.clone()).map(|state| (npc.clone(), state)));
        self.last = Some((cause, turn));
        self.scores.push(None);
        Ok(())
    }

    fn command(&mut self, line: &str) -> Result<(), String> {
        let (word, rest) = line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()));
        let (engine, Pair { npc, player }) = (self.engine, self.pair.clone());
        self.result.dialogue.push(format!("/{line}"));
        let done = match word.to_lowercase().as_str() {
            "new" => engine.end(&npc, &player),
            "npc" => engine.check_npc(rest).map(|()| self.pair.npc = rest.to_owned()),
            "player" => {
                rest.clone_into(&mut self.pair.player);
                Ok(())
            }
            "observe" => engine.observe(&Observe::new(&npc, &player, rest)).map(drop),
            "event" => {
                engine.react(&Observe::typed(&npc, &player, rest)).and_then(|turn| self.note(format!("({rest})"), turn))
            }
            "set" => {
                let (fact, text) = rest.split_once(char::is_whitespace).ok_or("expected `/set FACT VALUE`")?;
                engine
                    .set(fact, value(text.trim()), Some(&npc), Some(&player))
                    .and_then(|_| engine.facts(&npc, &player))
                    .map(|facts| self.facts = facts)
            }
            _ => return Err(format!("there is no command `/{word}`{}", suggestion(word, COMMANDS))),
        };
        done.map_err(|error| error.message)
    }

    fn expect(&mut self, line: &str) -> Result<(), String> {
        let (key, wanted) =
            line.split_once(':').ok_or("expected `> a line`, `? a line`, `/command` or `expectation: value`")?;
        let (key, wanted) = (key.trim(), wanted.trim());
        let (is_denied, key) = key
            .split_once(char::is_whitespace)
            .filter(|(first, _)| first.eq_ignore_ascii_case("not"))
            .map_or((false, key), |(_, rest)| (true, rest.trim()));
        let (kind, fact) = key.split_once(char::is_whitespace).map_or((key, ""), |(kind, fact)| (kind, fact.trim()));
        let (cause, turn) = self.last.as_ref().ok_or("nothing has been said that this could be expected of")?;
        let has = |text: &String| plainly(text).contains(&plainly(wanted));
        let list = |items: &[String]| format!("[{}]", items.join(", "));
        let (is_met, found) = match kind.to_lowercase().as_str() {
            "state" => (turn.state.as_deref() == Some(wanted), turn.state.clone().unwrap_or_default()),
            "reference" if is_denied || wanted.is_empty() => return Err("expected `reference: a reply`".into()),
            "reference" => {
                let score = rouge_l(&turn.reply, wanted);
                self.scores.last_mut().into_iter().for_each(|best| *best = Some(best.unwrap_or(0.0).max(score)));
                return Ok(());
            }
            "says" if wanted.is_empty() => return Err("expected `says: words`".into()),
            "says" => (has(&turn.reply), turn.reply.clone()),
            "source" => (turn.source.to_string() == wanted, turn.source.to_string()),
            "event" => {
                let mut raised = turn.events.iter();
                (wanted.split(',').all(|name| raised.any(|event| event == name.trim())), list(&turn.events))
            }
            "option" => (turn.options.iter().any(has), list(&turn.options)),
            "note" => (turn.notes.iter().any(has), list(&turn.notes)),
            "answer" => (turn.answer.iter().flatten().any(has), list(turn.answer.as_deref().unwrap_or_default())),
            "finished" => (same_value(&value(wanted), &turn.finished.into()), turn.finished.to_string()),
            "fact" => {
                self.engine.script.game.facts.check_name(fact)?;
                let held = self.facts.get(fact).unwrap_or(&Value::Null);
                let is_among =
                    held.as_array().is_some_and(|items| items.iter().any(|item| same_value(item, &value(wanted))));
                (same_value(held, &value(wanted)) || is_among, held.to_string())
            }
            _ => return Err(format!("`{kind}` is not an expectation{}", suggestion(kind, EXPECTATIONS))),
        };
        if is_met == is_denied { Err(format!("after `{cause}`, expected `{line}` but found: {found}")) } else { Ok(()) }
    }
}
