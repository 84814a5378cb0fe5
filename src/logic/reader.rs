//! Reads s-expressions into nodes that know their lines.

use lalrpop_util::{ParseError, lalrpop_mod};

use super::Term;
use super::lexer::{Fault, Lexer};

lalrpop_mod!(
    #[allow(clippy::all)]
    sexpr,
    "/logic/sexpr.rs"
);

/// A form as written, for readers that must point at the line of a faulty part.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub line: u32,
    pub shape: Shape,
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Atom(Term),
    List(Vec<Node>),
}

impl Node {
    pub fn to_term(&self) -> Term {
        match &self.shape {
            Shape::Atom(atom) => atom.clone(),
            Shape::List(items) => Term::List(items.iter().map(Self::to_term).collect()),
        }
    }
}

pub(super) fn read(text: &str) -> Result<Vec<Node>, Fault> {
    sexpr::FormsParser::new().parse(Lexer::new(text)).map_err(|error| match error {
        // The lexer balances parentheses, because it knows which one was left open.
        ParseError::User { error } => error,
        ParseError::InvalidToken { location: line }
        | ParseError::UnrecognizedEof { location: line, .. }
        | ParseError::UnrecognizedToken { token: (line, ..), .. }
        | ParseError::ExtraToken { token: (line, ..) } => Fault { line, message: "not an s-expression".into() },
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use crate::logic::{Forms, Real, Source, Term};

    fn error(text: &str) -> String {
        Source::new("lore.krf", text).terms().unwrap_err().to_string()
    }

    #[test]
    fn reads_cyc_style_forms() {
        let text = "; note\n#| a #| nested |# note |#(#$isa |Bill Gates| ?x @row \"a\n\\\"b\\\"\" 3 -3.0 1+)";
        let items = [
            Term::symbol("Bill Gates"),
            Term::Variable("?x".into()),
            Term::Variable("@row".into()),
            Term::Text("a\n\"b\"".into()),
            Term::Integer(3),
            Term::Real(Real(-3.0)),
            Term::symbol("1+"),
        ];
        assert_eq!(Source::new("lore.krf", text).terms().unwrap(), [Term::apply("isa", items)]);
    }

    #[test]
    fn errors_name_the_file_and_line() {
        assert_eq!(error("(a)\n(b (c)\n(d)"), "lore.krf:2: this `(` has no `)`");
        assert_eq!(error("(a)\n\n(b))"), "lore.krf:3: this `)` has no `(`");
        assert_eq!(error("\n(a \"b)\n"), "lore.krf:2: this `\"` is never closed");
        assert_eq!(error("(a)\r\n#| b"), "lore.krf:2: this `#|` has no `|#`");
        assert_eq!(error(&"(".repeat(100_000)), "lore.krf:1: lists are nested more than 256 deep");
    }

    #[test]
    fn reader_conditionals_are_read_as_by_a_lisp_with_no_features() {
        for (text, meant) in [
            ("(#+:rc4 (a (b)) #-:rc4 (c) d)", "((c) d)"),
            ("(a #+ rc4 ; why\n b)", "(a)"),
            ("(#+(or) a #-(and) b #+(not (or :x y)) c #-(AND x (not y)) d)", "(c d)"),
            ("(#+x #+y a b c #+x #-y d e #+x '(f) #+x (g #-y h))", "(c e)"),
            ("(|#+x| a#+b)", "(|#+x| a#+b)"),
        ] {
            assert_eq!(text.parse::<Term>().unwrap().to_string(), meant);
        }
        assert_eq!(error("(a\n#+x)"), "lore.krf:2: this `#+` has no form after it");
        assert_eq!(error("(a)\n#-x"), "lore.krf:2: this `#-` has no form after it");
        assert!(error("#+(xor a) (b)").starts_with("lore.krf:1: this `#+` needs a feature"));
        assert_eq!(error(&"#+x ".repeat(100_000)), "lore.krf:1: this `#+` is nested more than 256 deep");
    }

    fn terms() -> impl Strategy<Value = Term> {
        let atom = prop_oneof![
            r#"[a-c1.?@#$|\\"; ()é-]{0,5}"#.prop_map(Term::symbol),
            any::<String>().prop_map(|text| Term::Text(text.into())),
            any::<i64>().prop_map(Term::Integer),
            (-1e30..1e30).prop_map(|value| Term::Real(Real(value))),
        ];
        atom.prop_recursive(3, 16, 4, |item| prop::collection::vec(item, 0..4).prop_map(|v| Term::List(v.into())))
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn reading_form_by_form_agrees_with_the_grammar(text in r#"[ab?1 \n()"|;#+-]{0,24}"#) {
            let source = Source::new("lore.krf", &text);
            let forms: Result<Vec<_>, _> = Forms::new(&source).collect();
            let nodes = source.nodes().map(|nodes| nodes.iter().map(|node| (node.line, node.to_term())).collect());
            prop_assert_eq!(forms, nodes);
        }

        #[test]
        fn what_is_printed_reads_back(term in terms()) {
            prop_assert_eq!(term.to_string().parse::<Term>().unwrap(), term);
        }
    }
}
