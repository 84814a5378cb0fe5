//! What `xtask/python/aligner.py` trains the forests on.

use serde::{Deserialize, Serialize};

use super::alignment::Aligner;
use super::{Index, Origin, choice};
use crate::language::English;
use crate::language::document::Document;
use crate::language::entry::Entry;
use crate::language::forest::Features;
use crate::language::frames::{Kind, Utterance, Voice, Who};
use crate::logic::{ReadError, Source};

/// Some conversations, and questions about them.
#[derive(Deserialize)]
pub struct Trial {
    /// Each is a speaker, who is the player if empty, and their lines.
    passages: Vec<(String, Vec<String>)>,
    questions: Vec<String>,
    /// Whether to show how all of it was read.
    #[serde(default)]
    explain: bool,
}

/// A question's candidates.
#[derive(Default, Serialize)]
pub struct Weighed {
    wanted: String,
    names: Vec<&'static str>,
    candidates: Vec<Described>,
    /// What today's forests make of them, and how sure they are.
    answer: (String, u8),
    reading: Vec<String>,
}

#[derive(Serialize)]
struct Described {
    text: String,
    passage: usize,
    /// What must hold the key. A whole clause is no answer to "what" just for having the thing in it.
    core: String,
    vetoed: bool,
    /// The candidates whose chances it pools.
    agrees: Vec<usize>,
    features: String,
}

/// The words of a passage, and each of them that may refer to something before it.
#[derive(Serialize)]
pub struct Referring {
    words: Vec<String>,
    anaphors: Vec<Anaphor>,
}

#[derive(Serialize)]
struct Anaphor {
    /// Its place among the words. A dropped subject has its predicate's.
    word: usize,
    is_dropped: bool,
    /// For each possible antecedent, the places of its entity's mentions, and its features.
    antecedents: Vec<(Vec<usize>, String)>,
}

/// Four digits for each value, which Python reads many times faster than a list.
fn hex(features: &Features) -> String {
    let digits =
        |&value: &i16| [12, 8, 4, 0].map(|shift| char::from(b"0123456789abcdef"[(value >> shift & 15) as usize]));
    features.values.iter().flat_map(digits).collect()
}

/// Describes candidates as the engine does.
pub struct Trainer(English);

impl Trainer {
    /// With further lexicon files.
    pub fn new(lexicons: &[Source]) -> Result<Self, ReadError> {
        English::new(&Entry::read(lexicons)?).map(Self)
    }

    /// The sentences of a text as the ranker is shown them, with slang put right.
    pub fn respell(&self, text: &str) -> Vec<String> {
        let sentence = |document: &Document| {
            let words = document
                .words
                .iter()
                .flat_map(|it| [if it.text().starts_with([',', '\'']) { "" } else { " " }, &it.token.typed]);
            words.skip(1).collect::<String>() + &String::from_iter(document.ending)
        };
        self.0.documents(text).iter().map(sentence).collect()
    }

    /// The possible antecedents of each anaphor in some lines.
    pub fn refer(&self, lines: &[String]) -> Referring {
        let documents = lines.iter().flat_map(|line| self.0.documents(line));
        let said = Vec::from_iter(documents.map(|document| Utterance { document, voice: Voice::PLAYER, passage: 0 }));
        let graph = self.0.facts(&said);
        let place = |id: usize| {
            said[..graph[id].sentence].iter().map(|it| it.document.words.len()).sum::<usize>() + graph[id].word
        };
        let describe = |(id, antecedents): &(usize, Vec<(usize, Features)>)| {
            let mentions = |it: usize| graph.mentions(it).filter(|&it| place(it) < place(*id)).map(place).collect();
            Anaphor {
                word: place(*id),
                is_dropped: graph[*id].derived && graph[*id].kind != Kind::Noun,
                antecedents: antecedents.iter().map(|(it, features)| (mentions(*it), hex(features))).collect(),
            }
        };
        let words = said.iter().flat_map(|it| &it.document.words).map(|it| it.text().to_owned()).collect();
        Referring { words, anaphors: graph.weighed.iter().map(describe).collect() }
    }

    /// The candidates of each question.
    pub fn weigh(&self, trial: &Trial) -> Vec<Weighed> {
        let mut index = Index::default();
        for (number, (speaker, lines)) in trial.passages.iter().enumerate() {
            let speaker = if speaker.is_empty() { Who::Player } else { Who::Other(speaker.as_str().into()) };
            let origin = Origin { number, voice: Voice { speaker, hearer: Who::Character }, scene: number as u64 };
            lines.iter().for_each(|line| index.add(line, origin.clone()));
        }
        index.catch_up(&self.0);
        trial.questions.iter().map(|text| self.weigh_one(&index, text, trial.explain).unwrap_or_default()).collect()
    }

    fn weigh_one(&self, index: &Index, text: &str, explain: bool) -> Option<Weighed> {
        let question = self.0.question(text, Voice::PLAYER, &|word| index.familiarity(word), true)?;
        let evidence = index.evidence(&self.0, &question);
        let aligner = Aligner::new(&self.0, &question, &evidence);
        let candidates = aligner.candidates();
        let verdict = |verdict: bool| if verdict { "yes" } else { "no" }.to_owned();
        let describe = |it: &super::Candidate| {
            let sentence = evidence.sentences[evidence.graph[it.node].sentence];
            let (node, text) = (&evidence.graph[it.node], it.verdict.map_or_else(|| it.text.clone(), verdict));
            let is_roundabout = node.kind == Kind::Verb && it.verdict.is_none() && !question.wanted.is_clausal();
            let head = &evidence.utterances[node.sentence].document.words[node.word];
            Described {
                core: if is_roundabout { head.text().into() } else { text.clone() },
                text,
                passage: index.number(sentence),
                vetoed: it.is_vetoed,
                agrees: (0..candidates.len()).filter(|&other| aligner.agrees(it, &candidates[other])).collect(),
                features: hex(&it.features),
            }
        };
        let mut weighed = Weighed {
            wanted: format!("{:?}", question.wanted),
            candidates: candidates.iter().map(describe).collect(),
            ..Weighed::default()
        };
        if explain {
            weighed.names = candidates.first().map(|it| it.features.names.clone()).unwrap_or_default();
            let facts = |graph: &crate::language::frames::Graph, sentence: usize| {
                let is_shown = |&id: &usize| {
                    graph[id].sentence == sentence
                        && (!graph[id].below.is_empty() || graph[id].entity != id && !graph[id].kind.is_participant())
                };
                let same = |id: usize| {
                    if graph[id].entity == id { String::new() } else { format!("={}", graph[graph[id].entity].lemma()) }
                };
                graph.ids().filter(is_shown).map(|id| graph.describe(id) + &same(id)).collect::<Vec<_>>().join("  ")
            };
            for (at, utterance) in evidence.utterances.iter().enumerate() {
                weighed.reading.extend([utterance.document.outline(), facts(&evidence.graph, at)]);
            }
            let sort = question.sort.map(|it| question.graph[it].lemma());
            let root = question.graph[question.root].lemma();
            weighed
                .reading
                .extend([question.document.outline(), format!("{root} {sort:?} {}", facts(&question.graph, 0))]);
            let found = choice::choose(&aligner, &candidates);
            weighed.answer = found.map(|it| (it.verdict.map_or(it.text, verdict), it.confidence)).unwrap_or_default();
        }
        Some(weighed)
    }
}
