//! Unification, with the occurs check.

use super::{Symbol, Term};

/// What some variables stand for.
// A rule has a handful of variables, so a scan beats hashing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bindings(Vec<(Symbol, Term)>);

impl Bindings {
    /// Binds variables so that the two terms are the same. If they cannot be, returns false and changes nothing.
    pub fn unify(&mut self, one: &Term, other: &Term) -> bool {
        let before = self.0.len();
        let unified = self.extend(one, other);
        if !unified {
            self.0.truncate(before);
        }
        unified
    }

    /// The term with each bound variable replaced by its value.
    pub fn substitute(&self, term: &Term) -> Term {
        match self.resolve(term) {
            list @ Term::List(items) if !list.is_ground() => {
                Term::List(items.iter().map(|item| self.substitute(item)).collect())
            }
            other => other.clone(),
        }
    }

    /// Follows a variable to its value, without looking inside a list.
    pub(crate) fn resolve<'a>(&'a self, mut term: &'a Term) -> &'a Term {
        while let Term::Variable(name) = term
            && let Some((_, value)) = self.0.iter().find(|(bound, _)| bound == name)
        {
            term = value;
        }
        term
    }

    fn extend(&mut self, one: &Term, other: &Term) -> bool {
        match (self.resolve(one), self.resolve(other)) {
            (Term::Variable(one), Term::Variable(other)) if one == other => true,
            (Term::Variable(name), value) | (value, Term::Variable(name)) => {
                let binding = (!self.occurs(name, value)).then(|| (name.clone(), value.clone()));
                binding.map(|binding| self.0.push(binding)).is_some()
            }
            (Term::List(ones), Term::List(others)) => {
                let (ones, others) = (ones.clone(), others.clone());
                ones.len() == others.len() && ones.iter().zip(others.iter()).all(|(one, other)| self.extend(one, other))
            }
            (one, other) => one == other,
        }
    }

    fn occurs(&self, name: &Symbol, term: &Term) -> bool {
        match self.resolve(term) {
            Term::Variable(other) => name == other,
            Term::List(items) => items.iter().any(|item| self.occurs(name, item)),
            _ => false,
        }
    }
}

impl Term {
    /// Whether it holds no variable.
    pub(crate) fn is_ground(&self) -> bool {
        match self {
            Self::Variable(_) => false,
            Self::List(items) => items.iter().all(Self::is_ground),
            _ => true,
        }
    }

    /// Its variables, each once, in the order that they first appear.
    pub(crate) fn variables(&self) -> Vec<Symbol> {
        let (mut found, mut unseen) = (Vec::new(), vec![self]);
        while let Some(term) = unseen.pop() {
            match term {
                Self::Variable(name) if !found.contains(name) => found.push(name.clone()),
                Self::List(items) => unseen.extend(items.iter().rev()),
                _ => {}
            }
        }
        found
    }

    /// A copy with each variable replaced.
    pub(crate) fn map_variables(&self, replace: &mut impl FnMut(&Symbol) -> Term) -> Term {
        match self {
            Self::Variable(name) => replace(name),
            Self::List(items) if !self.is_ground() => {
                Self::List(items.iter().map(|item| item.map_variables(replace)).collect())
            }
            _ => self.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn a_variable_cannot_contain_itself_and_a_failure_binds_nothing() {
        let term = |text: &str| text.parse::<Term>().unwrap();
        let mut bindings = Bindings::default();
        assert!(!bindings.unify(&term("(p ?y ?x)"), &term("(p (f ?x) ?y)")));
        assert_eq!(bindings.substitute(&term("(?x ?y)")), term("(?x ?y)"));
    }

    fn terms() -> impl Strategy<Value = Term> {
        let atom = "[ab]|\\?[xy]".prop_map(|text| text.parse::<Term>().unwrap());
        atom.prop_recursive(2, 6, 2, |item| prop::collection::vec(item, 2).prop_map(|items| Term::List(items.into())))
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn a_unifier_makes_terms_equal(one in terms(), other in terms()) {
            let mut bindings = Bindings::default();
            let unified = bindings.unify(&one, &other);
            prop_assert_eq!(unified, bindings.substitute(&one) == bindings.substitute(&other));
        }

        #[test]
        fn a_term_unifies_with_each_of_its_instances(term in terms(), value in terms()) {
            let value = value.map_variables(&mut |_| Term::symbol("c"));
            prop_assert!(Bindings::default().unify(&term, &term.map_variables(&mut |_| value.clone())));
        }
    }
}
