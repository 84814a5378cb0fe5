//! Paraphrase rules. `lexicon/frames/rules.lisp` explains their notation.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Graph, Kind, Node, NodeId, Role};
use crate::kb::{Class, KnowledgeBase, Pos};
use crate::language::entry::Entry;
use crate::language::sets::{Set, Sets};
use crate::logic::{ReadError, Symbol, Term};

/// How many rules may follow one another, as "slay", "kill", "dead" do.
const DEPTH: usize = 2;
const SHAPE: &str = "(implies PATTERN CONCLUSION ... (example \"told\" \"question\" \"answer\"))";

/// A choice of words, or of classes of the ontology. With neither, it takes anything.
#[derive(Default)]
struct Words {
    lemmas: Vec<(Symbol, Option<Kind>)>,
    classes: Vec<Class>,
}

struct Slot {
    role: Role,
    variable: Option<Symbol>,
    words: Words,
    /// Whether the pattern matches without it.
    is_optional: bool,
    /// Whether it may be found on the object, as in "rent a flat from Osk". A possessor there is the object's own.
    is_movable: bool,
}

/// A predicate and its roles.
struct Frame {
    head: Words,
    /// Stands for the predicate itself.
    variable: Option<Symbol>,
    slots: Vec<Slot>,
    negated: bool,
}

struct Rule {
    pattern: Frame,
    conclusions: Vec<Frame>,
    /// Whether the first conclusion says just what the pattern does, and so holds of denials and questions too.
    is_equivalence: bool,
}

#[derive(Default)]
pub(super) struct Rules {
    rules: Vec<Rule>,
    by_lemma: FxHashMap<Symbol, SmallVec<[usize; 2]>>,
    by_class: Vec<usize>,
}

type Bindings<'r> = SmallVec<[(&'r Symbol, NodeId); 4]>;

impl Words {
    fn read(entry: &Entry, items: &[Term]) -> Result<Self, ReadError> {
        let mut words = Self::default();
        for word in entry.words(items)? {
            match word.rsplit_once('.') {
                _ if word.starts_with(char::is_uppercase) => words.classes.push(entry.choice(&word)?),
                Some((lemma, "n")) => words.lemmas.push((lemma.into(), Some(Kind::Noun))),
                Some((lemma, "v")) => words.lemmas.push((lemma.into(), Some(Kind::Verb))),
                Some((lemma, "a")) => words.lemmas.push((lemma.into(), Some(Kind::Adjective))),
                _ => words.lemmas.push((word, None)),
            }
        }
        Ok(words)
    }

    fn is_any(&self) -> bool {
        self.lemmas.is_empty() && self.classes.is_empty()
    }

    fn takes(&self, node: &Node) -> bool {
        let is_word =
            |(lemma, kind): &(Symbol, Option<Kind>)| **lemma == *node.lemma() && kind.is_none_or(|it| it == node.kind);
        self.is_any()
            || self.lemmas.iter().any(is_word)
            || self.classes.iter().any(|&class| node.classes.has(class))
            || (node.kind == Kind::Name && node.classes.is_empty() && self.classes.contains(&Class::Person))
    }

    /// The node that a conclusion's word stands for. An unmarked word is a verb if it can be.
    fn node(&self, like: &Node, usual: [Kind; 3]) -> Option<Node> {
        let (lemma, kind) = self.lemmas.first()?;
        let is_known = |kind: &Kind| KnowledgeBase::builtin().word(lemma, kind.pos().unwrap_or(Pos::Noun)).is_some();
        let kind = kind.or(usual.into_iter().find(is_known)).unwrap_or(usual[0]);
        Some(Node { derived: true, modality: like.modality, ..Node::new(kind, lemma, like.sentence, like.word) })
    }
}

/// `?x`, `word`, or a list of a variable and words.
fn read_filler(entry: &Entry, item: &Term) -> Result<(Option<Symbol>, Words), ReadError> {
    match item.as_list().unwrap_or(std::slice::from_ref(item)) {
        [Term::Variable(name), words @ ..] => Ok((Some(name.clone()), Words::read(entry, words)?)),
        words => Ok((None, Words::read(entry, words)?)),
    }
}

impl Frame {
    fn read(entry: &Entry, term: &Term, possessor: &Role) -> Result<Self, ReadError> {
        let (head, rest) = term.as_list().and_then(<[Term]>::split_first).ok_or_else(|| entry.expected(SHAPE))?;
        if let (Some("not"), [inner]) = (head.as_symbol(), rest) {
            return Ok(Self { negated: true, ..Self::read(entry, inner, possessor)? });
        }
        let (mut items, mut places, mut slots) = (rest.iter(), [Role::Subject, Role::Object].into_iter(), Vec::new());
        while let Some(item) = items.next() {
            let (role, item) = match item.as_symbol().and_then(|it| it.strip_prefix(':')) {
                Some(name) => (role_named(name), items.next()),
                None => {
                    (places.next().ok_or_else(|| entry.error("a third role needs a name, such as `:to`"))?, Some(item))
                }
            };
            let item = item.ok_or_else(|| entry.error("a role has nothing after it"))?;
            if item.as_symbol() != Some("_") {
                let (variable, words) = read_filler(entry, item)?;
                let is_optional = variable.as_ref().is_some_and(|it| it.starts_with("??"));
                let is_movable = matches!(role, Role::Preposition(_)) && role != *possessor;
                slots.push(Slot { role, variable, words, is_optional, is_movable });
            }
        }
        let (variable, head) = read_filler(entry, head)?;
        Ok(Self { head, variable, slots, negated: false })
    }

