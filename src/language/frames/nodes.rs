//! Gives a node to each word of a sentence that means something.

use super::{Graph, Kind, Node, NodeId, Referent, Role, Utterance, Voice, Who};
use crate::kb::{Class, Context, KnowledgeBase, Pos};
use crate::language::English;
use crate::language::document::{Document, Word};
use crate::language::meaning::BE;
use crate::language::ranker::{Relation, Tag};
use crate::language::sets::Set;

/// Reads one sentence into a graph.
pub(super) struct Reader<'a> {
    pub english: &'a English,
    pub graph: &'a mut Graph,
    pub utterance: &'a Utterance,
    pub document: &'a Document,
    pub sentence: usize,
    /// The word that asks, if the sentence is an open question.
    pub hole: Option<usize>,
    /// The node of each word. A copula has its predicate's.
    pub nodes: Vec<Option<NodeId>>,
}

impl<'a> Reader<'a> {
    pub fn read(
        english: &'a English,
        graph: &'a mut Graph,
        utterance: &'a Utterance,
        sentence: usize,
        hole: Option<usize>,
    ) -> Self {
        let document = &utterance.document;
        let mut reader = Self { english, graph, utterance, document, sentence, hole, nodes: Vec::new() };
        for at in 0..document.words.len() {
            let node = reader.node(at).filter(|_| reader.predicate_of(at).is_none());
            reader.nodes.push(node.map(|node| reader.graph.add(node)));
        }
        for at in 0..document.words.len() {
            reader.nodes[at] = reader.predicate_of(at).map_or(reader.nodes[at], |predicate| reader.nodes[predicate]);
        }
        reader.join_roles();
        reader.mark_scope();
        reader.add_compounds();
        reader
    }

    pub fn has(&self, set: Set, at: usize) -> bool {
        let word = &self.document.words[at];
        let lemma = self.nodes.get(at).copied().flatten().filter(|&id| self.graph[id].word == at);
        self.english.sets.has(set, lemma.map_or(&word.lemma, |id| self.graph[id].lemma()))
    }

    /// What a copula says of its subject, which then takes its place.
    pub fn predicate_of(&self, at: usize) -> Option<usize> {
        let word = &self.document.words[at];
        let is_copula =
            word.is_verb() && word.relation != Relation::Auxiliary && self.english.sets.has(Set::Linking, &word.lemma);
        let predicates = self.document.children(at).filter(|&it| is_copula && self.relation(it) == Relation::Predicate);
        let has_object = self.document.child(at, Relation::Object).is_some() && *word.lemma != *BE;
        let is_content =
            |&it: &usize| !self.document.words[it].is_verb() || self.document.words[it].tag == Tag::Participle;
        predicates.filter(is_content).filter(|&it| !has_object && self.kind(it).is_some()).last()
    }

    pub fn relation(&self, at: usize) -> Relation {
        self.document.words[at].relation
    }

    fn kind(&self, at: usize) -> Option<Kind> {
        let (word, sets) = (&self.document.words[at], &self.english.sets);
        let is_argument = matches!(
            word.relation,
            Relation::Subject | Relation::Object | Relation::PrepositionObject | Relation::Predicate | Relation::Dative
        );
        if self.hole == Some(at) {
            return Some(Kind::Hole);
        }
        if self.english.framing.asks(word.text()) || sets.has(Set::Negating, word.text()) {
            return None;
        }
        match (self.english.framing.referent(word.text()), word.tag) {
            (_, Tag::There | Tag::WhWord | Tag::Subordinator) => return None,
            (Some(Referent::Place), _) if word.relation == Relation::Subject => return None,
            (Some(_), Tag::Determiner | Tag::Number) if !is_argument => {}
            (Some(_), _) => return Some(Kind::Pronoun),
            (None, _) => {}
        }
        match word.tag {
            Tag::Name | Tag::Noun | Tag::Plural => Some(self.nominal(at)),
            Tag::Number => Some(Kind::Number),
            Tag::Adjective | Tag::Comparative | Tag::Superlative => Some(Kind::Adjective),
            Tag::Adverb => Some(Kind::Adverb).filter(|_| {
                word.relation == Relation::Predicate
                    || !sets.has_any(&[Set::Empty, Set::Grading, Set::Particle], word.text())
            }),
            _ if word.is_verb() => Some(Kind::Verb).filter(|_| word.relation != Relation::Auxiliary),
            Tag::Modal => Some(Kind::Verb).filter(|_| word.relation != Relation::Auxiliary),
            _ if !self.english.is_function_word(word.text()) && word.text().contains(char::is_alphabetic) => {
                Some(self.nominal(at))
            }
            Tag::Determiner | Tag::Pronoun if is_argument => Some(Kind::Pronoun),
            _ => None,
        }
    }

    fn nominal(&self, at: usize) -> Kind {
        let (word, kb) = (&self.document.words[at], KnowledgeBase::builtin());
        let noun = kb.forms(word.text()).map(|(noun, _)| noun).find(|&noun| kb.pos(noun) == Pos::Noun);
        let is_bare = self.document.child(at, Relation::Determiner).is_none();
        let is_first_name = kb.first_name(word.text()).is_some() && noun.is_none_or(|noun| kb.frequency(noun) < 2);
        let is_name = (word.token.capital && at > 0)
            || (is_bare && is_first_name && word.tag != Tag::Plural)
            || (word.tag == Tag::Name && noun.is_none_or(|noun| kb.is_proper(noun) || word.token.capital));
        if is_name && !self.english.sets.is_time(word.text()) { Kind::Name } else { Kind::Noun }
    }

