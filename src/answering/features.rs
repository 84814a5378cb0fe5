//! Describes a candidate in numbers, for the forests. They are trained on these, so a change calls for new forests.

use super::Candidate;
use super::alignment::{Aligner, Alignment, FAR, Match};
use crate::kb::{Class, Classes, Link, Relatedness, WIDTH};
use crate::language::document::Document;
use crate::language::frames::{Kind, Modality, Node, NodeId, Role, Sort, Wanted, Who};
use crate::language::ranker::Tag;
use crate::language::sets::Set;

/// The value of a feature that does not apply.
const NONE: i32 = -1;

/// The features of one candidate. Only training needs their names.
#[derive(Clone, Default)]
pub(super) struct Features {
    pub values: Vec<i16>,
    #[cfg(feature = "training")]
    pub names: Vec<&'static str>,
}

impl Features {
    fn put(&mut self, _name: &'static str, value: impl TryInto<i32>) {
        self.values.push(value.try_into().unwrap_or(NONE).clamp(i16::MIN.into(), i16::MAX.into()) as i16);
        #[cfg(feature = "training")]
        self.names.push(_name);
    }

    fn maybe(&mut self, name: &'static str, value: Option<impl TryInto<i32>>) {
        self.put(name, value.and_then(|it| it.try_into().ok()).unwrap_or(NONE));
    }

    fn related(&mut self, name: &'static str, related: Option<Relatedness>) {
        self.maybe(name, related.map(|it| it.strength));
        self.maybe(name, related.map(|it| it.link as i32));
        self.maybe(name, related.map(|it| it.cosine));
    }

    fn matched(&mut self, name: &'static str, is_asked: bool, found: Option<Match>) {
        self.put(name, found.map_or(if is_asked { 0 } else { NONE }, |it| it.related.strength));
        self.put(name, found.map_or(if is_asked { 0 } else { NONE }, |it| it.fit));
    }
}

/// What is the same for all the candidates of a question.
struct Setting {
    /// By sentence, then term: the strength of its best match there.
    strengths: Vec<Vec<i32>>,
    /// By sentence: the cosine of its words' vectors, summed, with the question's.
    likeness: Vec<i32>,
    /// By sentence: how much of the question it and its neighbours have.
    coverages: Vec<i32>,
    /// By node: its strongest match with any term.
    asked: Vec<i32>,
    sort: Option<usize>,
    listed: Option<Sort>,
}

fn role_code(role: &Role, family: impl Fn(&str) -> u8) -> i32 {
    match role {
        Role::Subject => 0,
        Role::Object => 1,
        Role::Same => 2,
        Role::Owner => 3,
        Role::Modifier => 4,
        Role::Amount => 5,
        Role::Conjunct => 6,
        Role::Clause => 7,
        Role::Purpose => 8,
        Role::Cause => 9,
        Role::Circumstance => 10,
        Role::Preposition(word) => 11 + (i32::from(family(word)) + 10) % 11,
    }
}

/// The sum of some nodes' vectors, with rare words counting for more.
fn gist<'n>(nodes: impl Iterator<Item = &'n Node>) -> [i64; WIDTH] {
    let mut sum = [0; WIDTH];
    for node in nodes.filter(|it| !it.derived && it.kind.pos().is_some()) {
        let values = node.profile.vector.iter().flat_map(|it| it.values());
        let weight = i64::from(node.profile.rarity.saturating_sub(4).min(8));
        sum.iter_mut().zip(values).for_each(|(sum, &value)| *sum += weight * i64::from(value));
    }
    sum
}

fn cosine(one: &[i64; WIDTH], other: &[i64; WIDTH]) -> i32 {
    let dot = |a: &[i64; WIDTH], b: &[i64; WIDTH]| a.iter().zip(b).map(|(a, b)| a * b).sum::<i64>();
    (100 * dot(one, other) / (dot(one, one).isqrt() * dot(other, other).isqrt()).max(1)) as i32
}