    fn bind(&self, graph: &Graph, id: NodeId) -> Option<Bindings<'_>> {
        let mut bindings = Bindings::from_iter(self.variable.iter().map(|it| (it, id)));
        if !self.head.takes(&graph[id]) {
            return None;
        }
        for slot in &self.slots {
            // "Is" reads either way.
            let heads = graph[id].above.iter().filter(|(role, _)| *role == Role::Same && slot.role == Role::Same);
            let is_loose = slot.is_movable && graph[id].filler(&slot.role).is_none();
            let lower =
                graph[id].fillers(&Role::Object).filter(|_| is_loose).flat_map(|it| graph[it].fillers(&slot.role));
            let fillers = graph[id].fillers(&slot.role).chain(heads.map(|&(_, head)| head)).chain(lower);
            let is_taken = |&it: &NodeId| {
                slot.words.takes(&graph[it]) || graph.mentions(it).any(|it| slot.words.takes(&graph[it]))
            };
            let fillers: SmallVec<[NodeId; 2]> = fillers.filter(is_taken).collect();
            if fillers.is_empty() && !slot.is_optional {
                return None;
            }
            bindings.extend(slot.variable.iter().flat_map(|name| fillers.iter().map(move |&it| (name, it))));
        }
        Some(bindings)
    }

    /// Adds what this conclusion says. It keeps the time, place and reason of the node that it was drawn from.
    fn conclude(&self, graph: &mut Graph, from: NodeId, pattern: &Frame, bindings: &Bindings) -> Option<NodeId> {
        let source = graph[from].clone();
        let bound = |name: &Option<Symbol>| {
            let name = name.clone();
            bindings.iter().filter(move |(it, _)| Some(*it) == name.as_ref()).map(|&(_, node)| node)
        };
        let id = match bound(&self.variable).next() {
            Some(existing) => existing,
            None => {
                let node = self.head.node(&source, [Kind::Verb, Kind::Adjective, Kind::Noun])?;
                let negated = self.negated != (source.negated != pattern.negated);
                let past = source.past && node.kind == Kind::Verb && !self.negated;
                graph.add(Node {
                    negated,
                    past,
                    ended: source.ended || self.negated,
                    definite: node.kind == Kind::Noun,
                    ..node
                })
            }
        };
        for slot in &self.slots {
            let constant = slot.words.node(&source, [Kind::Noun, Kind::Adjective, Kind::Verb]).map(|it| graph.add(it));
            for filler in bound(&slot.variable).chain(constant) {
                graph.join(id, slot.role.clone(), filler);
                if slot.role == Role::Same
                    && !graph[id].negated
                    && !graph[id].ended
                    && source.modality == Default::default()
                {
                    graph.merge(id, filler);
                }
            }
        }
        let is_used = |role: &Role| pattern.slots.iter().any(|slot| slot.role == *role);
        let is_circumstance = |role: &Role| !matches!(role, Role::Subject | Role::Object | Role::Same | Role::Conjunct);
        if self.variable.is_none() && source.kind == Kind::Verb && graph[id].kind != Kind::Noun {
            for (role, filler) in source.below.iter().filter(|(role, _)| is_circumstance(role) && !is_used(role)) {
                graph.join(id, role.clone(), *filler);
            }
        }
        Some(id)
    }
}

fn role_named(name: &str) -> Role {
    match name {
        "owner" => Role::Owner,
        "is" => Role::Same,
        "modifier" => Role::Modifier,
        "amount" => Role::Amount,
        "clause" => Role::Clause,
        "cause" => Role::Cause,
        preposition => Role::Preposition(preposition.into()),
    }
}

impl Rules {
    pub fn add(&mut self, entry: &Entry, possessor: &Role) -> Result<(), ReadError> {
        let frames = entry.items().iter().filter(|item| item.head() != Some("example"));
        let mut frames =
            frames.map(|item| Frame::read(entry, item, possessor)).collect::<Result<Vec<_>, _>>()?.into_iter();
        let (Some(pattern), 1..) = (frames.next(), frames.len()) else { return Err(entry.expected(SHAPE)) };
        let conclusions: Vec<Frame> = frames.collect();
        let variables = |frame: &Frame| {
            Vec::from_iter(frame.slots.iter().flat_map(|it| &it.variable).chain(&frame.variable).cloned())
        };
        if let Some(unbound) = conclusions.iter().flat_map(variables).find(|it| !variables(&pattern).contains(it)) {
            return Err(entry.error(format!("`{unbound}` is not in the pattern")));
        }
        for (lemma, _) in &pattern.head.lemmas {
            self.by_lemma.entry(lemma.clone()).or_default().push(self.rules.len());
        }
        if pattern.head.lemmas.is_empty() || !pattern.head.classes.is_empty() {
            self.by_class.push(self.rules.len());
        }
        self.rules.push(Rule { pattern, conclusions, is_equivalence: entry.kind() == "means" });
        Ok(())
    }

