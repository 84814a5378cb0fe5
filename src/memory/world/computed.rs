//! The facts about things and names that are worked out when a rule asks. Each needs its first argument.

use super::words::{word_in, word_term};
use super::{World, clock};
use crate::kb::{Facts, Gender, Inflection, KnowledgeBase, Pos};
use crate::language::discourse::Nature;
use crate::language::meaning::{Adjunct, Arg, Clause, Determiner, Phrase, Word};
use crate::logic::Term;
use crate::memory::Verdict;

pub(super) const MICROTHEORY: &str = "DiscourseMt";
/// How many things of one kind are compared for a guess.
const MOST_ALIKE: usize = 32;

/// The thing that a term stands for. A word or a class is none.
pub(super) fn thing_in(term: &Term) -> Option<Arg> {
    Arg::from_term(term).filter(|_| word_in(term).is_none() && !super::is_listed("placeholder", term))
}

/// The noun of a phrase that speaks of a whole kind, with nothing to narrow it: "a grue", "wolves".
pub(super) fn whole_kind(arg: &Arg) -> Option<&Word> {
    let phrase = arg.as_phrase()?;
    let is_general = matches!(phrase.determiner, Determiner::A | Determiner::Kind | Determiner::Every);
    let bare = Phrase { plural: phrase.plural, ..Phrase::new(phrase.determiner, phrase.noun.lemma.clone()) };
    (is_general && *phrase == bare && !phrase.is_placeholder()).then_some(&phrase.noun)
}