    fn node(&self, at: usize) -> Option<Node> {
        let (kind, word) = (self.kind(at)?, &self.document.words[at]);
        let voice = &self.utterance.voice;
        let referent = self.english.framing.referent(word.text()).filter(|_| kind == Kind::Pronoun);
        let mut node = match referent {
            // In a quotation, they are whoever is quoted and whoever that was said to.
            Some(Referent::Speaker | Referent::Party | Referent::Hearer) if self.is_quoting() => self.plain(kind, at),
            Some(Referent::Speaker | Referent::Party) => Node::person(&voice.speaker, self.sentence, at),
            Some(Referent::Hearer) => Node::person(&voice.hearer, self.sentence, at),
            _ if self.has(Set::Protagonist, at) && *voice == Voice::CHARACTER => {
                Node::person(&Who::Player, self.sentence, at)
            }
            _ => self.plain(kind, at),
        };
        node.plural = word.tag == Tag::Plural || matches!(referent, Some(Referent::Party | Referent::Plural));
        let mut determiners = self.document.children(at).filter(|&it| self.relation(it) == Relation::Determiner);
        node.definite = !matches!(kind, Kind::Noun | Kind::Number) && node.kind.is_entity()
            || determiners.any(|it| self.document.words[it].tag != Tag::Determiner || self.has(Set::Definite, it));
        Some(node)
    }

    fn is_quoting(&self) -> bool {
        let reports = |word: &Word| word.is_verb() && self.english.sets.has(Set::Reporting, &word.lemma);
        self.document.quotes && (self.document.words.iter().any(reports) || self.utterance.voice.speaker == Who::Player)
    }

    fn plain(&self, kind: Kind, at: usize) -> Node {
        let (word, kb) = (&self.document.words[at], KnowledgeBase::builtin());
        let is_particle = |&it: &usize| {
            self.relation(it) == Relation::Particle
                || self.has(Set::Particle, it) && self.document.children(it).next().is_none()
        };
        let phrasal = |particle: usize| format!("{} {}", word.lemma, self.document.words[particle].text());
        let mut phrasals = self.document.children(at).filter(|_| kind == Kind::Verb).filter(is_particle).map(phrasal);
        let known = |lemma: &String| kb.word(lemma, Pos::Verb).is_some() || self.english.framing.rules.has(lemma);
        let mut node = match (kind, phrasals.find(known)) {
            (_, Some(phrasal)) => Node::new(kind, &phrasal, self.sentence, at),
            (Kind::Name | Kind::Pronoun, _) => Node::new(kind, word.text(), self.sentence, at),
            _ => Node::new(kind, &word.lemma, self.sentence, at),
        };
        if kind == Kind::Name {
            self.classify_name(&mut node, word);
        }
        if self.english.sets.is_time(&word.lemma) && matches!(kind, Kind::Noun | Kind::Adverb) {
            node.classes = node.classes.with(Class::Time);
        }
        node
    }

    /// A name keeps the meaning of the noun that it is spelled as, as "Captain" does, but a first name does not.
    fn classify_name(&self, node: &mut Node, word: &Word) {
        let kb = KnowledgeBase::builtin();
        let noun = kb.forms(word.text()).map(|(noun, _)| noun).find(|&noun| kb.pos(noun) == Pos::Noun);
        let gender = kb.first_name(word.text());
        let is_meant = |&noun: &_| gender.is_none() || kb.frequency(noun) > 1 || kb.is_a(noun, "Place");
        if let Some(noun) = noun.filter(is_meant) {
            node.profile = crate::kb::Profile::of(kb.lemma(noun), Some(Pos::Noun));
            node.classes = node.profile.classes;
        } else if let Some(gender) = gender {
            node.classes = match gender {
                crate::kb::Gender::Female => node.classes.with(Class::Female),
                crate::kb::Gender::Male => node.classes.with(Class::Male),
                crate::kb::Gender::Either => node.classes,
            }
            .with(Class::Person);
        } else if Context::builtin().place_name(word.text()).is_some() {
            node.classes = node.classes.with(Class::Place);
        }
    }

    /// "Food bank" is a bank of food and a food bank too.
    fn add_compounds(&mut self) {
        for at in 1..self.document.words.len() {
            let first = &self.document.words[at - 1];
            let is_nominal = |&id: &NodeId| matches!(self.graph[id].kind, Kind::Noun | Kind::Name);
            let Some(head) =
                self.nodes[at].filter(|_| first.head == at && first.relation == Relation::Modifier).filter(is_nominal)
            else {
                continue;
            };
            let spellings = [" ", ""].map(|gap| [first.text(), self.graph[head].lemma()].join(gap));
            if let Some(lemma) = spellings.iter().find(|it| KnowledgeBase::builtin().word(it, Pos::Noun).is_some()) {
                let Node { negated, modality, definite, plural, .. } = self.graph[head];
                let node = Node::new(Kind::Noun, lemma, self.sentence, at);
                self.graph[head].classes = node.classes;
                let compound = self.graph.add(Node { derived: true, negated, modality, definite, plural, ..node });
                self.graph.join(head, Role::Same, compound);
                self.graph.merge(head, compound);
            }
        }
    }
}
