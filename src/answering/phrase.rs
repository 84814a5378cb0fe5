//! Cuts a short answer out of a sentence, in the speaker's own spelling.

use std::ops::Range;

use super::alignment::Aligner;
use crate::kb::{Class, Link};
use crate::language::capitalised;
use crate::language::document::{Document, Word};
use crate::language::frames::{Kind, NodeId, Referent, Role, Voice, Wanted, Who};
use crate::language::ranker::{Relation, Tag};
use crate::language::sets::Set;

/// The most words in a phrase, and in a list or a reason.
const SHORT: usize = 8;
const LONG: usize = 16;

impl Aligner<'_> {
    /// Whether a node is of a kind that could answer the question.
    pub fn can_fill(&self, id: NodeId) -> bool {
        let (node, wanted) = (&self.graph[id], self.question.wanted);
        let is_eventful = matches!(
            wanted,
            Wanted::Reason | Wanted::Manner | Wanted::Deed | Wanted::Time | Wanted::Thing | Wanted::Choice
        );
        let is_person = matches!(wanted, Wanted::Person | Wanted::Owner | Wanted::Choice);
        let is_inner_name =
            node.kind == Kind::Name && node.head(&Role::Modifier).is_some_and(|it| self.graph[it].kind == Kind::Name);
        let can_be = match node.kind {
            _ if node.derived || is_inner_name => false,
            Kind::Player | Kind::Character => {
                is_person && self.is_speaker(id) && node.head(&Role::Owner).is_none_or(|_| wanted == Wanted::Owner)
            }
            Kind::Pronoun | Kind::Hole => false,
            Kind::Verb => is_eventful,
            Kind::Adjective | Kind::Adverb => !is_person || wanted == Wanted::Choice,
            Kind::Noun | Kind::Name | Kind::Number => true,
        };
        can_be && self.is_offered(id)
    }

    fn is_speaker(&self, id: NodeId) -> bool {
        let word = &self.evidence.utterances[self.graph[id].sentence].document.words[self.graph[id].word];
        self.english.framing.referent(word.text()).is_some_and(|it| matches!(it, Referent::Speaker | Referent::Hearer))
    }

    /// The answer that a node would be, if it says more than the question does.
    pub fn phrase(&self, id: NodeId, span: Range<usize>) -> Option<String> {
        let (node, wanted) = (&self.graph[id], self.question.wanted);
        let utterance = &self.evidence.utterances[node.sentence];
        let document = &utterance.document;
        if node.kind.is_participant() {
            let is_asked = (1..self.terms.len())
                .any(|term| self.asked(term).kind == node.kind && self.asked(term).head(&Role::Owner).is_none());
            let own = if node.kind == Kind::Player { Who::Player } else { Who::Character };
            return (!is_asked).then(|| self.english.framing.said_of(&own, false));
        }
        let is_news = |at: usize| {
            let word = &document.words[at];
            let is_asked =
                self.question.document.words.iter().any(|it| it.lemma == word.lemma || it.text() == word.text());
            !is_asked
                && (!self.english.is_function_word(word.text()) || word.tag.pos().is_some() || word.tag == Tag::Number)
                || wanted == Wanted::Amount && self.english.sets.has(Set::Singular, word.text())
        };
        (wanted == Wanted::Choice || self.is_speaker(id) || span.clone().any(is_news))
            .then(|| self.words(document, span, &utterance.voice))
    }

    fn is_offered(&self, id: NodeId) -> bool {
        let is_like = |&choice: &NodeId| {
            let related = self.graph[id].profile.relate(&self.question.graph[choice].profile);
            related.link >= Link::Entails && related.strength >= 60
        };
        self.question.wanted != Wanted::Choice || self.question.choices.iter().any(is_like)
    }

    /// The words of a node's phrase: as many of its dependents as leave it short.
    pub fn span(&self, id: NodeId, site: NodeId) -> Range<usize> {
        let (node, wanted) = (&self.graph[id], self.question.wanted);
        let document = &self.evidence.utterances[node.sentence].document;
        let word = &document.words[node.word];
        let is_clausal = wanted.is_clausal();
        // A reason that is an adjective or a noun after "is" takes its clause along.
        let is_predicate = word.relation == Relation::Predicate && wanted == Wanted::Reason;
        let is_measure = node.kind == Kind::Number
            && word.relation == Relation::Modifier
            && matches!(wanted, Wanted::Degree | Wanted::Time);
        let mut head = if is_predicate || is_measure { word.head } else { node.word };
        if document.words[head].relation == Relation::NounAdverb
            && self.english.sets.has(Set::Postposition, document.words[document.words[head].head].text())
        {
            head = document.words[head].head;
        }
        let is_list = node.kind.is_entity() && node.filler(&Role::Conjunct).is_some();
        // The rest of a list is left out if only this member is meant, or counted, or the question names the rest.
        let is_asked = |it: NodeId| {
            (1..self.terms.len()).any(|term| {
                self.related(term, it).link == Link::Same && self.question.sort != Some(self.terms[term].node)
            })
        };
        let is_alone = node.kind.is_entity()
            && (site != id && !self.graph[site].plural && !node.plural
                || wanted == Wanted::Amount && self.question.sort.is_some()
                || node.fillers(&Role::Conjunct).any(is_asked));
        let limit = if wanted == Wanted::Reason {
            LONG
        } else if is_list {
            SHORT + 2
        } else {
            SHORT
        };
        let is_verb = document.words[head].is_verb();
        let spans = (0..4).map(|economy| {
            let keeps = |at: usize| {
                let (child, is_top) = (&document.words[at], document.words[at].head == head);
                match child.relation {
                    Relation::Subject | Relation::Auxiliary if is_top => {
                        wanted == Wanted::Reason || wanted == Wanted::Time || wanted == Wanted::Deed && economy < 2
                    }
                    Relation::Marker if is_top => is_verb && wanted == Wanted::Time,
                    _ if !is_verb
                        && document
                            .children(at)
                            .any(|it| self.english.sets.has(Set::Negating, document.words[it].text())) =>
                    {
                        false
                    }
                    Relation::Conjunct | Relation::Coordinator if is_top && is_verb => is_clausal && economy == 0,
                    Relation::Conjunct | Relation::Coordinator => {
                        wanted != Wanted::Choice && !(is_alone && is_top) && economy < 3 && !child.is_verb()
                    }
                    Relation::Relative | Relation::Adverbial => {
                        is_clausal && economy == 0 || economy < 2 && self.english.sets.has(Set::Calling, &child.lemma)
                    }
                    Relation::Clause | Relation::OpenClause => is_verb && economy < 3,
                    Relation::Apposition => economy < 2,
                    Relation::Preposition => {
                        economy < 1
                            || economy < 3 && is_top && (is_verb || self.english.sets.has(Set::Partitive, child.text()))
                    }
                    Relation::Other => false,
                    _ => true,
                }
            };
            trimmed(document, extent(document, head, &keeps))
        });
        let length = |span: &Range<usize>| span.clone().filter(|&at| !is_attached(document, at)).count();
        let mut span = spans.into_iter().find(|span| length(span) <= limit).unwrap_or(node.word..node.word + 1);
        // "Under the bed" is not "the bed", and "for the money" is a reason where "the money" is none.
        let marker = span
            .start
            .checked_sub(1)
            .filter(|&at| document.words[head].head == at && matches!(document.words[at].tag, Tag::Preposition));
        let needs = |at: usize| match wanted {
            Wanted::Place => {
                self.english.sets.has(Set::Locative, document.words[at].text())
                    && !self.english.sets.has(Set::Plain, document.words[at].text())
            }
            Wanted::Time => {
                !node.classes.has(Class::Time) && node.kind != Kind::Number
                    || self.english.sets.has(Set::Temporal, document.words[at].text())
            }
            _ => matches!(wanted, Wanted::Reason | Wanted::Manner),
        };
        span.start = marker.filter(|&at| needs(at)).unwrap_or(span.start);
        span
    }

    /// Some words of a sentence as the character would say them.
    fn words(&self, document: &Document, span: Range<usize>, voice: &Voice) -> String {
        let framing = &self.english.framing;
        let mut text = String::new();
        for at in span {
            let word = &document.words[at];
            let is_own = |it: &str| matches!(framing.referent(it), Some(Referent::Speaker | Referent::Party));
            let agrees = word.is_verb() && document.before(at).is_some_and(|it| is_own(it.text()));
            let said = match &voice.speaker {
                Who::Player if !document.quotes && (framing.referent(word.text()).is_some() || agrees) => {
                    framing.turned(word.text()).map(Into::into)
                }
                other @ Who::Other(_) if is_own(word.text()) => {
                    Some(framing.said_of(other, word.tag == Tag::Possessive))
                }
                _ => None,
            };
            let is_opening = at == 0 && word.tag != Tag::Name && self.english.knows(word.text());
            let typed = if is_opening && !is_own(word.text()) { word.text() } else { &word.token.typed };
            let is_spelled = |it: &Word| it.tag == Tag::Number && !it.token.is_number();
            let is_tens = |it: &Word| is_spelled(it) && it.lemma.len() == 2 && it.lemma.ends_with('0');
            let is_unit = is_spelled(word) && word.lemma.len() == 1 && document.before(at).is_some_and(is_tens);
            text.push_str(match () {
                () if text.is_empty() || is_attached(document, at) => "",
                () if is_unit => "-",
                () => " ",
            });
            text.push_str(
                &said.unwrap_or_else(
                    || if is_own(typed) && typed.len() == 1 { capitalised(typed) } else { typed.into() },
                ),
            );
        }
        text
    }
}

