//! Features of the mention that may be the answer, and of how it suits the sort of thing asked for.

use super::{Features, NONE, Setting, valence};
use crate::answering::Candidate;
use crate::answering::alignment::Aligner;
use crate::kb::{Class, Classes};
use crate::language::frames::{Kind, NodeId, Role, Wanted};
use crate::language::ranker::Tag;
use crate::language::sets::Set;

impl Aligner<'_> {
    /// What a candidate is worth beside its alignment, for choosing which to weigh.
    pub fn promise(&self, id: NodeId) -> i32 {
        self.sort_fit(id) / 2
    }

    /// Roughly how well a node is the sort of thing asked for, out of 100.
    pub(super) fn sort_fit(&self, id: NodeId) -> i32 {
        let node = &self.graph[id];
        let classes = self.mentions(id).iter().fold(Classes::default(), |all, &it| all.union(self.graph[it].classes));
        let is_counted = node.kind == Kind::Number || node.filler(&Role::Amount).is_some();
        let is_name = node.kind == Kind::Name;
        let has_role = |wanted: &dyn Fn(&Role) -> bool| node.above.iter().any(|(role, _)| wanted(role));
        let is_located = self
            .mentions(id)
            .iter()
            .flat_map(|&it| &self.graph[it].above)
            .any(|(role, _)| matches!(role, Role::Preposition(word) if self.english.sets.has(Set::Locative, word)));
        let score = |tests: &[(bool, i32)]| {
            tests.iter().filter(|(holds, _)| *holds).map(|(_, points)| points).sum::<i32>().clamp(0, 100)
        };
        let by_sort = self.terms.iter().position(|term| Some(term.node) == self.question.sort).map(|term| {
            let listed = self.english.framing.sort(self.asked(term).lemma()).unwrap_or_default();
            let kind =
                self.mentions(id).iter().map(|&it| self.graph[it].profile.kind_of(&self.asked(term).profile)).max();
            let by_list = score(&[
                (classes.meets(listed.classes), 70),
                (listed.is_name && is_name, 35),
                (listed.is_number && is_counted, 70),
            ]);
            self.related(term, id)
                .strength
                .max(by_list)
                .max(kind.unwrap_or_default() * 15 + 55 * i32::from(kind > Some(0)))
        });
        match self.question.wanted {
            Wanted::Verdict => self.related(0, id).strength,
            Wanted::Person | Wanted::Owner => score(&[
                (classes.has(Class::Person), 60),
                (is_name && !classes.has(Class::Place), 40),
                (classes.has(Class::Animal) || classes.has(Class::Group), 30),
            ]),
            Wanted::Name => score(&[(is_name, 90), (node.profile.rarity > 12, 10)]),
            Wanted::Place => score(&[
                (classes.has(Class::Place), 50),
                (is_located, 45),
                (is_name, 5),
                (classes.has(Class::Time), -60),
            ]),
            Wanted::Time => score(&[
                (classes.has(Class::Time), 80),
                (is_counted, 20),
                (node.head(&Role::Circumstance).is_some(), 20),
            ]),
            Wanted::Amount | Wanted::Degree => {
                let listed =
                    self.question.sort.and_then(|it| self.english.framing.sort(self.question.graph[it].lemma()));
                let is_listed = listed.is_some_and(|it| classes.meets(it.classes));
                score(&[(is_counted, 60), (is_listed, 20), (true, by_sort.unwrap_or_default() * 3 / 10)])
            }
            Wanted::Reason => score(&[
                (has_role(&|role| matches!(role, Role::Cause | Role::Purpose)), 80),
                (node.kind == Kind::Verb, 20),
            ]),
            Wanted::Deed => score(&[(node.kind == Kind::Verb, 70)]),
            Wanted::Thing | Wanted::Choice | Wanted::Manner => {
                by_sort.unwrap_or(score(&[(node.kind == Kind::Noun, 40)]))
            }
        }
    }

    pub(super) fn of_node(&self, candidate: &Candidate, setting: &Setting, features: &mut Features) {
        let (id, node) = (candidate.node, &self.graph[candidate.node]);
        let (document, sets) = (self.document(node.sentence), &self.english.sets);
        let mentions = || self.mentions(id).iter().map(|&it| &self.graph[it]);
        let classes = mentions().fold(Classes::default(), |all, it| all.union(it.classes));
        let word = &document.words[node.word];
        features.maybe("verdict", candidate.verdict);
        features.put("kind", node.kind as i32);
        features.put("tag", word.tag as i32);
        features.put("relation", word.relation as i32);
        features
            .maybe("role", self.graph.own_role(candidate.site).map(|(role, _)| self.english.framing.role_code(role)));
        features.put("site's distance", self.graph[candidate.site].sentence as i32 - node.sentence as i32 + 20);
        features.put("site's certainty", self.graph[candidate.site].certainty);
        features.maybe("field", node.profile.field);
        features.put("rarity", node.profile.rarity);
        for class in
            [Class::Person, Class::Occupation, Class::Animal, Class::Place, Class::Time, Class::Artifact, Class::Food]
        {
            features.put("class", classes.has(class));
        }
        features.put("named", mentions().any(|it| it.kind == Kind::Name));
        features.put("mentions", mentions().count());
        features.put("is a participant", self.is_participant(id));
        features.maybe(
            "counts the sort",
            setting.sort.map(|term| {
                node.head(&Role::Amount)
                    .into_iter()
                    .chain(node.filler(&Role::Amount).map(|_| id))
                    .map(|it| self.related(term, it).strength)
                    .max()
                    .unwrap_or(NONE - 1)
            }),
        );
        features.put("counted", node.filler(&Role::Amount).is_some());
        features.put(
            "listed",
            i32::from(node.filler(&Role::Conjunct).is_some()) + 2 * i32::from(node.head(&Role::Conjunct).is_some()),
        );
        features.put("definite", node.definite);
        features.put("plural", node.plural);
        features.put("derived", node.derived);
        features.put("negated", node.negated);
        features.put("ended", node.ended);
        features.put("past", node.past);
        features.put("modality", node.modality as i32);
        features.put("valence", valence(node));
        features.put("ceases", sets.has_any(&[Set::Ceasing, Set::Parting, Set::Failing], node.lemma()));
        features.put("vague", sets.has_any(&[Set::Vague, Set::Light], node.lemma()));
        features.put("is asked", setting.asked[id]);
        features.put("length", candidate.span.len());
        features.maybe("tag before", document.before(candidate.span.start).map(|it| it.tag as i32));
        let within = || {
            self.graph.ids().filter(|&it| {
                self.graph[it].sentence == node.sentence
                    && candidate.span.contains(&self.graph[it].word)
                    && !self.graph[it].derived
            })
        };
        features.put(
            "new words",
            within().filter(|&it| setting.asked[it] < 75 && !self.graph[it].kind.is_participant()).count(),
        );
        features.put(
            "asked words",
            within().filter(|&it| setting.asked[it] >= 75 && !self.graph[it].kind.is_participant()).count(),
        );
        features.put("holds a name", within().any(|it| self.graph[it].kind == Kind::Name && setting.asked[it] < 75));
        features.put("holds a number", within().any(|it| self.graph[it].kind == Kind::Number));
        features.maybe("best fit within", within().map(|it| self.sort_fit(it)).max());
        let is_marked = |set| {
            document.words[candidate.span.start.saturating_sub(2)..=node.word.max(candidate.span.start)]
                .iter()
                .any(|it| sets.has(set, &it.lemma))
        };
        features.put("after because", is_marked(Set::Explaining));
        features.put("after called", is_marked(Set::Calling));
        features.put("after not", is_marked(Set::Denying));
        features.put(
            "before so",
            document.words[node.word..]
                .iter()
                .any(|it| sets.has(Set::Resulting, it.text()) && it.tag != Tag::Adjective),
        );
        features.put("gives a reason", node.above.iter().any(|(role, _)| matches!(role, Role::Cause | Role::Purpose)));
    }

    pub(super) fn of_sort(&self, candidate: &Candidate, setting: &Setting, features: &mut Features) {
        let (id, node) = (candidate.node, &self.graph[candidate.node]);
        let sort = setting.sort.map(|term| (term, self.asked(term)));
        features.related("own sort", sort.map(|(_, it)| node.profile.relate(&it.profile)));
        features.related("entity's sort", sort.map(|(term, _)| self.related(term, id)));
        features.maybe("kind of sort", sort.map(|(_, it)| node.profile.kind_of(&it.profile)));
        features.maybe(
            "sort's field too",
            sort.map(|(_, it)| it.profile.field.is_some() && it.profile.field == node.profile.field),
        );
        features.maybe("sort's class too", sort.map(|(_, it)| it.classes.meets(node.classes)));
        features.maybe("listed class", setting.listed.map(|it| it.classes.meets(node.classes)));
        let best = |nodes: &[(Role, NodeId)]| {
            sort.map(|(term, _)| nodes.iter().map(|&(_, it)| self.related(term, it).strength).max().unwrap_or_default())
        };
        features.maybe("head's sort", best(&node.above));
        features.maybe("dependent's sort", best(&node.below));
        let found = setting.sort.and_then(|term| candidate.alignment.matches[term]);
        features.matched("sort", sort.is_some(), found);
        features.maybe("sort's distance", found.map(|it| self.distance(it.node, id)));
        features.maybe(
            "sort nearby",
            sort.and_then(|(term, _)| self.around(node.sentence, 3, 3).map(|at| setting.strengths[at][term]).max()),
        );
    }
}