impl World<'_> {
    /// The facts of a computed predicate that agree with a pattern, or `None` if it is not computed.
    pub(super) fn compute(&self, predicate: &str, pattern: &[Option<&Term>]) -> Option<Vec<Vec<Term>>> {
        let rows = match (predicate, pattern) {
            ("now", [_]) => vec![vec![clock::END_OF_TIME]],
            ("seeksKind", []) => Vec::from_iter(self.sought.map(|_| Vec::new())),
            ("sought", [_]) => {
                let is_sought = |noun: &Word| self.sought.is_some_and(|kind| self.may_be_sort(noun, kind));
                self.library.chronicle.objects(is_sought).map(|thing| vec![thing.clone()]).collect()
            }
            (_, &[Some(only)]) => Vec::from_iter(self.holds_of(predicate, only)?.then(|| vec![only.clone()])),
            (_, &[Some(first), second]) => match second.and_then(|second| self.relates(predicate, first, second)) {
                Some(holds) => Vec::from_iter(second.filter(|_| holds).map(|it| vec![first.clone(), it.clone()])),
                None => self.partners(predicate, first)?.into_iter().map(|it| vec![first.clone(), it]).collect(),
            },
            ("comparative", &[Some(quality), Some(one), _]) => {
                Vec::from_iter(comparative(quality, one).map(|clause| vec![quality.clone(), one.clone(), clause]))
            }
            _ => return None,
        };
        let agrees = |row: &Vec<Term>| row.iter().zip(pattern).all(|(has, wanted)| wanted.is_none_or(|it| it == has));
        Some(rows.into_iter().filter(agrees).collect())
    }

    fn holds_of(&self, predicate: &str, term: &Term) -> Option<bool> {
        Some(match predicate {
            "named" => matches!(thing_in(term), Some(Arg::Name(_))),
            "particular" => thing_in(term).is_some_and(|it| it.is_individual() || matches!(it, Arg::Player | Arg::Npc)),
            // A name, an invented noun or "the ...", which are seldom part of an idiom.
            "literal" => thing_in(term).is_some_and(|thing| {
                let phrase = self.library.entities.phrase(&thing);
                phrase.is_none_or(|it| it.noun.id().is_none() || (it.is_definite() && it.owner.is_none()))
            }),
            "heardOf" => thing_in(term).is_some_and(|thing| self.library.beliefs.about(&thing).next().is_some()),
            "inWordNet" => term.as_symbol().and_then(|name| KnowledgeBase::builtin().concept(name)).is_some(),
            _ => return None,
        })
    }

    fn relates(&self, predicate: &str, first: &Term, second: &Term) -> Option<bool> {
        let words = || word_in(first).zip(word_in(second));
        let class = second.as_symbol().unwrap_or_default();
        Some(match predicate {
            "plainly" => self.is_plainly(first, class),
            "possibly" => self.is_possibly(first, class),
            "alike" => words().is_some_and(|(one, other)| one.implies(&other) && other.implies(&one)),
            "unlike" => words().is_some_and(|(one, other)| one.is_opposite(&other)),
            _ => return None,
        })
    }

    fn partners(&self, predicate: &str, term: &Term) -> Option<Vec<Term>> {
        let entities = &self.library.entities;
        let partner = match predicate {
            "nounOf" => thing_in(term).and_then(|thing| Some(word_term(&entities.phrase(&thing)?.noun))),
            "wholeKind" => thing_in(term).and_then(|thing| whole_kind(&thing).map(word_term)),
            "mentioned" => {
                let things =
                    word_in(term).map(|noun| entities.with_noun(&noun.lemma).take(MOST_ALIKE).collect::<Vec<_>>());
                return Some(things.iter().flatten().map(Arg::to_term).collect());
            }
            "bearsName" => return Some(self.bearers(term, true)),
            "anyBearer" => return Some(self.bearers(term, false)),
            "nameOf" => self.name_of(term).map(|name| Arg::Name(name.into()).to_term()),
            "oneOf" => self.noun_for(term).map(|noun| one_of(noun).to_term()),
            "toldAt" => self.told_at(term),
            _ => return None,
        };
        Some(partner.into_iter().collect())
    }

    /// Whether a word, or a thing by its noun or name, is in a class of `kb/ontology.krf` in a main sense.
    fn is_plainly(&self, term: &Term, class: &str) -> bool {
        let Some(thing) = thing_in(term) else { return word_in(term).is_some_and(|word| word.is_a(class)) };
        let entities = &self.library.entities;
        entities.phrase(&thing).is_some_and(|phrase| phrase.noun.is_a(class))
            || matches!(
                (class, &thing, entities.nature(&thing)),
                ("Person", Arg::Player | Arg::Npc, _)
                    | ("Person", _, Some(Nature::Person(_)))
                    | ("Male", _, Some(Nature::Person(Gender::Male)))
                    | ("Female", _, Some(Nature::Person(Gender::Female)))
            )
    }

    /// Whether a thing is in a class in any familiar sense. A name or an invented noun may be anything.
    fn is_possibly(&self, term: &Term, class: &str) -> bool {
        let Some(thing) = thing_in(term) else { return false };
        match self.library.entities.phrase(&thing) {
            Some(phrase) => phrase.noun.id().is_none_or(|id| KnowledgeBase::builtin().may_be_a(id, class)),
            None => matches!(thing, Arg::Name(_)),
        }
    }

    /// A quick test that lets through every noun which is of a kind, and any that the player or the lore may have made so.
    fn may_be_sort(&self, noun: &Word, kind: &Word) -> bool {
        let is_taught = || {
            self.library.chronicle.rows("taught", &[Some(&word_term(noun)), None, None], None, self.until).count() > 0
        };
        noun.id().is_none() || kind.id().is_none() || noun.implies(kind) || is_taught()
    }

    /// What goes by a name in the knowledge base, and the name itself, which lore may use as a symbol.
    /// Each microtheory lists its best known bearer first.
    fn bearers(&self, name: &Term, best_only: bool) -> Vec<Term> {
        let Some(Arg::Name(name)) = thing_in(name) else { return Vec::new() };
        let (mut bearers, mut sources) = (Vec::new(), Vec::new());
        let text = Term::Text(name.to_lowercase().into());
        self.library.knowledge.lookup("nameString", &[None, Some(&text)], &mut |row, source| {
            if !(best_only && sources.iter().any(|seen| seen == source)) {
                bearers.push(row[0].clone());
                sources.push(source.to_owned());
            }
            true
        });
        bearers.push(Term::Symbol(name));
        bearers
    }

    fn first_text(&self, predicate: &str, pattern: [Option<&Term>; 2]) -> Option<String> {
        self.library.knowledge.facts(predicate, &pattern).into_iter().flatten().find_map(|term| match term {
            Term::Text(text) => Some(text.to_string()),
            _ => None,
        })
    }

    fn name_of(&self, thing: &Term) -> Option<String> {
        match thing {
            Term::Symbol(symbol) => {
                let name = self.first_text("nameString", [Some(thing), None]);
                name.or_else(|| self.noun_for(thing)).or_else(|| Some(symbol.to_string()))
            }
            Term::Text(text) => Some(text.to_string()),
            Term::Integer(_) | Term::Real(_) => Some(thing.to_string()),
            _ => None,
        }
    }

    fn noun_for(&self, kind: &Term) -> Option<String> {
        let (kb, symbol) = (KnowledgeBase::builtin(), kind.as_symbol()?);
        let own = kb.concept(symbol).and_then(|concept| kb.words_of(concept).next()).map(|word| kb.lemma(word).into());
        own.or_else(|| self.first_text("denotes", [None, Some(kind)])).or_else(|| Some(symbol.to_owned()))
    }

    /// The time of the event that bears a clause out.
    fn told_at(&self, clause: &Term) -> Option<Term> {
        let (verdict, id) = self.library.judge(self.english, &Clause::from_term(clause)?, self.until)?;
        self.library.chronicle.time_of_event(id).filter(|_| verdict == Verdict::Yes)
    }
}

/// "A dog", but "water".
fn one_of(noun: String) -> Phrase {
    let one = Phrase::new(Determiner::A, noun);
    if one.kind().plural { one } else { one.kind() }
}

/// "X is bigger", or "X is more dangerous".
fn comparative(quality: &Term, one: &Term) -> Option<Term> {
    let form = KnowledgeBase::builtin().inflect(&word_in(quality)?.lemma, Pos::Adjective, Inflection::Comparative);
    let (degree, adjective) = form.rsplit_once(' ').map_or((None, &*form), |(degree, rest)| (Some(degree), rest));
    let mut clause = Clause::new(Word::new(adjective, Pos::Adjective), vec![thing_in(one)?]);
    clause.adjuncts.extend(degree.map(|degree| Adjunct::Adverb(degree.into())));
    Some(clause.to_term())
}
