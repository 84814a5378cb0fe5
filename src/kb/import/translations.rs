//! Reads `kb/imports.krf`, which ties other people's vocabularies to ours.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::kb::keys::fold;
use crate::logic::{ReadError, Source, Symbol, Term};

#[derive(Default)]
pub(super) struct Translations {
    /// By predicate, in lower case.
    entries: FxHashMap<String, Entry>,
    pub kinds_of_kinds: Vec<Term>,
    /// Each IRI with its prefix.
    pub namespaces: Vec<(String, Symbol)>,
}

/// What is known of one predicate.
#[derive(Default)]
pub(super) struct Entry {
    /// Its proper spelling, if it is one of ours.
    pub core: Option<Symbol>,
    pub computed: Option<Computed>,
    translations: Vec<Translation>,
}

/// How a goal is answered, if not from facts and rules.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Computed {
    Here,
    Elsewhere,
    /// By the goal that it wraps.
    AsItsArgument,
}

pub(super) struct Translation {
    /// Their arguments, in which a variable matches anything.
    pattern: Vec<Term>,
    pub predicate: Symbol,
    /// Which of their arguments each of ours is.
    pub order: [usize; 2],
}

impl Entry {
    pub fn matching(&self, arguments: &[Term]) -> impl Iterator<Item = &Translation> {
        let agrees = |(wanted, found): (&Term, &Term)| matches!(wanted, Term::Variable(_)) || wanted == found;
        let fits =
            move |pattern: &[Term]| pattern.len() == arguments.len() && pattern.iter().zip(arguments).all(agrees);
        self.translations.iter().filter(move |translation| fits(&translation.pattern))
    }
}

impl Translations {
    pub fn builtin() -> &'static Self {
        static BUILTIN: LazyLock<Translations> = LazyLock::new(|| {
            let source = Source::new("kb/imports.krf", include_str!("../../../kb/imports.krf"));
            Translations::read(&source).unwrap_or_else(|error| panic!("{error}"))
        });
        &BUILTIN
    }

    fn read(source: &Source) -> Result<Self, ReadError> {
        let mut all = Self::default();
        for node in source.nodes()? {
            let form = node.to_term();
            all.accept(&form).ok_or_else(|| source.error(node.line, format!("`{form}` is not a form of this file")))?;
        }
        Ok(all)
    }

    fn accept(&mut self, form: &Term) -> Option<()> {
        match (form.head()?, form.arguments()) {
            ("corePredicates", predicates) => {
                for predicate in predicates {
                    self.entry(predicate.as_symbol()?).core = Some(predicate.as_symbol()?.into());
                }
            }
            ("translation", [theirs, ours]) => {
                let pattern = theirs.arguments().to_vec();
                let place = |argument| pattern.iter().position(|other| other == argument);
                let order = ours.arguments().iter().map(place).collect::<Option<Vec<_>>>()?.try_into().ok()?;
                let translation = Translation { pattern, predicate: ours.head()?.into(), order };
                self.entry(theirs.head()?).translations.push(translation);
            }
            ("builtInGoals", predicates) => self.mark(predicates, Computed::Here)?,
            ("foreignProcedures", predicates) => self.mark(predicates, Computed::Elsewhere)?,
            ("searchHints", predicates) => self.mark(predicates, Computed::AsItsArgument)?,
            ("kindsOfKinds", kinds) => self.kinds_of_kinds.extend_from_slice(kinds),
            ("namespace", [Term::Symbol(prefix), Term::Text(iri)]) => {
                self.namespaces.push((iri.to_string(), prefix.clone()))
            }
            _ => return None,
        }
        Some(())
    }

    fn mark(&mut self, predicates: &[Term], computed: Computed) -> Option<()> {
        for predicate in predicates {
            self.entry(predicate.as_symbol()?).computed = Some(computed);
        }
        Some(())
    }

    fn entry(&mut self, predicate: &str) -> &mut Entry {
        self.entries.entry(fold(predicate).into_owned()).or_default()
    }

    pub fn get(&self, predicate: &str) -> Option<&Entry> {
        self.entries.get(&*fold(predicate))
    }

    pub fn computed(&self, goal: &Term) -> Option<Computed> {
        self.get(goal.head()?)?.computed
    }

    /// A literal of a rule, in our vocabulary.
    pub fn literal(&self, literal: &Term) -> Term {
        let arguments = literal.arguments();
        let Some(entry) = literal.head().and_then(|predicate| self.get(predicate)) else { return literal.clone() };
        match (&entry.core, entry.matching(arguments).next()) {
            (Some(core), _) => Term::apply(core.clone(), arguments.iter().cloned()),
            (None, Some(ours)) => Term::apply(ours.predicate.clone(), ours.order.map(|at| arguments[at].clone())),
            (None, None) => literal.clone(),
        }
    }
}