impl Aligner<'_> {
    pub fn describe(&self, candidates: &mut [Candidate]) {
        let setting = self.setting();
        let mut common = Features::default();
        self.of_question(&setting, &mut common);
        let measures: Vec<[i32; 5]> = candidates.iter().map(|it| self.measures(&setting, it)).collect();
        let mut all = Vec::new();
        for (candidate, own) in candidates.iter().zip(&measures) {
            let mut features = common.clone();
            self.of_node(candidate, &setting, &mut features);
            self.of_sort(candidate, &setting, &mut features);
            self.of_alignment(candidate, &setting, &mut features);
            self.of_context(candidate, &setting, &mut features);
            let rivals = || {
                candidates.iter().zip(&measures).filter(|(other, _)| {
                    other.node != candidate.node && (candidate.verdict.is_some() || !self.agrees(candidate, other))
                })
            };
            for (at, &value) in own.iter().enumerate() {
                features.put("measure", value);
                features.put("margin", value - rivals().map(|(_, it)| it[at]).max().unwrap_or_default());
                features.put("rank", rivals().filter(|(_, it)| it[at] >= value).count());
            }
            // A later mention of the same sort may have put this one right.
            let node = &self.graph[candidate.node];
            let peers = || {
                rivals()
                    .filter(|(other, it)| self.are_peers(node, &self.graph[other.node]) && it[1] >= own[1] - 10)
                    .map(|(other, _)| &self.graph[other.node])
            };
            let is_corrected = |it: &Node| self.cues(it.sentence, Set::Correcting) > 0;
            features.put("later peers", peers().filter(|it| it.sentence > node.sentence).count());
            features.put(
                "correcting peers",
                peers().filter(|it| (it.sentence, it.word) > (node.sentence, node.word) && is_corrected(it)).count(),
            );
            let earlier = || {
                rivals()
                    .filter(|(other, _)| self.are_peers(node, &self.graph[other.node]) && other.node < candidate.node)
            };
            features.maybe("earlier peer's score", earlier().map(|(_, it)| it[0]).max());
            self.of_other_verdicts(candidate, candidates, &mut features);
            all.push(features);
        }
        candidates.iter_mut().zip(all).for_each(|(candidate, features)| candidate.features = features);
    }

    /// How strong the case is for yes and for no, over all the facts.
    fn of_other_verdicts(&self, candidate: &Candidate, all: &[Candidate], features: &mut Features) {
        let all = if candidate.verdict.is_some() { all } else { &[] };
        let is_against = |it: &Candidate| {
            let node = &self.graph[it.node];
            let is_over = node.ended && !self.asked(0).past;
            (node.negated || is_over) != (self.related(0, it.node).link == Link::Opposite)
        };
        let best = |wanted: &dyn Fn(&Candidate) -> bool| {
            all.iter().filter(|it| wanted(it)).max_by_key(|it| it.alignment.score)
        };
        let (pro, contra) = (best(&|it| it.verdict == Some(true) && !it.is_vetoed), best(&is_against));
        let struck = best(&|it| it.verdict == Some(true) && it.is_vetoed);
        for side in [pro, contra, struck] {
            features.maybe("side's score", side.map(|it| it.alignment.score));
            features.maybe("side's strength", side.map(|it| self.related(0, it.node).strength));
            features
                .put("side's lead", side.map_or(0, |it| it.alignment.score) - pro.map_or(0, |it| it.alignment.score));
        }
        features.maybe("contra is later", pro.zip(contra).map(|(pro, contra)| contra.node > pro.node));
        features.maybe("own yes is vetoed", all.iter().find(|it| it.node == candidate.node).map(|it| it.is_vetoed));
        features.put("anchors", all.iter().filter(|it| !it.is_vetoed && it.verdict == candidate.verdict).count());
    }

    fn are_peers(&self, one: &Node, other: &Node) -> bool {
        let passage = |it: &Node| self.evidence.utterances[it.sentence].passage;
        let is_counted = |it: &Node| it.kind == Kind::Number || it.filler(&Role::Amount).is_some();
        let is_alike = one.kind == other.kind && (one.classes.meets(other.classes) || one.kind == Kind::Name);
        passage(one) == passage(other) && (is_alike || is_counted(one) && is_counted(other))
    }

    /// The role that a node fills, other than as what its own adjective describes.
    fn own_role(&self, id: NodeId) -> Option<&(Role, NodeId)> {
        self.graph[id].above.iter().find(|&&(_, head)| self.graph[head].head(&Role::Modifier) != Some(id))
    }

    fn document(&self, sentence: usize) -> &Document {
        &self.evidence.utterances[sentence].document
    }

    fn cues(&self, sentence: usize, set: Set) -> usize {
        self.document(sentence).words.iter().filter(|word| self.english.sets.has(set, &word.lemma)).count()
    }

    fn setting(&self) -> Setting {
        let (count, terms) = (self.evidence.utterances.len(), 0..self.terms.len());
        let mut strengths = vec![vec![0; self.terms.len()]; count];
        for (id, term) in self.graph.ids().flat_map(|id| terms.clone().map(move |term| (id, term))) {
            let best = &mut strengths[self.graph[id].sentence][term];
            *best = self.related(term, id).strength.max(*best);
        }
        let asked = gist(self.question.graph.nodes.iter());
        let sort = self.terms.iter().position(|term| Some(term.node) == self.question.sort);
        let strongest =
            |id| terms.clone().filter(|&term| Some(term) != sort).map(|term| self.related(term, id).strength).max();
        let mut setting = Setting {
            coverages: Vec::new(),
            strengths,
            likeness: self.graph.nodes.chunk_by(|a, b| a.sentence == b.sentence).fold(
                vec![0; count],
                |mut all, nodes| {
                    all[nodes[0].sentence] = cosine(&asked, &gist(nodes.iter()));
                    all
                },
            ),
            asked: self.graph.ids().map(|id| strongest(id).unwrap_or_default()).collect(),
            listed: sort.and_then(|term| self.english.framing.sort(self.asked(term).lemma())),
            sort,
        };
        setting.coverages = (0..count).map(|at| self.coverage(&setting, self.around(at, 4, 4)).0).collect();
        setting
    }

    /// The sentences of one's passage that are at most so many before it and after it.
    fn around(&self, at: usize, before: usize, after: usize) -> impl Iterator<Item = usize> + Clone {
        let utterances = &self.evidence.utterances;
        (at.saturating_sub(before)..(at + after + 1).min(utterances.len()))
            .filter(move |&it| utterances[it].passage == utterances[at].passage)
    }

    /// How much of the question has a match somewhere in these sentences, and the strength of its worst matched noun.
    fn coverage(&self, setting: &Setting, sentences: impl Iterator<Item = usize> + Clone) -> (i32, i32) {
        let best = |term: usize| sentences.clone().map(|at| setting.strengths[at][term]).max().unwrap_or_default();
        let is_noun =
            |&term: &usize| matches!(self.asked(term).kind, Kind::Noun | Kind::Name) && Some(term) != setting.sort;
        let sum: i32 = (0..self.terms.len()).map(|term| self.terms[term].weight * best(term)).sum();
        (sum / self.total_weight(), (0..self.terms.len()).filter(is_noun).map(best).min().unwrap_or(101))
    }

    /// What a candidate is compared with its rivals by.
    fn measures(&self, setting: &Setting, candidate: &Candidate) -> [i32; 5] {
        let node = &self.graph[candidate.node];
        let (score, fit) = (candidate.alignment.score, self.sort_fit(candidate.node));
        let own = self.coverage(setting, self.around(node.sentence, 0, 0)).0;
        [score, fit, own, setting.likeness[node.sentence], score + fit + own / 2]
    }

    /// What a candidate is worth beside its alignment, for choosing which to weigh.
    pub fn promise(&self, id: NodeId) -> i32 {
        self.sort_fit(id) / 2
    }

    /// Roughly how well a node is the sort of thing asked for, out of 100.
    fn sort_fit(&self, id: NodeId) -> i32 {
        let node = &self.graph[id];
        let classes = self.mentions(id).iter().fold(Classes::default(), |all, &it| all.union(self.graph[it].classes));
        let is_counted = node.kind == Kind::Number || node.filler(&Role::Amount).is_some();
        let is_name = node.kind == Kind::Name;
        let has_role = |wanted: &dyn Fn(&Role) -> bool| node.above.iter().any(|(role, _)| wanted(role));
        let is_located =
            has_role(&|role| matches!(role, Role::Preposition(word) if self.english.sets.has(Set::Locative, word)));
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
            Wanted::Amount | Wanted::Degree => score(&[(is_counted, 70), (true, by_sort.unwrap_or_default() * 3 / 10)]),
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

    fn of_question(&self, setting: &Setting, features: &mut Features) {
        let (question, sets) = (self.question, &self.english.sets);
        let has = |set| question.document.words.iter().any(|word| sets.has(set, &word.lemma));
        let family = |word: &str| self.english.framing.family(word);
        let predicate = self.predicate().map(|term| self.asked(term));
        let sort = setting.sort.map(|term| self.asked(term));
        features.put("wanted", question.wanted as i32);
        features.maybe("hole's role", self.asked(0).above.first().map(|(role, _)| role_code(role, family)));
        features.put("terms", self.terms.len());
        features.put("weight", self.total_weight());
        features.put("of a participant", (0..self.terms.len()).any(|term| self.asked(term).kind.is_participant()));
        features.put("asks of now", has(Set::Continuing));
        features.put("asks of before", has(Set::Preceding));
        features.put("asks if ever", has(Set::Emphatic) && !has(Set::Continuing));
        features.put("asks if only", has(Set::Limiting));
        features.put("asks which", has(Set::Classifying));
        features.maybe("predicate's kind", predicate.map(|it| it.kind as i32));
        features.maybe("predicate's rarity", predicate.map(|it| it.profile.rarity));
        features.maybe("predicate's field", predicate.and_then(|it| it.profile.field));
        features.maybe("asked in the past", predicate.map(|it| it.past));
        features.maybe("asked modality", predicate.map(|it| it.modality as i32));
        features.maybe("asked negated", predicate.map(|it| it.negated));
        features.maybe("asked valence", predicate.map(valence));
        features.maybe("sort's field", sort.map(|it| it.profile.field.unwrap_or(50)));
        features.maybe("sort's rarity", sort.map(|it| it.profile.rarity));
        features.maybe("sort is definite", sort.map(|it| it.definite));
        features.maybe("sort is plural", sort.map(|it| it.plural));
        features.maybe("sort is of people", sort.map(|it| it.classes.has(Class::Person)));
        features.maybe("sort is listed", setting.listed.map(|it| i32::from(it.is_name) + 2 * i32::from(it.is_number)));
    }

    fn of_node(&self, candidate: &Candidate, setting: &Setting, features: &mut Features) {
        let (id, node) = (candidate.node, &self.graph[candidate.node]);
        let (document, sets) = (self.document(node.sentence), &self.english.sets);
        let family = |word: &str| self.english.framing.family(word);
        let mentions = || self.mentions(id).iter().map(|&it| &self.graph[it]);
        let classes = mentions().fold(Classes::default(), |all, it| all.union(it.classes));
        let word = &document.words[node.word];
        features.maybe("verdict", candidate.verdict);
        features.put("kind", node.kind as i32);
        features.put("tag", word.tag as i32);
        features.put("relation", word.relation as i32);
        features.maybe("role", self.own_role(id).map(|(role, _)| role_code(role, family)));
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

    fn of_sort(&self, candidate: &Candidate, setting: &Setting, features: &mut Features) {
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

    fn of_alignment(&self, candidate: &Candidate, setting: &Setting, features: &mut Features) {
        let (id, alignment) = (candidate.node, &candidate.alignment);
        let (node, predicate) = (&self.graph[id], self.predicate());
        let found = predicate.and_then(|term| alignment.matches[term]);
        let fact = found.map(|it| &self.graph[it.node]);
        features.related("predicate", found.map(|it| it.related));
        features.maybe("predicate's frames", found.map(|it| it.related.frames));
        features.maybe("predicate's fit", found.map(|it| it.fit));
        features.maybe("predicate's distance", found.map(|it| self.distance(it.node, id)));
        features.maybe("predicate's sentence", fact.map(|it| it.sentence as i32 - node.sentence as i32 + 20));
        features.maybe("predicate is derived", fact.map(|it| it.derived));
        features.maybe("predicate's modality", fact.map(|it| it.modality as i32));
        features.maybe("predicate is over", fact.map(|it| it.ended));
        let agrees = predicate.zip(found).map(|(term, it)| {
            (self.graph[it.node].negated == self.asked(term).negated) != (it.related.link == Link::Opposite)
        });
        features.maybe("agrees", agrees.map(|it| it == candidate.verdict.unwrap_or(true)));
        features.maybe(
            "same valence",
            predicate.zip(fact).map(|(term, it)| {
                2 + (valence(self.asked(term)) * valence(it)).signum()
                    * if candidate.verdict == Some(false) { -1 } else { 1 }
            }),
        );
        features.maybe(
            "predicate nearby",
            predicate.and_then(|term| self.around(node.sentence, 3, 3).map(|at| setting.strengths[at][term]).max()),
        );
        features.maybe("like the predicate", predicate.map(|term| self.related(term, id).cosine));
        features.maybe("swapped", predicate.map(|term| self.is_swapped(alignment, term)));
        for (name, role) in [("subject", Role::Subject), ("object", Role::Object), ("same", Role::Same)] {
            let term = predicate.and_then(|it| self.filler(it, &role)).filter(|&it| it > 0);
            features.matched(name, term.is_some(), term.and_then(|it| alignment.matches[it]));
            features.maybe(name, term.and_then(|it| alignment.matches[it]).map(|it| it.related.link as i32));
            features.maybe("rival", predicate.map(|it| self.has_rival(alignment, it, &role)));
        }
        features.matched("first term", self.terms.len() > 1, alignment.matches.get(1).copied().flatten());
        features.put("rivals", self.rivals(alignment));
        let others = || (1..self.terms.len()).filter(|&term| Some(term) != setting.sort && Some(term) != predicate);
        let words = || others().filter(|&term| !self.asked(term).kind.is_participant());
        let value = |term: usize| alignment.matches[term].map_or(0, |it| it.related.strength * it.fit / 100);
        let strength = |term: usize| alignment.matches[term].map_or(0, |it| it.related.strength);
        features.maybe("worst term", words().map(value).min());
        features.maybe("best term", words().map(value).max());
        features.maybe("weakest term", words().map(strength).min());
        features.maybe(
            "weakest link",
            words()
                .min_by_key(|&it| strength(it))
                .and_then(|it| alignment.matches[it])
                .map(|it| it.related.link as i32),
        );
        features.maybe("weakest's kind", words().min_by_key(|&it| strength(it)).map(|it| self.asked(it).kind as i32));
        features.maybe(
            "participant's fit",
            others().filter(|&term| self.asked(term).kind.is_participant()).map(value).min(),
        );
        features.put(
            "missing weight",
            (0..self.terms.len()).map(|term| self.terms[term].weight * (100 - strength(term))).sum::<i32>() / 100,
        );
        features.put(
            "found weight",
            (0..self.terms.len()).map(|term| self.terms[term].weight * value(term)).sum::<i32>() / 100,
        );
        let links = |link| alignment.matches.iter().flatten().filter(|it| it.related.link == link).count();
        features.put("opposites", links(Link::Opposite));
        features.put("exclusions", links(Link::Excludes));
        features.put("broader", links(Link::Entailed));
        let facts = || alignment.matches.iter().flatten().map(|it| &self.graph[it.node]);
        features.put("denied facts", facts().filter(|it| it.negated).count());
        features.put("ended facts", facts().filter(|it| it.ended).count());
        features.maybe("least actual", facts().map(|it| it.modality as i32).max());
        let mean = |values: &dyn Fn(usize) -> i32| {
            (0..self.terms.len()).map(|term| self.terms[term].weight * values(term)).sum::<i32>() / self.total_weight()
        };
        let beside = || self.graph.ids().filter(|&it| self.graph[it].sentence == node.sentence && it != id);
        features.put(
            "mean cosine",
            mean(&|term| beside().map(|it| self.related(term, it).cosine).max().unwrap_or_default()),
        );
        features.put("own mean cosine", mean(&|term| self.related(term, id).cosine));
        features.maybe(
            "predicate's best cosine",
            predicate.and_then(|term| beside().map(|it| self.related(term, it).cosine).max()),
        );
        self.of_governor(alignment, id, features);
    }

    /// What the candidate is said of, whether or not the question's words are.
    fn of_governor(&self, alignment: &Alignment, id: NodeId, features: &mut Features) {
        let up = |&it: &NodeId| self.own_role(it).map(|&(_, head)| head);
        let governor = std::iter::successors(up(&id), up).take(4).find(|&it| !self.graph[it].kind.is_entity());
        let (predicate, node) = (self.predicate(), governor.map(|it| &self.graph[it]));
        features.related("governor", governor.zip(predicate).map(|(it, term)| self.related(term, it)));
        features.maybe("governor is denied", node.map(|it| it.negated || it.ended));
        features.maybe("governor's modality", node.map(|it| it.modality as i32));
        features.maybe("governor is past", node.map(|it| it.past));
        let shared = |head: NodeId| {
            let fills = |term: usize| {
                self.graph[head].below.iter().any(|&(_, it)| it != id && self.related(term, it).strength >= 75)
            };
            (1..self.terms.len()).filter(|&term| fills(term)).map(|term| self.terms[term].weight).sum::<i32>()
        };
        features.maybe("governor's terms", governor.map(shared));
        features.put("own terms", shared(id));
        let subject = predicate.and_then(|it| self.filler(it, &Role::Subject)).filter(|&it| it > 0);
        let doer = node.or(Some(&self.graph[id])).and_then(|it| it.filler(&Role::Subject));
        features.maybe("governor's subject", subject.zip(doer).map(|(term, it)| self.related(term, it).strength));
        let fact = predicate.and_then(|term| alignment.matches[term]).map(|it| &self.graph[it.node]);
        let is_explained = |it: &Node| it.below.iter().any(|(role, _)| matches!(role, Role::Cause | Role::Purpose));
        features.maybe("predicate has a reason", fact.map(is_explained));
    }

    fn of_context(&self, candidate: &Candidate, setting: &Setting, features: &mut Features) {
        let (id, node) = (candidate.node, &self.graph[candidate.node]);
        for (before, after) in [(0, 0), (1, 0), (0, 1), (4, 4)] {
            let (coverage, worst) = self.coverage(setting, self.around(node.sentence, before, after));
            features.put("coverage", coverage);
            features.put("worst noun", worst);
        }
        let nearby = setting.coverages[node.sentence];
        features.put("coverage elsewhere", self.coverage(setting, 0..setting.strengths.len()).0 - nearby);
        let passage = |at: usize| self.evidence.utterances[at].passage;
        let others = || (0..setting.strengths.len()).filter(|&at| passage(at) != passage(node.sentence));
        let is_like_voiced =
            |&at: &usize| self.evidence.utterances[at].voice == self.evidence.utterances[node.sentence].voice;
        features.put(
            "lead over other passages",
            nearby - others().map(|at| setting.coverages[at]).max().unwrap_or_default(),
        );
        features.put("other sentences of the speaker", others().filter(is_like_voiced).count());
        features.maybe("likeness nearby", self.around(node.sentence, 2, 2).map(|at| setting.likeness[at]).max());
        features.put("is hearsay", matches!(self.evidence.utterances[node.sentence].voice.speaker, Who::Other(_)));
        features.put("sentences before", self.around(node.sentence, 4, 0).count());
        features.put("sentences after", self.around(node.sentence, 0, 4).count());
        features.put("corrects", self.cues(node.sentence, Set::Correcting));
        features.put("limits", self.cues(node.sentence, Set::Limiting));
        features.put("denies", self.cues(node.sentence, Set::Denying));
        features.put("is of now", self.cues(node.sentence, Set::Continuing));
        features.put("is of before", self.cues(node.sentence, Set::Preceding));
        features.put(
            "later corrections",
            self.around(node.sentence, 0, 2).skip(1).map(|at| self.cues(at, Set::Correcting)).sum::<usize>(),
        );
        features.put(
            "later denials",
            self.around(node.sentence, 0, 2).skip(1).map(|at| self.cues(at, Set::Denying)).sum::<usize>(),
        );
        let anchors = || {
            self.graph.ids().filter(|&it| {
                it != id
                    && setting.asked[it] >= 75
                    && !self.graph[it].kind.is_participant()
                    && self.graph[it].entity != node.entity
            })
        };
        features.put("nearest anchor", anchors().map(|it| self.distance(it, id)).min().unwrap_or(FAR.into()));
        let beside = || anchors().map(|it| &self.graph[it]).filter(|it| it.sentence == node.sentence);
        features.maybe("anchor before", beside().filter_map(|it| node.word.checked_sub(it.word)).min());
        features.maybe("anchor after", beside().filter_map(|it| it.word.checked_sub(node.word)).min());
        let distances = candidate
            .alignment
            .matches
            .iter()
            .enumerate()
            .skip(1)
            .filter(|&(term, _)| !self.asked(term).kind.is_participant());
        features.maybe("furthest match", distances.filter_map(|(_, it)| Some(self.distance((*it)?.node, id))).max());
        self.of_what_follows(candidate, features);
    }

    /// Whether something later denies or ends what was aligned, or changes a thing in it.
    fn of_what_follows(&self, candidate: &Candidate, features: &mut Features) {
        let node = &self.graph[candidate.node];
        let later = || {
            self.graph.ids().filter(|&it| (self.graph[it].sentence, self.graph[it].word) > (node.sentence, node.word))
        };
        let is_undoing = |it: &Node| {
            it.negated
                || it.ended
                || self.english.sets.has_any(&[Set::Ceasing, Set::Parting, Set::Replacing], it.lemma())
        };
        let things =
            || candidate.alignment.matches.iter().flatten().map(|it| it.node).filter(|&it| !self.is_participant(it));
        let concerns = |it: NodeId| {
            self.graph[it]
                .below
                .iter()
                .any(|&(_, filler)| things().any(|thing| self.graph[thing].entity == self.graph[filler].entity))
        };
        let predicate = self.predicate();
        let likeness = |it: NodeId| predicate.map_or(0, |term| self.related(term, it).strength);
        let is_opposed = |&it: &NodeId| {
            predicate.is_some_and(|term| {
                (self.related(term, it).link == Link::Opposite) != (self.graph[it].negated || self.graph[it].ended)
            })
        };
        let touches = |it: NodeId| things().map(|thing| self.distance(thing, it)).min().unwrap_or(FAR.into());
        features.put(
            "nearest undoing",
            self.graph
                .ids()
                .filter(|&it| is_undoing(&self.graph[it]) && !self.graph[it].derived)
                .map(touches)
                .min()
                .unwrap_or(FAR.into()),
        );
        features.put("later undoing", later().filter(|&it| is_undoing(&self.graph[it]) && concerns(it)).count());
        features.put(
            "later events",
            later()
                .filter(|&it| !self.graph[it].derived && self.graph[it].modality == Modality::Actual && concerns(it))
                .count(),
        );
        features.maybe("later opposed", later().filter(is_opposed).map(likeness).max());
        features.maybe("later alike", later().filter(|it| !is_opposed(it)).map(likeness).max());
        features.maybe(
            "earlier alike",
            (0..candidate.node).filter(|&it| self.graph[it].sentence < node.sentence).map(likeness).max(),
        );
    }
}

/// How pleasant a word is, in tenths.
fn valence(node: &Node) -> i32 {
    (crate::kb::KnowledgeBase::builtin().valence(node.lemma()).unwrap_or_default() * 10.0) as i32
}
