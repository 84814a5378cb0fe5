//! Words as the rules see them: their senses, their forms, and the classes of `kb/rules/words.krf`.

use super::{RULES, chronicle, listed};
use crate::kb::reason::Reasoner;
use crate::kb::{Context, Facts, Inflection, KnowledgeBase, Pos};
use crate::language::meaning::Word;
use crate::logic::Term;

pub(super) const MICROTHEORY: &str = "LexiconMt";
const CLASSIFYING_BUDGET: usize = 2_000;

/// The rule files and a character's knowledge, with no beliefs.
pub(super) struct Vocabulary<'a>(pub &'a Context);

pub(super) fn word_term(word: &Word) -> Term {
    Term::Symbol(word.to_symbol())
}

pub(super) fn word_in(term: &Term) -> Option<Word> {
    Word::from_symbol(term.as_symbol()?)
}

impl Vocabulary<'_> {
    /// The classes that a verb or adjective is in.
    pub fn classes(&self, word: &Word) -> Vec<Term> {
        self.0.remembering_classes(word, || self.classify(word))
    }

    fn classify(&self, word: &Word) -> Vec<Term> {
        let term = word_term(word);
        if word.pos != Pos::Verb {
            return listed("takesWord", &[None, Some(&term)]).map(|row| row[0].clone()).collect();
        }
        let query = Term::apply("wordIn", [term, Term::Variable("?class".into())]);
        let solutions = Reasoner::new(self).with_budget(CLASSIFYING_BUDGET).ask(&query).unwrap_or_default();
        solutions.found.iter().filter_map(|solution| solution.get("?class").cloned()).collect()
    }

    /// What a computed predicate pairs with its first argument, or `None` if the predicate is not one of them.
    fn partners(&self, predicate: &str, given: Option<&Term>) -> Option<Vec<Term>> {
        let kb = KnowledgeBase::builtin();
        let word = given.and_then(word_in);
        let verb = word.as_ref().filter(|word| word.pos == Pos::Verb).map(|word| &word.lemma);
        let ids = || word.iter().filter_map(Word::id);
        let name = |concept| Term::symbol(kb.concept_name(concept));
        let common = || ids().flat_map(|id| kb.common_senses(id)).map(name);
        let senses = || word.iter().flat_map(|word| self.loaded_senses(word)).chain(common());
        Some(match predicate {
            "sense" => senses().collect(),
            "chiefSense" => senses().take(1).collect(),
            "likeliestSense" => common().take(1).collect(),
            "familiarSense" => ids().flat_map(|id| kb.familiar_senses(id)).map(name).collect(),
            "verbLemma" => verb.map(|lemma| Term::Text(lemma.as_str().into())).into_iter().collect(),
            "withoutParticle" => {
                let head = verb.and_then(|lemma| lemma.split_once(' '));
                head.map(|(head, _)| word_term(&Word::new(head, Pos::Verb))).into_iter().collect()
            }
            "asNoun" => Vec::from_iter(given.and_then(Term::as_symbol).map(|it| word_term(&Word::new(it, Pos::Noun)))),
            "spelledLike" => {
                let spellings = match (verb, given.and_then(Term::as_symbol)) {
                    (Some(lemma), _) => vec![lemma.to_string(), kb.inflect(lemma, Pos::Verb, Inflection::ThirdPerson)],
                    (None, bare) => Vec::from_iter(bare.filter(|_| word.is_none()).map(|bare| format!("{bare}Of"))),
                };
                spellings.into_iter().filter(|name| !is_reserved(name)).map(Term::symbol).collect()
            }
            "spelledAs" => {
                Vec::from_iter(given.filter(|bare| bare.as_symbol().is_some_and(|it| !is_reserved(it))).cloned())
            }
            _ => return None,
        })
    }

    /// What a game's lore or a pack means by a noun.
    fn loaded_senses(&self, noun: &Word) -> Vec<Term> {
        let is_loaded =
            |kind: &Term| kind.as_symbol().is_none_or(|name| KnowledgeBase::builtin().concept(name).is_none());
        let rows = self.0.facts("denotes", &[Some(&Term::Text(noun.lemma.as_str().into())), None]);
        rows.into_iter().filter_map(|mut row| row.pop()).filter(is_loaded).collect()
    }
}

/// Whether the rule files use a predicate, so that a player's word must not be taken for it.
fn is_reserved(predicate: &str) -> bool {
    RULES.mentions(predicate) || chronicle::records(predicate)
}

impl Facts for Vocabulary<'_> {
    fn lookup(&self, predicate: &str, pattern: &[Option<&Term>], found: &mut dyn FnMut(&[Term], &str) -> bool) {
        if let &[given, wanted] = pattern
            && let Some(partners) = self.partners(predicate, given)
        {
            let mut rows = partners.into_iter().filter(|partner| wanted.is_none_or(|wanted| wanted == partner));
            rows.all(|partner| given.is_some_and(|given| found(&[given.clone(), partner], MICROTHEORY)));
            return;
        }
        let mut wants_more = true;
        RULES.lookup(predicate, pattern, &mut |row, source| {
            wants_more = found(row, source);
            wants_more
        });
        if wants_more {
            self.0.lookup(predicate, pattern, found);
        }
    }

    fn rules(&self, predicate: &str) -> Vec<Term> {
        [RULES.rules(predicate), self.0.rules(predicate)].concat()
    }
}