    pub fn has(&self, lemma: &str) -> bool {
        self.by_lemma.contains_key(lemma)
    }

    fn of(&self, node: &Node) -> impl Iterator<Item = &Rule> + use<'_> {
        let general = self.by_class.iter().take(if node.derived { 0 } else { usize::MAX });
        self.by_lemma.get(node.lemma()).into_iter().flatten().chain(general).map(|&at| &self.rules[at])
    }

    /// Adds what follows from the nodes from `first` on.
    pub fn extend(&self, sets: &Sets, graph: &mut Graph, mut first: NodeId) {
        for _ in 0..DEPTH {
            let ids = std::mem::replace(&mut first, graph.nodes.len())..graph.nodes.len();
            for id in ids {
                // To have bought bread is to have it, but not to have had it for lunch.
                let is_literal = graph[id].derived && sets.has(Set::Light, graph[id].lemma());
                for rule in self
                    .of(&graph[id])
                    .filter(|rule| !is_literal || rule.pattern.slots.iter().all(|it| it.words.is_any()))
                {
                    let holds = graph[id].negated == rule.pattern.negated;
                    let count = if holds { usize::MAX } else { rule.is_equivalence.into() };
                    let Some(bindings) = rule.pattern.bind(graph, id) else { continue };
                    for conclusion in rule.conclusions.iter().take(count) {
                        let is_said = |it: &Node| {
                            it.sentence == graph[id].sentence
                                && it.word == graph[id].word
                                && conclusion.variable.is_none()
                                && conclusion.head.takes(it)
                                && it.negated == conclusion.negated
                                && it.lemma() != graph[id].lemma()
                        };
                        if !graph.nodes.iter().rev().take_while(|it| it.sentence == graph[id].sentence).any(is_said) {
                            conclusion.conclude(graph, id, &rule.pattern, &bindings);
                        }
                    }
                }
            }
        }
    }

    /// Whether a node of a question will be put into other words.
    pub fn rewrites(&self, graph: &Graph, id: NodeId) -> bool {
        self.of(&graph[id]).any(|rule| rule.is_equivalence && rule.pattern.bind(graph, id).is_some())
    }

    /// Puts each node of a question into the words that its equivalence has. Returns each old node with its new one.
    pub fn normalise(&self, graph: &mut Graph) -> Vec<(NodeId, Option<NodeId>)> {
        let mut replaced = Vec::new();
        for id in graph.ids() {
            let mut rules = self.of(&graph[id]).filter(|rule| rule.is_equivalence);
            let Some((rule, bindings)) = rules.find_map(|rule| Some((rule, rule.pattern.bind(graph, id)?))) else {
                continue;
            };
            let Some(new) = rule.conclusions[0].conclude(graph, id, &rule.pattern, &bindings).filter(|&it| it != id)
            else {
                continue;
            };
            let Node { below, above, .. } = graph[id].clone();
            for (role, filler) in below {
                graph.part(id, filler);
                let is_spent =
                    rule.pattern.slots.iter().any(|slot| slot.role == role && slot.words.takes(&graph[filler]));
                if !is_spent {
                    graph.join(new, role, filler);
                } else if graph[filler].above.is_empty() && graph[filler].kind != Kind::Hole && filler != new {
                    replaced.push((filler, None));
                }
            }
            for (role, head) in above {
                graph.part(head, id);
                graph.join(head, role, new);
            }
            replaced.push((id, Some(new)));
        }
        replaced
    }
}

#[cfg(test)]
mod tests {
    use crate::language::entry::Entry;
    use crate::language::frames::{Utterance, Voice, rule_files};
    use crate::language::{English, Familiarity};

    #[test]
    fn each_rule_applies_to_its_example() {
        let (english, entries) = (English::builtin(), Entry::read(&rule_files()).unwrap());
        let mut idle = Vec::new();
        for (rule, entry) in english.framing.rules.rules.iter().zip(&entries) {
            let texts = entry.words(entry.items().last().unwrap().arguments()).unwrap();
            let documents = texts[..2].iter().flat_map(|text| text.split('|')).flat_map(|it| english.documents(it));
            let utterances = documents.map(|document| Utterance { document, voice: Voice::PLAYER, passage: 0 });
            let graph = english.facts(&utterances.collect::<Vec<_>>());
            // A rule for questions has been applied once its example's question holds its conclusion.
            let question = english.question(&texts[1], Voice::PLAYER, &|_| Familiarity::Coinage, true).unwrap();
            let is_rewritten = question.graph.nodes.iter().any(|it| it.derived && rule.conclusions[0].head.takes(it));
            if !(rule.is_equivalence && is_rewritten) && graph.ids().all(|id| rule.pattern.bind(&graph, id).is_none()) {
                idle.push(entry.error(texts[0].as_str()).to_string());
            }
        }
        assert!(idle.is_empty(), "\n{}", idle.join("\n"));
    }
}
