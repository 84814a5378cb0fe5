//! N-Triples, N-Quads and Turtle.

use listener::{Engine, Settings};

use crate::{holds, import, load, values};

const TURTLE: &str = r#"@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix : <http://example.org/beasts#> .
:Grue rdfs:subClassOf :Monster ;
    rdfs:label "grue"@en-GB, "grouille"@fr ;
    rdfs:comment """Lurks
in the dark""" .
:snag a :Grue ; :legs 4 ; :lair [ :depth 2.5 ] .
<http://example.org/birds/Grue> a :Bird ."#;

#[test]
fn turtle_joins_the_taxonomy() {
    let (known, report) = load("beasts.ttl", TURTLE);
    assert_eq!((report.forms, report.facts), (9, 9));
    for fact in ["(genls Grue Monster)", "(isa snag Grue)", "(legs snag 4)", "(rdfs:label Grue \"grouille\" fr)"] {
        assert!(holds(&known, fact), "{fact}");
    }
    assert_eq!(values(&known, "(denotes ? Grue)"), ["\"grue\""]);
    assert_eq!(values(&known, "(lair snag ?)"), values(&known, "(depth ? 2.5)"));
    assert_eq!(values(&known, "(isa ? Bird)"), ["http://example.org/birds/Grue"]);
    assert_eq!(report.warnings.iter().map(|warning| warning.line).collect::<Vec<_>>(), [8]);
}

#[test]
fn blank_nodes_are_named_the_same_each_time_and_differently_in_each_file() {
    let lair = |text: &str| values(&load("beasts.ttl", text).0, "(lair snag ?)");
    assert_eq!(lair(TURTLE), lair(TURTLE));
    assert_ne!(lair(TURTLE), lair(&TURTLE.replace("2.5", "3.5")));
}

#[test]
fn a_graph_is_a_microtheory() {
    let text = "<http://e.org/a> <http://e.org/p> <http://e.org/b> <http://e.org/SecretMt> .\n\
                <http://e.org/a> <http://e.org/p> <http://e.org/c> .";
    let pack = import("maps/old-world.nq", text).0.unwrap();
    assert_eq!(pack.microtheories(), ["SecretMt", "OldWorldMt"]);
    let engine = Engine::open(&Settings::new().knowledge(pack).microtheory_for("spy", "SecretMt")).unwrap();
    assert_eq!(values(&engine.knowledge("spy"), "(p a ?)"), ["b", "c"]);
    assert_eq!(values(&engine.knowledge("cook"), "(p a ?)"), ["c"]);
}

#[test]
fn faults_have_their_lines() {
    let sound = "<http://e.org/a> <http://e.org/p> \"b\" .\n";
    let (pack, report) = import("bad.nt", &format!("{sound}<http://e.org/a> oops .\n{sound}<http://e.org/a b> <"));
    assert!(pack.is_none());
    assert_eq!(report.errors.iter().map(|error| error.line).collect::<Vec<_>>(), [2, 4]);
    assert_eq!(import("bad.ttl", "@prefix : <http://e.org/> .\n:a :p no:b .\n").1.errors[0].line, 2);
}

#[test]
fn a_literal_may_hold_control_characters() {
    for name in ["a.nt", "a.ttl"] {
        let (known, _) = load(name, "<http://a/Ann> <http://a/motto> \"a\0\u{1}\u{1b}b\" .\n");
        assert_eq!(values(&known, "(motto Ann ?)"), ["\"a\0\u{1}\u{1b}b\""]);
    }
}
