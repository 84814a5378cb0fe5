//! Reading and writing cases.

use listener::analogy::{Case, Kind, Matcher, Order, Vocabulary, read_cases, read_vocabulary, write_cases};
use listener::logic::{ReadError, Source};
use proptest::prelude::*;

use crate::random::{any_facts, config};

const VCB: &str = "(in-package :sme-data)
    (sme:defUbiquitous-Predicate and)
    (sme:defPredicate and ((a event) (b event)) logical :n-ary? t :commutative? t)
    (sme::defPredicate NEAR (entity entity) relation :commutative? nil :symmetric? T)
    (sme:defPredicate mass (entity) function :expression-type number)
    (sme:defPredicate not (event) logical)";

fn vcb() -> Vocabulary {
    let mut vocabulary = Vocabulary::new();
    read_vocabulary(&Source::new("v.vcb", VCB), &mut vocabulary).unwrap();
    vocabulary
}

fn read(text: &str, vocabulary: Option<&Vocabulary>) -> Result<Vec<Case>, ReadError> {
    read_cases(&Source::new("file", text), vocabulary)
}

fn shown(text: &str) -> String {
    read(text, None).unwrap().iter().map(|case| format!("{case:?}")).collect::<Vec<_>>().join("; ")
}

fn error(text: &str) -> String {
    read(text, Some(&vcb())).unwrap_err().to_string()
}

#[test]
fn vocabularies_declare_kinds_and_orders() {
    let [and, near, mass] = ["AND", "near", "Mass"].map(|name| vcb().get(name).unwrap());
    assert_eq!((and.order, and.arity, and.ubiquitous), (Order::Commutative, None, true));
    assert_eq!((near.order, near.arity, mass.kind), (Order::Symmetric, Some(2), Kind::Function));
}

#[test]
fn faulty_vocabularies_name_the_line() {
    let error = |text| read_vocabulary(&Source::new("v", text), &mut Vocabulary::new()).unwrap_err().to_string();
    assert_eq!(error("(defpredicate p (a) relation)\n(defpredicate P (a) relation)"), "v:2: `P` is declared twice");
    assert!(error("\n(defpredicate p (a) funktion)").starts_with("v:2: `funktion` is not a kind"));
    assert!(error("(defpredicate p)").starts_with("v:1: expected `(defpredicate NAME"));
    assert!(error("(likes a b)").starts_with("v:1: this is not a vocabulary"));
}

#[test]
fn descriptions_take_markers_and_names_in_either_direction() {
    let text = r#"(in-package :sme-data) (sme:defEntity sun :type inanimate)
        (sme:defDescription one "doc" :entities (Sun) notes "n" Expressions ((not Later) ((mass SUN) :NAME later) (mass sun)))
        (sme::defdescription two (p 1 1.0 716.7241379310347 "s"))"#;
    assert_eq!(shown(text), r#"Case "one" [(not (mass SUN))]; Case "two" [(p 1 1.0 716.7241 "s")]"#);
}

#[test]
fn a_name_may_be_reused_until_it_is_referred_to() {
    let twice = "(defdescription d\n((mass a) :name m)\n((mass b) :name m)";
    assert_eq!(shown(&format!("{twice})")), r#"Case "d" [(mass a), (mass b)]"#);
    assert_eq!(error(&format!("{twice}\n(not m))")), "file:4: `m` names different expressions, on lines 2 and 3");
}

#[test]
fn microtheories_are_cases_and_isa_is_an_attribute() {
    let text = "(in-microtheory AMt) (#$isa Rex Dog) (in-microtheory BMt) ((OftenFn barks) Rex) (in-microtheory amt) (barks rex)";
    assert_eq!(shown(text), r#"Case "AMt" [(Dog Rex), (barks Rex)]; Case "BMt" [(|(OftenFn barks)| Rex)]"#);
}

#[test]
fn wrappers_and_reader_conditionals_are_seen_through() {
    let text =
        "(in-microtheory AMt) (:DIRECTION :FORWARD :KIF (isa Rex Dog)) #+:rc4 (old Rex) (:MICROTHEORY BMt :KIF (p a))";
    assert_eq!(shown(text), r#"Case "AMt" [(Dog Rex)]; Case "BMt" [(p a)]"#);
}

#[test]
fn a_name_ending_in_fn_is_a_function() {
    let cases = ["(rises (PressureFn a))", "(RISES (HEATFN X))"].map(|text| read(text, None).unwrap().remove(0));
    assert_eq!(Matcher::new().compare(&cases[0], &cases[1]).mappings[0].expressions().count(), 2);
}

#[test]
fn faulty_cases_name_the_line() {
    assert_eq!(error("(not a)\n(not (mass b)"), "file:2: this `(` has no `)`");
    assert_eq!(error("(not\n  (likes a b))"), "file:2: the vocabulary does not declare `likes`");
    assert_eq!(error("\n(mass a b)"), "file:2: `mass` has 2 arguments, but is declared with 1");
    assert_eq!(error("(not a)\nstray"), "file:2: expected a fact such as `(likes Ann tea)`, found `stray`");
    assert_eq!(
        error("((not b) :name a)\n((not a) :name b)"),
        "file:1: named expressions form a cycle: `b` contains itself"
    );
    assert_eq!(error("(((not b) :name m) :name n)"), "file:1: expected `((PREDICATE ARGUMENT ...) :name NAME)`");
    assert_eq!(error("\n(listener-cases 2)"), "file:2: this release reads only `(listener-cases 1)`");
    assert_eq!(error("(defcase c (not a))"), "file:1: a file with `defcase` must start with `(listener-cases 1)`");
    assert_eq!(
        error("(listener-cases 1)\n(function f)"),
        "file:2: expected `(defcase NAME FACT ...)` or a declaration"
    );
}

#[test]
fn depth_and_size_are_bounded_even_through_names() {
    let chain = |fact: &str, links: usize| -> Vec<String> {
        (0..links).map(|at| format!("({} :name n{})\n", fact.replace('#', &format!("n{at}")), at + 1)).collect()
    };
    assert_eq!(error(&format!("\n{}", "(not ".repeat(300))), "file:2: lists are nested more than 256 deep");
    assert!(read(&chain("(not #)", 256).concat(), None).is_ok());
    assert_eq!(error(&chain("(not #)", 257).concat()), "file:257: named expressions are nested more than 256 deep");
    let top_down: String = chain("(not #)", 10_000).into_iter().rev().collect();
    assert_eq!(error(&top_down), "file:1: named expressions are nested more than 256 deep");
    assert!(error(&chain("(and # #)", 100).concat()).contains("expand to more than"));
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn what_is_written_reads_back_and_matches_alike(facts in any_facts(5)) {
        let case = Case::new(&facts, &crate::vocabulary()).named("a name");
        let text = write_cases([&case]);
        let again = read(&text, None).unwrap().remove(0);
        prop_assert_eq!(&write_cases([&again]), &text);
        let hypotheses = |case| Matcher::new().compare(case, case).match_hypotheses;
        prop_assert_eq!(hypotheses(&again), hypotheses(&case));
    }
}
