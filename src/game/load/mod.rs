//! Reads a game's files.

mod allowance;
mod fields;
mod flows;
pub(super) mod keys;
mod links;
mod names;
mod npcs;
mod once;
mod persona;
mod steps;
mod world;

use rustc_hash::{FxHashMap, FxHashSet};

use self::names::Names;
use super::condition::Function;
use super::document::{Node, Pair, plain_value};
use super::facts::{Fact, Type};
use super::intent::Glossary;
use super::once::Once;
use super::problem::{Place, Problem};
use super::script::Objective;
use super::{Folder, Game};
use crate::memory::Scope;

/// The version of the format. A file that gives none has this one.
const FORMAT: f64 = 1.0;

struct Loader<'f> {
    folder: &'f Folder,
    game: Game,
    errors: Vec<Problem>,
    intake: allowance::Intake,
    /// The place of each line among the recordings, by its id.
    recorded: FxHashMap<String, usize>,
    /// The character being read.
    npc: String,
    /// Its `once` steps, and the earlier names of each of its states or scenes.
    once: Vec<Once>,
    former_names: FxHashMap<String, Vec<String>>,
    cues: FxHashMap<String, usize>,
    captures: FxHashSet<String>,
    /// Those of every character so far.
    states: Vec<String>,
    listened: Vec<(Function, usize, Place)>,
    /// The facts that are read and written, the states that `visited` names and the objectives that `done` names.
    read: Vec<(String, Place)>,
    written: Vec<(String, Place)>,
    visits: Vec<(String, Place)>,
    deeds: Vec<(String, Place)>,
}

impl Game {
    /// The errors are all that were found, in the order of their files and lines.
    pub fn load(folder: &Folder) -> Result<Self, Vec<Problem>> {
        let (game, errors) = Self::load_in_part(folder)?;
        if errors.is_empty() { Ok(game) } else { Err(errors) }
    }

    /// As much as can be read, which is fit to be checked but not to be played if there are errors.
    pub fn load_in_part(folder: &Folder) -> Result<(Self, Vec<Problem>), Vec<Problem>> {
        let start = |file| Place { file: folder.label(file).into(), line: 1 };
        let main = folder.main_file().ok_or_else(|| {
            vec![start("game.yaml").problem("there is no such file, nor a game.json; `listener game new` makes one")]
        })?;
        let mut loader = Loader {
            folder,
            game: Self { glossary: Glossary::builtin(), ..Self::default() },
            errors: Vec::new(),
            intake: allowance::Intake::default(),
            recorded: FxHashMap::default(),
            npc: "game".into(),
            once: Vec::new(),
            former_names: FxHashMap::default(),
            cues: FxHashMap::default(),
            captures: FxHashSet::default(),
            states: Vec::new(),
            listened: Vec::new(),
            read: Vec::new(),
            written: Vec::new(),
            visits: Vec::new(),
            deeds: Vec::new(),
        };
        let source = loader.text_file(main, &start(main));
        let root = source.and_then(|source| loader.document(&source));
        root.iter().for_each(|root| loader.root(root));
        let Loader { mut game, mut errors, listened, intake, .. } = loader;
        // Other faults may come of having read only part of the game.
        if let Some(excess) = intake.excess {
            return Err(vec![excess]);
        }
        if root.is_none() {
            return Err(errors);
        }
        game.listened = listened;
        for problems in [&mut errors, &mut game.warnings, &mut game.flaws] {
            problems.sort();
            problems.dedup();
        }
        Ok((game, errors))
    }
}

