//! KRF, CycL, SUO-KIF and ConceptNet, sound and broken.

use listener::knowledge::Pack;
use listener::logic::Source;
use proptest::prelude::*;

use crate::{holds, import, load, messages, seeded, values};

#[test]
fn lisp_syntax_is_read_whole() {
    let text =
        "#| a #| nested |# (isa Not Here) |#\n(#$isa |Old Tom| #$Wizard) ; a note\n(comment Wizard \"two\n(lines)\")";
    let (known, report) = load("lore.meld", text);
    assert_eq!((report.forms, report.facts), (2, 2));
    assert_eq!(values(&known, "(isa ? Wizard)"), ["|Old Tom|"]);
    assert_eq!(values(&known, "(comment Wizard ?)"), ["\"two\n(lines)\""]);
}

#[test]
fn foreign_vocabulary_is_kept_and_translated() {
    let text = r#"(subclass FrostWyrm Dragon) (INSTANCE Glaur FrostWyrm) (ISA OldTom Wizard) (disjoint Dragon Wizard)
        (termFormat EnglishLanguage Dragon "Drake") (termFormat FrenchLanguage Dragon "dragon")
        (names "Glaur the Cold" Glaur) (and (located Glaur Northmark) (isa Spell Collection))"#;
    let (known, report) = load("beasts.kif", text);
    assert_eq!((report.forms, report.facts, report.kept), (8, 9, 0));
    for fact in [
        "(subclass FrostWyrm Dragon)",
        "(genls FrostWyrm Dragon)",
        "(isa Glaur FrostWyrm)",
        "(disjointWith Dragon Wizard)",
        "(locatedIn Glaur Northmark)",
        "(denotes \"frost wyrm\" FrostWyrm)",
        "(denotes \"spell\" Spell)",
        "(nameString OldTom \"old tom\")",
    ] {
        assert!(holds(&known, fact), "{fact}");
    }
    assert_eq!(values(&known, "(denotes ? Dragon)"), ["\"drake\""]);
    assert_eq!(values(&known, "(nameString Glaur ?)"), ["\"Glaur the Cold\""]);
}

#[test]
fn implications_become_horn_rules() {
    let text = "(=> (and (instance ?X Dragon) (hoards ?X ?Y)) (and (rich ?X) (guarded ?Y)))
        (forall (?X) (<=> (old ?X) (aged ?X)))
        (<== (idle ?x) (lookupOnly (isa ?x Guard)) (NOT (busy ?x)))";
    let (known, report) = load("rules.kif", text);
    assert_eq!((report.forms, report.rules, report.kept), (3, 5, 0));
    assert_eq!(values(&known, "(<== rich ?)"), ["(<== (rich ?X) (isa ?X Dragon) (hoards ?X ?Y))"]);
    assert_eq!(values(&known, "(<== aged ?)"), ["(<== (aged ?X) (old ?X))"]);
    assert_eq!(values(&known, "(<== idle ?)"), ["(<== (idle ?x) (isa ?x Guard) (not (busy ?x)))"]);
}

#[test]
fn what_inference_cannot_use_is_kept_and_reported() {
    for (form, why) in [
        ("(=> (p @ROW) (q @ROW))", "a row variable"),
        ("(=> (?R a) (q ?R))", "a variable or a compound as predicate"),
        ("(=> (p ?X) (exists (?Y) (q ?X ?Y)))", "an existential claim"),
        ("(=> (and (p ?X) (not (q ?X))) (r ?X))", "classical negation"),
        ("(or (p a) (q a))", "a disjunction"),
        ("(=> (p ?X) (=> (q ?X) (r ?X)))", "a nested implication, quantifier or context"),
        ("(=> (p ?X) (and (q ?X) (q ?Y)))", "a variable that no condition binds"),
        ("(=> (p ?X) (p (NextFn ?X)))", "a conclusion that builds new terms"),
        ("(=> (p ?X ?Y) (equal ?X ?Y))", "a conclusion that is an equation or a comparison"),
        ("(=> (and (subclass ?X ?Y) (instance ?Z ?X)) (instance ?Z ?Y))", "an implication that ranges over kinds"),
        ("(<== (p ?x) (evaluate ?x (PlusFn 1 2)))", "a procedure of another reasoner"),
    ] {
        let (known, report) = load("hard.kif", &format!("(p a)\n{form}"));
        assert_eq!((report.forms, report.facts, report.rules, report.kept), (2, 1, 0, 1), "{form}");
        assert_eq!(messages(&report.warnings), [format!("hard.kif:2: kept but not reasoned with, for {why}")]);
        assert_eq!(values(&known, "(keptForm ? ?)"), [format!("\"{why}\" \"{form}\"")]);
    }
}

#[test]
fn a_cycle_of_kinds_is_a_warning() {
    let (_, report) = load("loop.krf", "(genls A B)\n(genls B C)\n(subclass C A)\n(genls C D)");
    assert_eq!(messages(&report.warnings), ["loop.krf:3: a cycle in `genls` makes these kinds the same: A, B, C"]);
}

