//! Finds what a question's sentence asks about: its hole and the role that this fills, or the predicate to confirm.

use super::nodes::Reader;
use super::{Kind, Node, NodeId, Role};
use super::{Question, Wanted};
use crate::kb::Class;
use crate::language::meaning::BE;
use crate::language::ranker::{Relation, Tag};
use crate::language::sets::Set;

/// The verbs through which a question can ask about their infinitive: "what does he want to buy?"
const BRIDGES: [Set; 11] = {
    use Set::*;
    [
        Wishing,
        Implicative,
        Failing,
        Ceasing,
        Prospective,
        Obliging,
        Reporting,
        Supposing,
        Attitude,
        Factive,
        Transparent,
    ]
};

impl Reader<'_> {
    fn question(&self, wanted: Wanted, root: NodeId) -> Question {
        let (document, graph) = Default::default();
        Question { document, graph, wanted, root, sort: None, choices: Vec::new(), spent: Vec::new() }
    }

    /// The main predicate: the first root that has a verb, or else the first that has a node.
    fn main(&self) -> Option<NodeId> {
        let roots =
            || (0..self.nodes.len()).filter(|&at| self.relation(at) == Relation::Root && self.nodes[at].is_some());
        let is_full = |&at: &usize| self.document.words[at].is_verb() && (at > 0 || self.has(Set::Linking, at));
        let any = || (0..self.nodes.len()).find(|&at| self.nodes[at].is_some());
        self.nodes[roots().find(is_full).or_else(|| roots().next()).or_else(any)?]
    }

    pub fn closed(&mut self) -> Option<Question> {
        let mut root = self.main()?;
        let or = (1..self.nodes.len())
            .find(|&at| self.has(Set::Disjoining, at) && self.nodes[at + 1..].iter().any(Option::is_some));
        if let Some(or) = or {
            let first = self.nodes[..or].iter().rev().flatten().next().copied()?;
            let is_head = |&id: &NodeId| {
                self.graph[id].head(&Role::Modifier).is_none() && self.graph[id].head(&Role::Owner).is_none()
            };
            let mut later = self.nodes[or..].iter().flatten().copied();
            let second = later
                .clone()
                .find(|&id| self.graph[id].head(&Role::Conjunct).is_some())
                .or_else(|| later.find(is_head))?;
            let first = self.graph[second]
                .head(&Role::Conjunct)
                .filter(|&it| self.graph[it].kind.is_entity() == self.graph[second].kind.is_entity())
                .unwrap_or(first);
            let hole = self.graph.add(Node::new(Kind::Hole, "?", 0, self.graph[first].word));
            self.take_place(first, hole);
            let choices = [first, second].into_iter().flat_map(|it| {
                [it].into_iter()
                    .chain(self.graph[it].fillers(&Role::Modifier))
                    .chain(self.graph[it].fillers(&Role::Amount))
            });
            let choices: Vec<NodeId> = choices.collect();
            return Some(Question { spent: choices.clone(), choices, ..self.question(Wanted::Choice, hole) });
        }
        // "Didn't I go?" asks what "did I go?" does.
        let is_inverted = self.english.lexicon.can_ask(self.document.words[0].text());
        self.graph[root].negated &= !is_inverted;
        let mut spent = Vec::new();
        // "Is it Ann who ...?", "did I manage to ...?", "am I going to ...?"
        while let Some(inner) = self.inner_predicate(root) {
            spent.push(std::mem::replace(&mut root, inner));
        }
        Some(Question { spent, ..self.question(Wanted::Verdict, root) })
    }

    fn inner_predicate(&self, id: NodeId) -> Option<NodeId> {
        let (node, sets) = (&self.graph[id], &self.english.sets);
        let is_habit = sets.has(Set::Habitual, node.lemma()) && node.filler(&Role::Object).is_none();
        let is_transparent = is_habit || sets.has_any(&[Set::Prospective, Set::Transparent], node.lemma());
        let is_cleft = node.fillers(&Role::Same).any(|it| self.graph[it].kind == Kind::Pronoun);
        let relative = || node.head(&Role::Subject).or(node.head(&Role::Object)).filter(|_| is_cleft);
        node.filler(&Role::Clause)
            .filter(|_| is_transparent)
            .or_else(relative)
            .filter(|&it| self.graph[it].word > node.word)
    }

    /// Gives the roles that one node fills, and its subject, to another.
    fn take_place(&mut self, old: NodeId, new: NodeId) {
        let Node { above, below, .. } = self.graph[old].clone();
        for (role, head) in above {
            self.graph.part(head, old);
            self.graph.join(head, role, new);
        }
        for (role, filler) in
            below.into_iter().filter(|(role, _)| !matches!(role, Role::Modifier | Role::Conjunct | Role::Amount))
        {
            self.graph.part(old, filler);
            self.graph.join(new, role, filler);
        }
    }

    pub fn open(&mut self, at: usize) -> Option<Question> {
        let (words, hole) = (&self.document.words, self.nodes[at]?);
        let mut question = self.question(*self.english.framing.asking.get(words[at].text())?, hole);
        let next = words.get(at + 1);
        let is_amount = next.is_some_and(|it| self.english.sets.has(Set::Quantifying, it.text()));
        let mut end = at + 1;
        if question.wanted == Wanted::Manner
            && next
                .is_some_and(|it| self.english.framing.asks(it.text()) || self.english.sets.has(Set::Coming, it.text()))
        {
            (question.wanted, end) = (Wanted::Reason, end + 1);
            question.spent.extend(self.nodes[at + 1]);
        } else if question.wanted == Wanted::Manner && is_amount {
            (question.wanted, end) = (Wanted::Amount, end + 1);
            question.spent.extend(self.nodes[at + 1]);
        } else if question.wanted == Wanted::Manner
            && next.is_some_and(|it| !it.is_verb() && it.tag != Tag::Modal && it.tag != Tag::Genitive)
        {
            (question.wanted, question.sort, end) = (Wanted::Degree, self.nodes[at + 1], end + 1);
        }
        if matches!(question.wanted, Wanted::Thing | Wanted::Amount | Wanted::Owner) {
            end = self.asked_phrase(end, &mut question);
        }
        // The parse of the phrase that asks is seldom right, so its role is worked out afresh.
        let phrase: Vec<NodeId> = self.nodes[at..end].iter().flatten().copied().collect();
        let is_copular = phrase.iter().any(|id| self.nodes[end..].contains(&Some(*id)));
        let mut outside = Vec::new();
        for &id in &phrase {
            let Node { above, below, .. } = self.graph[id].clone();
            above
                .iter()
                .filter(|(_, it)| !phrase.contains(it) || id == hole)
                .for_each(|&(_, head)| self.graph.part(head, id));
            for (role, filler) in below.into_iter().filter(|(_, it)| !phrase.contains(it) || id == hole) {
                self.graph.part(id, filler);
                outside.extend((!phrase.contains(&filler)).then_some((role, filler)));
            }
        }
        let is_aspect = |&id: &NodeId| self.english.sets.has(Set::Aspect, self.graph[id].lemma());
        let aspect = self.nodes.get(at + 1).copied().flatten().filter(|it| is_aspect(it) && phrase.contains(it));
        let asked = match (question.sort, aspect) {
            (Some(thing), _) if question.wanted == Wanted::Owner => {
                self.graph.join(thing, Role::Owner, hole);
                question.sort = None;
                thing
            }
            // "What colour jumper?" asks for a colour.
            (Some(thing), Some(aspect)) if thing != aspect => {
                self.graph.part(thing, aspect);
                self.graph.part(aspect, thing);
                self.graph.join(thing, Role::Modifier, hole);
                question.sort = Some(aspect);
                thing
            }
            _ => hole,
        };
        let is_verb = |&id: &NodeId| self.graph[id].kind == Kind::Verb && !phrase.contains(&id);
        let verb = outside.iter().map(|&(_, it)| it).find(is_verb).filter(|_| !is_copular);
        for (role, filler) in outside.into_iter().filter(|&(_, it)| Some(it) != verb) {
            let is_subject = role == Role::Subject || self.relation(self.graph[filler].word) == Relation::Subject;
            self.graph.join(asked, if is_subject && is_copular { Role::Same } else { role }, filler);
        }
        self.place_hole(at, end, asked, is_copular, &mut question);
        if let Some(sort) = question.sort {
            self.graph.join(hole, Role::Same, sort);
        }
        Some(question)
    }

    /// Takes "ship" in "which ship" and "car" in "what kind of car" as the sort. Returns where the phrase ends.
    fn asked_phrase(&self, start: usize, question: &mut Question) -> usize {
        let words = &self.document.words;
        let is_finite =
            |at: usize| self.english.lexicon.can_ask(words[at].text()) || words[at].text().starts_with('\'');
        let has_auxiliary = (start + 1..words.len().min(start + 4)).any(is_finite);
        let mut end = start;
        while let Some(word) = words.get(end).filter(|_| !is_finite(end)) {
            let is_last_verb = word.is_verb()
                && !(has_auxiliary && end == start && words.get(end + 1).is_some_and(|_| is_finite(end + 1)));
            let is_kind_of = end > start
                && word.text() == self.english.framing.markers.possessor
                && (self.has(Set::Classifying, end - 1) || question.sort.is_none());
            let is_part = self.nodes[end].is_some_and(|id| {
                !matches!(self.graph[id].kind, Kind::Pronoun | Kind::Player | Kind::Character | Kind::Adverb)
            });
            let is_partitive = (word.text() == self.english.framing.markers.possessor && end == start)
                || (end > start
                    && words[start].text() == self.english.framing.markers.possessor
                    && matches!(word.tag, Tag::Determiner | Tag::Possessive));
            if is_last_verb
                || !(is_part || is_kind_of || is_partitive)
                || (question.sort.is_some_and(|it| self.graph[it].kind == Kind::Noun)
                    && self.relation(end) == Relation::Subject
                    && !has_auxiliary
                    && self.document.words[end - 1].head != end)
            {
                break;
            }
            if is_kind_of {
                question.spent.extend(question.sort.take());
            }
            question.sort = if is_part { self.nodes[end] } else { question.sort };
            end += 1;
        }
        end
    }

    fn place_hole(&mut self, at: usize, end: usize, asked: NodeId, is_copular: bool, question: &mut Question) {
        let words = &self.document.words;
        let is_predicate = |&it: &usize| {
            words[it].is_verb()
                && self.nodes[it]
                    .is_some_and(|id| id != asked && Some(id) != question.sort && !question.spent.contains(&id))
        };
        let verbs: Vec<usize> = (end..words.len()).chain(0..at).filter(is_predicate).collect();
        let is_main =
            |&&it: &&usize| !matches!(self.relation(it), Relation::Relative | Relation::Modifier | Relation::Adverbial);
        let main = verbs
            .iter()
            .find(|&&it| self.relation(it) == Relation::Root)
            .or(verbs.iter().find(is_main))
            .or(verbs.first());
        let any = || {
            (end..words.len())
                .chain(0..at)
                .filter_map(|it| self.nodes[it])
                .find(|&it| it != asked && self.graph[it].above.is_empty())
        };
        let main_word = main.copied().filter(|_| !is_copular || self.graph[asked].below.is_empty());
        // "What is my tattoo of?" asks for no tattoo.
        let last = words.last().filter(|it| it.tag == Tag::Preposition && main_word.is_none());
        if let Some((preposition, subject)) = last.zip(self.graph[asked].filler(&Role::Same)) {
            self.graph.part(asked, subject);
            return self.graph.join(subject, Role::Preposition(preposition.text().into()), asked);
        }
        let Some(main) =
            main_word.and_then(|it| self.nodes[it]).or_else(|| any().filter(|_| self.graph[asked].below.is_empty()))
        else {
            return;
        };
        let is_bare = |it: usize| {
            self.document.children(it).all(|child| self.nodes[child].is_none() || (at..end).contains(&child))
        };
        let is_stranded =
            |&it: &usize| words[it].tag == Tag::Preposition || words[it].tag == Tag::To && it + 1 == words.len();
        let stranded = (end..words.len()).rev().filter(is_stranded).find(|&it| {
            is_bare(it)
                && (it + 1 == words.len()
                    || words[it + 1].tag == Tag::Preposition && words[it + 1].head != it
                    || self.english.sets.is_time(words[it + 1].text()))
        });
        let fronted = at.checked_sub(1).filter(|&it| matches!(words[it].tag, Tag::Preposition | Tag::To));
        // "What did she buy to celebrate?" asks what she bought, and "what did she use to open the door?" what she used.
        let inner = |&it: &NodeId| {
            let (sets, lemma) = (&self.english.sets, self.graph[it].lemma());
            let inner = self.graph[it].filler(&Role::Clause).filter(|&inner| inner > it)?;
            let is_habit = sets.has(Set::Habitual, lemma) && self.graph[inner].filler(&Role::Object).is_none();
            (is_habit || sets.has_any(&BRIDGES, lemma) || !self.is_infinitive(self.graph[inner].word)).then_some(inner)
        };
        let deepest = std::iter::successors(Some(main), inner).last().unwrap_or(main);
        let is_thing = matches!(question.wanted, Wanted::Person | Wanted::Thing | Wanted::Amount | Wanted::Owner);
        let is_passive = main_word.is_some_and(|it| self.is_passive(it));
        let is_be = self.graph[main].lemma() == BE;
        // "What does my son want to buy?" is of his buying.
        let doer = self.graph[main]
            .filler(&Role::Subject)
            .filter(|_| deepest != main && self.graph[deepest].filler(&Role::Subject).is_none());
        let verb = self.graph[deepest].word;
        if let Some(doer) = doer.filter(|_| self.is_infinitive(verb) || words[verb].tag == Tag::Gerund) {
            self.graph.join(deepest, Role::Subject, doer);
        }
        let listed = question.sort.and_then(|it| self.english.framing.sort(self.graph[it].lemma()));
        let is_when = question.wanted == Wanted::Thing && listed.is_some_and(|it| it.classes.has(Class::Time));
        let has = |id: NodeId, role| self.graph[id].filler(&role).is_some();
        let (head, role) = match stranded.or(fronted) {
            Some(preposition) => {
                let head = self
                    .governor(preposition)
                    .and_then(|it| self.nodes[it])
                    .filter(|&it| it != asked && stranded.is_some());
                (head.unwrap_or(deepest), Role::Preposition(words[preposition].text().into()))
            }
            None if question.wanted == Wanted::Reason => (main, Role::Cause),
            None if !is_thing => (deepest, Role::Circumstance),
            None if is_when && !is_be && has(main, Role::Subject) && self.graph[main].kind == Kind::Verb => {
                (deepest, Role::Circumstance)
            }
            None if self.graph[main].kind.is_entity() => (main, Role::Same),
            None if is_passive && !has(main, Role::Object) => (main, Role::Object),
            None if !is_passive && !has(main, Role::Subject) => (main, Role::Subject),
            None if !has(deepest, Role::Subject) && deepest != main && !is_passive => (deepest, Role::Subject),
            None if self.graph[deepest].lemma() == BE => (deepest, Role::Same),
            None if is_be => (main, Role::Same),
            None if has(deepest, Role::Object) && question.wanted == Wanted::Person => {
                (deepest, self.english.framing.markers.to())
            }
            None if has(deepest, Role::Object) => (deepest, Role::Circumstance),
            None => (deepest, Role::Object),
        };
        let (sets, lemma) = (&self.english.sets, self.graph[head].lemma());
        let is_what = question.wanted == Wanted::Thing && question.sort.is_none();
        let bearer = [Role::Object, self.english.framing.markers.to(), Role::Subject];
        if let Some(bearer) = bearer.iter().find_map(|role| self.graph[head].filler(role))
            && is_what
            && sets.has(Set::Calling, lemma)
        {
            question.wanted = Wanted::Name;
            question.spent.push(head);
            return self.graph.join(asked, Role::Same, bearer);
        }
        // In "what did I give the baker?" the baker is the recipient.
        let recipient = self.graph[head].filler(&Role::Object).filter(|&it| {
            let takes_two = self.english.sets.has_any(&[Set::Dative, Set::Benefactive], self.graph[head].lemma());
            is_thing && role == Role::Circumstance && (takes_two || self.graph[it].classes.has(Class::Person))
        });
        if let Some(recipient) = recipient {
            self.graph.part(head, recipient);
            self.graph.join(head, self.english.framing.markers.to(), recipient);
            return self.graph.join(head, Role::Object, asked);
        }
        if is_what && sets.has(Set::Doing, lemma) && matches!(role, Role::Object | Role::Subject) {
            question.wanted = Wanted::Deed;
            self.graph.join(head, role.clone(), asked);
            if self.english.framing.rules.rewrites(self.graph, head) {
                return;
            }
            // The deed itself is what is asked for, so it has the roles that "do" had.
            self.graph.part(head, asked);
            question.spent.push(head);
            let (past, modality) = (self.graph[head].past, self.graph[head].modality);
            (self.graph[asked].past, self.graph[asked].modality) = (past, modality);
            if let Some(patient) =
                self.graph[head].filler(&self.english.framing.markers.to()).filter(|_| role == Role::Subject)
            {
                self.graph.part(head, patient);
                self.graph.join(asked, Role::Object, patient);
            }
            return self.take_place(head, asked);
        }
        // "Where is the key?" asks of the key itself.
        let is_bare = self.graph[head].lemma() == BE && self.graph[head].below.len() == 1;
        match self.graph[head].filler(&Role::Subject).filter(|_| is_bare) {
            Some(subject) => {
                question.spent.push(head);
                self.graph.join(subject, role, asked);
            }
            // "What is in the box?" is answered by whatever is said to be in it, with any verb or none.
            None if role == Role::Subject && self.graph[head].lemma() == BE && self.graph[head].above.is_empty() => {
                question.spent.push(head);
                self.take_place(head, asked);
            }
            None => self.graph.join(head, role, asked),
        }
    }
}
