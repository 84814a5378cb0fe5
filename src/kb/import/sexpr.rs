//! Reads KRF, MELD, CycL and SUO-KIF, which differ only in the names of their operators.

use super::horn::{self, Beyond, Operator};
use super::{Reader, abbreviated};
use crate::kb::pack::Origin;
use crate::kb::vocabulary::{KEPT_FORM, RULE};
use crate::logic::{Assertion, Forms, Term};

impl Reader<'_> {
    pub(super) fn read_forms(&mut self) {
        let mut forms = Forms::new(self.source);
        while !self.has_given_up() {
            let form = forms.next();
            for line in forms.left_out() {
                self.line = line;
                self.note("left out by a reader conditional, since no feature is taken to be present");
            }
            match form {
                None => break,
                Some(Ok((line, form))) => {
                    self.begin_form(line, forms.offset());
                    self.form(&form).unwrap_or_else(|message| self.error(line, message));
                }
                Some(Err(error)) => self.error(error.line, error.message),
            }
        }
    }

    fn form(&mut self, form: &Term) -> Result<(), String> {
        let Some([Term::Symbol(_) | Term::Variable(_) | Term::List(_), arguments @ ..]) = form.as_list() else {
            return Err(format!("expected a form such as (isa Rex Dog), found `{}`", abbreviated(form)));
        };
        if let Some(assertion) = form.as_list().and_then(|items| Assertion::of(items, Term::as_symbol)) {
            let formula = assertion.formula.clone();
            let formula = if assertion.is_denied { Term::apply("not", [formula]) } else { formula };
            return self.form_within(assertion.microtheory, &formula);
        }
        let expected = |shape| Err(format!("expected {shape}, found `{}`", abbreviated(form)));
        let rules = match (Operator::of(form), arguments) {
            (Some(Operator::InMicrotheory), [name @ (Term::Symbol(_) | Term::List(_) | Term::Text(_)), ..]) => {
                self.enter(name);
                return Ok(());
            }
            (Some(Operator::InMicrotheory), _) => return expected("(in-microtheory NAME)"),
            (Some(Operator::Within), [name @ (Term::Symbol(_) | Term::List(_)), inner]) => {
                return self.form_within(Some(name), inner);
            }
            (Some(Operator::And), parts) => return parts.iter().try_for_each(|part| self.form(part)),
            (Some(Operator::ForAll), [_, inner @ Term::List(_)]) => return self.form(inner),
            (Some(Operator::Rule), [head @ Term::List(_), body @ ..]) => horn::rule(head, body).map(|rule| vec![rule]),
            (Some(Operator::Rule), _) => return expected("(<== (PREDICATE ...) CONDITION ...)"),
            (Some(Operator::Implies), [condition, conclusion]) => horn::implication(condition, conclusion),
            (Some(Operator::Equivalent), [left, right]) => {
                horn::implication(left, right).and_then(|rules| Ok([rules, horn::implication(right, left)?].concat()))
            }
            (Some(Operator::Implies | Operator::Equivalent), _) => return expected("a condition and a conclusion"),
            _ => match horn::fact(form) {
                Ok(predicate) => return self.fact(predicate, arguments),
                Err(why) => Err(why),
            },
        };
        match rules {
            Ok(rules) => rules.into_iter().for_each(|rule| self.rule(rule)),
            Err(why) => self.keep(form, why),
        }
        Ok(())
    }

    fn form_within(&mut self, microtheory: Option<&Term>, form: &Term) -> Result<(), String> {
        let outer = self.microtheory;
        microtheory.into_iter().for_each(|name| self.enter(name));
        let outcome = self.form(form);
        self.microtheory = outer;
        outcome
    }

    fn rule(&mut self, rule: Term) {
        let predicate = Term::symbol(rule.arguments().first().and_then(Term::head).unwrap_or_default());
        self.store(RULE, &[predicate, rule], Origin::Written);
    }

    fn keep(&mut self, form: &Term, why: Beyond) {
        self.store(
            KEPT_FORM,
            &[why.description(), &form.to_string()].map(|text| Term::Text(text.into())),
            Origin::Written,
        );
        self.note(format!("kept but not reasoned with, for {}", why.description()));
    }
}