/// Whether a word is written with no space before it.
fn is_attached(document: &Document, at: usize) -> bool {
    document.words[at].text().starts_with([',', '\''])
}

/// From the first word that a head keeps to the last, with no gaps.
fn extent(document: &Document, head: usize, keeps: &dyn Fn(usize) -> bool) -> Range<usize> {
    let is_mark = |at: usize| document.words[at].token.is_comma() || document.words[at].tag == Tag::Genitive;
    let mut span = head..head + 1;
    let children: Vec<usize> = document.children(head).collect();
    let (before, after) = children.split_at(children.partition_point(|&at| at < head));
    for side in [&mut before.iter().rev() as &mut dyn Iterator<Item = &usize>, &mut after.iter()] {
        for &child in side.take_while(|&&at| keeps(at) || is_mark(at)) {
            let inner = extent(document, child, keeps);
            span = span.start.min(inner.start)..span.end.max(inner.end);
        }
    }
    span
}

/// Without the commas, conjunctions and prepositions that are left hanging at its ends.
fn trimmed(document: &Document, mut span: Range<usize>) -> Range<usize> {
    let tag = |at: usize| document.words[at].tag;
    while span.len() > 1 && matches!(tag(span.start), Tag::Punctuation | Tag::Conjunction | Tag::Interjection) {
        span.start += 1;
    }
    while span.len() > 1
        && matches!(
            tag(span.end - 1),
            Tag::Punctuation | Tag::Conjunction | Tag::Preposition | Tag::Interjection | Tag::Genitive
        )
    {
        span.end -= 1;
    }
    span
}