impl Loader<'_> {
    fn root(&mut self, node: &Node) {
        if let Some(format) = self.number(node, "format", 1.0, f64::MAX).filter(|&format| format > FORMAT) {
            return self.error(&node.place, format!("this game is in format {format}, and needs a newer Listener"));
        }
        self.check_keys(node, keys::GAME);
        self.game.name = self.text_at(node, "name").unwrap_or_default();
        self.game.title = self.text_at(node, "title").unwrap_or_else(|| self.game.name.clone());
        self.game.description = self.text_at(node, "description").unwrap_or_default();
        self.game.storyline = self.text_at(node, "storyline").unwrap_or_default();
        self.named(node, "facts").iter().for_each(|pair| self.fact(pair));
        let examples = self.named(node, "examples");
        examples.iter().for_each(|pair| self.examples(pair));
        self.game.world.statements = node.get("world").map(|world| self.world(world)).unwrap_or_default();

        self.game.lore = self.lore(node);
        let npcs = self.named(node, "npcs");
        let ids = Names::of(&npcs);
        self.game.npcs = npcs.iter().filter_map(|pair| self.character(pair, &ids)).collect();
        self.npc = "game".into();
        self.named(node, "objectives").iter().for_each(|pair| self.objective(pair));
        self.check_visits(&self.states.clone());
        self.words(node);
        self.setting(node);
        self.check_links();
        let used: FxHashSet<usize> = self.listened.iter().map(|(_, cue, _)| *cue).collect();
        for pair in examples {
            if !used.contains(&self.cue(&pair.key)) {
                self.game.warnings.push(
                    pair.place.problem(format!("no condition has sim('{}'), so these examples are unused", pair.key)),
                );
            }
        }
    }

    fn fact(&mut self, Pair { key: name, place, value: node }: &Pair) {
        const TYPES: [Type; 5] = [Type::Number, Type::Text, Type::Boolean, Type::List, Type::Any];
        const SCOPES: [Scope; 4] = [Scope::Game, Scope::Player, Scope::Npc, Scope::Pair];
        let start = if node.pairs().is_some() {
            self.check_keys(node, keys::FACT);
            node.get("value")
        } else {
            Some(node)
        };
        let declared = self.choice(node, "type", &["number", "text", "boolean", "list", "any"]).map(|at| TYPES[at]);
        let given = start.map(|start| start.value_as(declared.unwrap_or(Type::Any))).unwrap_or_default();
        let kind = declared.unwrap_or(Type::of(&given));
        if !kind.admits(&given) {
            self.error(place, format!("`{name}` holds {}, so it cannot start as {given}", kind.in_words()));
        }
        if let Some(text) = given.as_str().filter(|text| node.get("type").is_none() && !plain_value(text).is_string()) {
            let advice = format!("`{name}` holds text, since {text} is in quotes; remove them, or add `type: text`");
            self.game.warnings.push(place.problem(advice));
        }
        let mut bound = |key, none| self.number(node, key, f64::MIN, f64::MAX).unwrap_or(none);
        let fact = Fact {
            is_kept: false,
            kind,
            range: (bound("min", f64::MIN), bound("max", f64::MAX)),
            scope: self
                .choice(node, "scope", &["game", "player", "npc", "pair"])
                .map_or(Scope::Player, |at| SCOPES[at]),
            initial: if given.is_null() { kind.empty() } else { given },
            on_change: self.texts(node, "on_change"),
        };
        self.game.facts.0.insert(name.clone(), fact);
    }

    fn examples(&mut self, Pair { key, value, .. }: &Pair) {
        let is_long_form = value.pairs().is_some();
        if is_long_form {
            self.check_keys(value, keys::EXAMPLES);
        }
        let like = if is_long_form {
            self.texts(value, "like")
        } else {
            value.items().iter().filter_map(|it| self.text(it)).collect()
        };
        let (unlike, cue) = (self.texts(value, "unlike"), self.cue(key));
        self.game.cues[cue].like.extend(like);
        self.game.cues[cue].unlike.extend(unlike);
    }

    fn objective(&mut self, Pair { key: name, value: node, .. }: &Pair) {
        self.check_keys(node, keys::OBJECTIVE);
        let text = self.required(node, "text").and_then(|text| self.templates(text.items()).pop());
        let objective = Objective {
            name: name.clone(),
            text: text.unwrap_or_default(),
            when: node.get("when").and_then(|it| self.condition(it)),
            done: node.get("done").and_then(|it| self.condition(it)),
            hints: self.hints(node),
        };
        if objective.done.as_ref().is_some_and(|done| done.expr.calls(|function| function == Function::Done)) {
            self.error(&node.place, "`done` cannot use done(...); give the facts themselves");
            return;
        }
        self.game.objectives.push(objective);
    }

    /// The game's own names, kinds and synonyms.
    fn words(&mut self, node: &Node) {
        let names = self.texts(node, "names");
        self.game.world.names.extend(names);
        for Pair { key: kind, value, .. } in &self.named(node, "kinds") {
            for member in value.items().iter().filter_map(|item| self.text(item)).collect::<Vec<_>>() {
                self.game.world.names.extend(member.starts_with(char::is_uppercase).then(|| member.clone()));
                self.game.world.kinds.push((member, kind.to_lowercase()));
            }
        }
        for group in self.part(node, "synonyms").iter().flat_map(Node::items) {
            let words: Vec<String> = group.items().iter().filter_map(|item| self.text(item)).collect();
            if words.len() < 2 {
                self.error(&group.place, "synonyms come in groups, as in `- [cellar, vault]`");
            }
            self.game.glossary.add_synonyms(words.iter().map(String::as_str));
        }
        let Game { glossary, private_glossaries, world, cues, expected, .. } = &mut self.game;
        for (member, kind) in &world.kinds {
            glossary.add_kind(member, kind);
        }
        world.names.iter().for_each(|name| glossary.add_synonyms([name.as_str()]));
        world
            .private_kinds
            .iter()
            .flat_map(|(_, own)| own)
            .for_each(|(member, _)| glossary.add_synonyms([&member[..]]));
        for (npc, kinds) in &world.private_kinds {
            let own = private_glossaries.entry(npc.clone()).or_insert_with(|| glossary.clone());
            kinds.iter().for_each(|(member, kind)| own.add_kind(member, kind));
        }
        let texts = cues.iter().flat_map(|cue| cue.like.iter().chain([&cue.text]));
        let words = texts.flat_map(|text| text.split(|c: char| !c.is_alphanumeric())).filter(|word| word.len() > 2);
        expected.extend(words.map(str::to_lowercase));
    }

    fn setting(&mut self, node: &Node) {
        let mut sources =
            |key| node.get(key).map_or(&[][..], Node::items).iter().filter_map(|it| self.source(it)).collect();
        let (lexicon, knowledge) = (sources("lexicon"), sources("knowledge"));
        (self.game.setting.lexicon, self.game.setting.knowledge) = (lexicon, knowledge);
        self.game.setting.prompt = node.get("prompt").and_then(|file| self.source(file));
        self.game.setting.real_people = self.flag(node, "real_people");
        self.game.setting.real_places = self.flag(node, "real_places");
        self.game.setting.context_threshold = self.number(node, "context_threshold", 0.0, 1.0).map(|it| it as f32);
        self.game.setting.capacity = self.number(node, "capacity", 1.0, f64::MAX).map(|turns| turns as usize);
    }
}