#[test]
fn every_fault_has_its_line_and_nothing_is_imported() {
    let text =
        "(isa a B)\n(isa a)\n(p a))\nstray words\n(nameString a b)\n(in-microtheory)\n(p (a)\n  (b)\n(p c)\n(<== p)";
    let (pack, report) = import("bad.krf", text);
    assert!(pack.is_none());
    let expected = [
        "bad.krf:2: `isa` takes 2 arguments, not 1",
        "bad.krf:3: this `)` has no `(`",
        "bad.krf:5: argument 2 of `nameString` must be a string, not `b`",
        "bad.krf:6: expected (in-microtheory NAME), found `(in-microtheory)`",
        "bad.krf:7: this `(` has no `)`",
        "bad.krf:10: expected (<== (PREDICATE ...) CONDITION ...), found `(<== p)`",
    ];
    assert_eq!(messages(&report.errors), expected);
    assert_eq!(
        messages(&import("prose.krf", "Once upon a time").1.errors),
        ["prose.krf:1: expected a form such as (isa Rex Dog), found `Once`"]
    );
    assert_eq!(import("prose.krf", &"word\n".repeat(5000)).1.errors.len(), 101);
    assert!(import("lore.gz", "\u{1f}\u{8b}\0").1.errors[0].message.contains("not a text file"));
    assert_eq!(messages(&import("empty.krf", "; nothing").1.warnings), ["empty.krf:1: this file holds no forms"]);
}

#[test]
fn conceptnet_joins_the_taxonomy() {
    let row = |relation, start, end| format!("/a/[]\t/r/{relation}\t{start}\t{end}\t{{\"weight\": 1.0}}\n");
    let text = row("IsA", "/c/en/frost_wyrm/n/wn/animal", "/c/en/dragon") + &row("UsedFor", "/c/fr/épée", "/c/en/war");
    let (known, report) = load("assertions", &text);
    assert_eq!((report.forms, report.facts, report.warnings.len()), (2, 2, 1));
    assert_eq!(values(&known, "(denotes \"frost wyrm\" ?)"), ["/c/en/frost_wyrm"]);
    assert!(
        holds(&known, "(genls /c/en/frost_wyrm /c/en/dragon)") && holds(&known, "(/r/UsedFor /c/fr/épée /c/en/war)")
    );
    let errors = import("assertions.csv", &(text + "\n/a/[]\t/r/IsA\t/c/en/dog\n")).1.errors;
    assert_eq!(errors.iter().map(|error| error.line).collect::<Vec<_>>(), [4]);
}

#[test]
fn a_file_compiles_alike_however_it_was_saved() {
    let text = "(in-microtheory CafeMt)\n(nameString Leon \"Léon\")\n";
    let compile = |name, bytes: Vec<u8>| Pack::compile(&Source::decode(name, &bytes)).unwrap().as_bytes().to_vec();
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let clean = compile("cafe.krf", text.into());
    assert_eq!(compile("CAFE.KRF", windows.encode_utf16().flat_map(u16::to_le_bytes).collect()), clean);
    assert_eq!(compile("cafe.txt", windows.into()), clean);
    assert_eq!(compile("cafe", text.chars().map(|c| c as u8).collect()), clean);
    assert_eq!(compile("cafe.krf", text.replace("in-micro", "IN-MICRO").replace("nameS", "NAMES").into()), clean);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_text_gives_a_pack_or_an_error_on_one_of_its_lines(
        text in r#"(\(|\)|\(|\)|\n|\t| |"|\||é|\?x|@r|isa |=> |<== |and |ist |denotes |/r/|/c/en/|<a:b>|\.|_:b){0,30}"#,
        name in r"x\.(krf|nt|ttl|csv)",
    ) {
        let (pack, report) = import(&name, &text);
        prop_assert_eq!(pack.is_some(), report.errors.is_empty());
        let lines = 1..=text.split('\n').count();
        prop_assert!(report.errors.iter().all(|error| lines.contains(&(error.line as usize))), "{:?}", report.errors);
    }
}

#[test]
fn reader_conditionals_choose_their_forms() {
    let (known, report) = load("a.krf", "#-:rc4\n(likes Ann tea)\n#+:rc4\n(likes Ann rum)\n(likes Bob #+:rc4 rum ale)");
    assert_eq!([values(&known, "(likes Ann ?)"), values(&known, "(likes Bob ?)")], [["tea"], ["ale"]]);
    assert_eq!(
        messages(&report.warnings),
        ["a.krf:3: left out by a reader conditional, since no feature is taken to be present (and 1 more like it)"]
    );
}

#[test]
fn cycs_wrapper_gives_up_its_assertion() {
    let wrapped = "(:DIRECTION :FORWARD :MICROTHEORY FarmMt :CREATOR NIL :KIF (isa Rex Dog))
        (:direction :backward :kif (implies (isa ?x Dog) (barks ?x)))
        (:TRUTH :FALSE :MICROTHEORY NIL :KIF (isa Tom Dog))";
    let plain = "(ist FarmMt (isa Rex Dog))\n(implies (isa ?x Dog) (barks ?x))\n(not (isa Tom Dog))";
    assert_eq!(crate::pack(wrapped).as_bytes(), crate::pack(plain).as_bytes());
    assert_eq!(values(&load("a.krf", wrapped).0, "(isa ? Dog)"), ["Rex"]);
}

#[test]
fn a_string_may_hold_nul_but_utf_16_needs_its_mark() {
    assert_eq!(values(&load("a.krf", "(motto Ann \"a\0b\")").0, "(motto Ann ?)"), ["\"a\0b\""]);
    for (name, text) in
        [("a.krf", "(isa Rex Dog)\n"), ("a.nt", "<a:b> <a:c> <a:d> .\n"), ("a.csv", "/a/\t/r/IsA\t/c/a\t/c/b")]
    {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let source = Source::decode(name, &Vec::from_iter(text.encode_utf16().flat_map(to_bytes)));
            let error = Pack::compile(&source).map(drop).unwrap_err();
            assert!(
                error.message.contains("UTF-16 with no byte-order mark") || error.message.contains("`rdf` feature")
            );
        }
    }
}
