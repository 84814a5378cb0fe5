//! Finds what a pronoun or a dropped subject stands for. A forest weighs the
//! entities that came before, so a change to the features calls for a new one.

use super::coreference::Resolver;
use super::{Kind, Node, NodeId, Referent, Role};
use crate::kb::{Class, Classes};
use crate::language::document::Word;
use crate::language::forest::{Features, Forest};
use crate::language::ranker::{Relation, Tag};
use crate::language::sets::Set;

static ANTECEDENTS: Forest = Forest(include_bytes!("../../../lexicon/frames/antecedent.forest"));

/// How many sentences back a pronoun reaches, and how many a dropped subject does.
const REACH: usize = 5;
const SHORT_REACH: usize = 2;
/// The most entities that are weighed.
const MOST_WEIGHED: usize = 12;
/// The chances, in hundredths, from which an antecedent is taken, and from which it is kept in mind.
const TAKEN_FOR_PRONOUN: u8 = 25;
const TAKEN: u8 = 55;
const POSSIBLE: u8 = 15;

/// An entity that may be meant.
struct Antecedent {
    /// Its latest mention, and all those before the anaphor.
    node: NodeId,
    mentions: Vec<NodeId>,
    classes: Classes,
    agrees: bool,
}

impl Resolver<'_> {
    pub fn pronoun(&mut self, id: NodeId) {
        let node = &self.graph[id];
        let referent = self.english.framing.referent(node.lemma());
        match referent {
            None if node.derived => self.dropped_subject(id),
            None | Some(Referent::Nobody | Referent::Hearer) => {}
            Some(Referent::Speaker | Referent::Party) => self.quoted_speaker(id),
            Some(referent) => {
                let Some(best) = self.antecedent(id, Some(referent), TAKEN_FOR_PRONOUN) else { return };
                self.take(id, referent, best);
            }
        }
    }

    /// It is the speaker, unless something else is likelier or the verb is in the third person.
    fn dropped_subject(&mut self, id: NodeId) {
        let is_another = self.word(id).tag == Tag::Third;
        match self.antecedent(id, None, if is_another { 0 } else { TAKEN }) {
            Some(best) => self.graph.merge(best, id),
            None if is_another => {}
            None => {
                let node = &mut self.graph[id];
                let person = Node::person(&self.utterances[node.sentence].voice.speaker, node.sentence, node.word);
                let is_same = |it: &Node| it.kind == person.kind && it.lemma() == person.lemma();
                let earlier = self.graph.nodes.iter().position(is_same);
                earlier.into_iter().for_each(|earlier| self.graph.merge(earlier, id));
                let node = &mut self.graph[id];
                (node.kind, node.profile, node.classes) = (person.kind, person.profile, person.classes);
            }
        }
    }

    /// In a quotation, "I" is whoever is said to speak.
    fn quoted_speaker(&mut self, id: NodeId) {
        let (graph, sentence) = (&*self.graph, self.graph[id].sentence);
        let reports = |verb: NodeId| self.english.sets.has(Set::Reporting, graph[verb].lemma());
        let speaks = |&it: &NodeId| {
            it != id && graph[it].head(&Role::Subject).is_some_and(reports) && graph.participant(it).is_none()
        };
        let near = |&it: &NodeId| self.passage(it) == self.passage(id) && graph[it].sentence + REACH >= sentence;
        let speaker = graph.ids().rev().take_while(near).find(speaks);
        speaker.into_iter().for_each(|speaker| self.graph.merge(speaker, id));
    }

    fn take(&mut self, id: NodeId, referent: Referent, best: NodeId) {
        let gender = match referent {
            Referent::Male => Class::Male,
            Referent::Female => Class::Female,
            // "A new one" is another of the same kind.
            Referent::Kind => {
                let noun = self.graph.mentions(best).find(|&it| self.graph[it].kind == Kind::Noun).unwrap_or(best);
                let Node { profile, classes, .. } = self.graph[noun].clone();
                let node = &mut self.graph[id];
                (node.kind, node.profile, node.classes, node.derived) = (Kind::Noun, profile, classes, true);
                return self.graph.ties.push((best, id));
            }
            _ => return self.graph.merge(best, id),
        };
        self.graph[id].classes = self.graph[id].classes.with(gender);
        if let Some(kind) = self.kind_tied_to(best) {
            self.settle_name(kind, best);
        }
        self.graph.merge(best, id);
    }

    /// The "dog" of "my dog biscuit", while that is unsettled.
    fn kind_tied_to(&self, head: NodeId) -> Option<NodeId> {
        self.graph[head].fillers(&Role::Modifier).find(|&it| self.graph.ties.contains(&(it, head)))
    }

    fn word(&self, id: NodeId) -> &Word {
        &self.utterances[self.graph[id].sentence].document.words[self.graph[id].word]
    }

    /// The likeliest antecedent, if its chance is at least `least`. At 0, there must be one. Others that are possible
    /// are tied to the anaphor.
    fn antecedent(&mut self, id: NodeId, referent: Option<Referent>, least: u8) -> Option<NodeId> {
        let antecedents = self.antecedents(id, referent);
        let mut common = Features::default();
        self.of_anaphor(id, referent, &antecedents, &mut common);
        let describe = |at: usize| {
            let mut features = common.clone();
            self.of_antecedent(&antecedents, at, referent, &mut features);
            self.of_both(id, &antecedents[at], &mut features);
            features
        };
        let features = Vec::from_iter((0..antecedents.len()).map(describe));
        let odds = ANTECEDENTS.odds(&Vec::from_iter(&features), |_| true);
        #[cfg(feature = "training")]
        self.graph.weighed.push((id, antecedents.iter().map(|it| it.node).zip(features).collect()));
        let total = f64::from(least > 0) + odds.iter().sum::<f64>();
        let chances = antecedents.iter().zip(odds).map(|(it, odds)| ((100.0 * odds / total) as u8, it.node));
        let mut chances = Vec::from_iter(chances.filter(|&(chance, _)| chance >= POSSIBLE));
        chances.sort_unstable();
        let best = chances.pop_if(|(chance, _)| *chance >= least);
        self.graph.ties.extend(chances.into_iter().map(|(_, node)| (node, id)));
        let (certainty, best) = best?;
        self.graph[id].certainty = certainty;
        Some(best)
    }

    /// Those that agree first, and otherwise the latest first.
    fn antecedents(&self, id: NodeId, referent: Option<Referent>) -> Vec<Antecedent> {
        let (graph, node) = (&*self.graph, &self.graph[id]);
        let reach = if referent.is_some() { REACH } else { SHORT_REACH };
        let place = |it: NodeId| (graph[it].sentence, graph[it].word);
        let is_mention = |&it: &NodeId| match graph[it].kind {
            Kind::Noun | Kind::Name => !graph[it].derived || self.word(it).tag.pos().is_none(),
            kind => kind == Kind::Pronoun && graph[it].entity != it,
        };
        // The "they" of "which trail did they take?" is no trail.
        let is_asked = |it: NodeId| graph[it].head(&Role::Same).is_some_and(|it| graph[it].kind == Kind::Hole);
        let is_before = |&it: &NodeId| place(it) < place(id) && graph[it].entity != node.entity && !is_asked(it);
        let passage = graph.ids().rev().take_while(|&it| self.passage(it) == self.passage(id));
        let mut mentions = Vec::from_iter(passage.filter(is_mention).filter(is_before));
        mentions.sort_by_key(|&it| std::cmp::Reverse(place(it)));
        let mut found = Vec::<Antecedent>::new();
        for mention in mentions {
            if let Some(known) = found.iter_mut().find(|it| graph[it.node].entity == graph[mention].entity) {
                known.mentions.push(mention);
            } else if graph[mention].sentence + reach >= node.sentence && graph.participant(mention).is_none() {
                let classes = graph.classes(mention);
                found.push(Antecedent { node: mention, mentions: vec![mention], classes, agrees: false });
            }
        }
        for antecedent in &mut found {
            antecedent.agrees = self.agrees(referent, antecedent);
        }
        found.sort_by_key(|it| !it.agrees);
        found.truncate(MOST_WEIGHED);
        found
    }

    /// Whether an entity suits an anaphor on the face of it. A ship can be "she" all the same.
    fn agrees(&self, referent: Option<Referent>, antecedent: &Antecedent) -> bool {
        let (node, classes) = (&self.graph[antecedent.node], antecedent.classes);
        let mentions = || antecedent.mentions.iter().map(|&it| &self.graph[it]);
        let is_named = mentions().any(|it| it.kind == Kind::Name);
        let is_animate = classes.has(Class::Person)
            || classes.has(Class::Animal)
            || is_named && !classes.has(Class::Place)
            || self.kind_tied_to(antecedent.node).is_some();
        let is_located = |(role, _): &(Role, NodeId)| matches!(role, Role::Preposition(word) if self.english.sets.has(Set::Locative, word));
        !node.classes.has(Class::Time)
            && match referent {
                Some(Referent::Male) => is_animate && !node.plural && !classes.has(Class::Female),
                Some(Referent::Female) => is_animate && !node.plural && !classes.has(Class::Male),
                Some(Referent::Neuter) => !node.plural && !classes.has(Class::Person),
                Some(Referent::Plural) => {
                    node.plural || classes.has(Class::Group) || node.filler(&Role::Conjunct).is_some()
                }
                Some(Referent::Place) => classes.has(Class::Place) || node.above.iter().any(is_located),
                _ => true,
            }
    }

    fn of_mention(&self, id: NodeId, features: &mut Features) {
        let (node, word, governor) = (&self.graph[id], self.word(id), self.graph.own_role(id));
        let document = &self.utterances[node.sentence].document;
        let head = governor.map(|&(_, it)| &self.graph[it]);
        let up = |&at: &usize| Some(document.words[at].head).filter(|&head| head != at);
        features.put("kind", node.kind as i32);
        features.put("tag", word.tag as i32);
        features.put("relation", word.relation as i32);
        features.put("place", node.word);
        features.put("words after", document.words.len() - node.word);
        features.put("depth", std::iter::successors(Some(node.word), up).count());
        features.put("plural", node.plural);
        features.put("rarity", node.profile.rarity);
        features.maybe("field", node.profile.field);
        features.maybe("owner", node.filler(&Role::Owner).map(|it| self.graph[it].kind.is_participant()));
        features.put("dependents", node.below.len());
        features.maybe("role", governor.map(|(role, _)| self.english.framing.role_code(role)));
        features.maybe("head's kind", head.map(|it| it.kind as i32));
        features.maybe("head's field", head.and_then(|it| it.profile.field));
        features.maybe("head's rarity", head.map(|it| it.profile.rarity));
        features.maybe("head is past", head.map(|it| it.past));
        features.maybe("head has an object", head.map(|it| it.filler(&Role::Object).is_some()));
        features.maybe("head has a clause", head.map(|it| it.filler(&Role::Clause).is_some()));
        let has_participant = |it: &Node| it.below.iter().any(|&(_, it)| self.graph[it].kind.is_participant());
        features.maybe("head has a participant", head.map(has_participant));
    }

    fn of_anaphor(&self, id: NodeId, referent: Option<Referent>, all: &[Antecedent], features: &mut Features) {
        let (node, sets) = (&self.graph[id], &self.english.sets);
        let head = self.graph.own_role(id).map(|&(_, it)| &self.graph[it]);
        features.maybe("referent", referent.map(|it| it as i32));
        features.put("dropped", node.derived);
        features.put("points", sets.has(Set::Definite, node.lemma()));
        features.put("reflexive", sets.has(Set::Reflexive, node.lemma()));
        features.maybe("impersonal", head.map(|it| sets.has(Set::Impersonal, it.lemma())));
        features.maybe("idiomatic", head.map(|it| sets.has(Set::Idiomatic, it.lemma())));
        features.put("agreeing", all.iter().filter(|it| it.agrees).count());
        self.of_mention(id, features);
    }

    fn of_antecedent(&self, all: &[Antecedent], at: usize, referent: Option<Referent>, features: &mut Features) {
        let (graph, Antecedent { node, mentions, classes, agrees }) = (&*self.graph, &all[at]);
        let place = |it: &Antecedent| (graph[it.node].sentence, graph[it.node].word);
        let later = || all.iter().filter(|it| place(it) > place(&all[at]));
        let nodes = || mentions.iter().map(|&it| &graph[it]);
        let count =
            |role: Role| mentions.iter().filter(|&&it| self.graph.own_role(it).is_some_and(|it| it.0 == role)).count();
        let pronouns = || nodes().filter_map(|it| self.english.framing.referent(it.lemma()));
        let is_core =
            |it: &&Antecedent| matches!(self.graph.own_role(it.node), Some((Role::Subject | Role::Object, _)));
        features.put("agrees", *agrees);
        features.put("later ones", later().count());
        features.put("later that agree", later().filter(|it| it.agrees).count());
        features.put("later core ones", later().filter(|it| it.agrees).filter(is_core).count());
        features.put("earlier that agree", all.iter().filter(|it| it.agrees && place(it) < place(&all[at])).count());
        let first = |it: &Antecedent| graph[it.node].entity;
        features.put("introduced after", all.iter().filter(|it| it.agrees && first(it) < graph[*node].entity).count());
        features.put("more mentioned", all.iter().filter(|it| it.agrees && it.mentions.len() > mentions.len()).count());
        features.put("mentions", mentions.len());
        features.put("as subject", count(Role::Subject));
        features.put("as object", count(Role::Object));
        features.put("as same", count(Role::Same));
        features.put("same pronoun", pronouns().filter(|&it| Some(it) == referent).count());
        features.put("other pronoun", pronouns().filter(|&it| Some(it) != referent).count());
        features.put("certainty", graph[*node].certainty);
        features.put("named", nodes().any(|it| it.kind == Kind::Name));
        features.put("owned", nodes().any(|it| it.filler(&Role::Owner).is_some()));
        features.put("was indefinite", nodes().any(|it| !it.definite));
        features.put(
            "determined",
            self.utterances[graph[*node].sentence].document.child(graph[*node].word, Relation::Determiner).is_some(),
        );
        features.put("conjoined", graph[*node].filler(&Role::Conjunct).is_some());
        features.put("unsettled", self.kind_tied_to(*node).is_some());
        features.put("negated", graph[*node].negated);
        Class::ALL.into_iter().for_each(|class| features.put("class", classes.has(class)));
        self.of_mention(*node, features);
    }

    fn of_both(&self, id: NodeId, antecedent: &Antecedent, features: &mut Features) {
        let (graph, node, other) = (&*self.graph, &self.graph[id], &self.graph[antecedent.node]);
        let nouns = || antecedent.mentions.iter().map(|&it| &graph[it]).filter(|it| it.kind != Kind::Pronoun);
        let (governor, others) = (self.graph.own_role(id), self.graph.own_role(antecedent.node));
        let head = governor.map(|&(_, it)| &graph[it]);
        let cosine = |one: &Node, other: &Node| Some(one.profile.vector?.cosine(other.profile.vector?).max(0));
        let likeness = |with: &Node| nouns().filter_map(|it| cosine(it, with)).max();
        let is_meant = |&(_, it): &(Role, NodeId)| graph[it].entity == other.entity;
        features.put("sentences between", node.sentence - other.sentence);
        features.maybe("words between", node.word.checked_sub(other.word).filter(|_| node.sentence == other.sentence));
        features.maybe("same role", governor.zip(others).map(|(one, other)| one.0 == other.0));
        features.maybe("shares a head", head.map(|it| it.below.iter().any(is_meant)));
        features.put("is its head", node.above.iter().any(is_meant) || node.below.iter().any(is_meant));
        features.maybe("like the head", head.and_then(likeness));
        features.maybe("heads alike", head.zip(others).and_then(|(one, &(_, other))| cosine(one, &graph[other])));
        let is_telling = |it: &&Node| it.profile.rarity > 8 && it.kind.pos().is_some() && it.entity != other.entity;
        let beside = graph.nodes.iter().rev().take_while(|it| it.sentence == node.sentence);
        let beside = beside.filter(|it| it.word.abs_diff(node.word) <= 6).filter(is_telling);
        let cosines = Vec::from_iter(beside.filter_map(likeness));
        features.maybe("most like a neighbour", cosines.iter().copied().max());
        features.maybe("like the neighbours", cosines.iter().sum::<i32>().checked_div(cosines.len() as i32));
        // "It's 7149" is of whatever was said to be a number.
        let is_value = |it: &Node| it.kind == Kind::Number || it.classes.has(Class::Time);
        let has_value = |it: &Node| it.above.iter().any(|(role, head)| *role == Role::Same && is_value(&graph[*head]));
        features.put("values", i32::from(has_value(node)) + 2 * i32::from(nouns().any(has_value)));
    }
}
