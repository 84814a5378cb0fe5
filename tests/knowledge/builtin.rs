//! What is known before anything is loaded.

use listener::knowledge::{Context, Statistics};
use listener::logic::Term;

use crate::{holds, pack, values};

#[test]
fn every_source_answers() {
    let known = Context::builtin();
    for fact in [
        "(genls poodle.n.01 dog.n.01)",
        "(genls poodle.n.01 domestic_dog.n.01)",
        "(denotes \"Dog\" dog.n.01)",
        "(opposite rich.a.01 poor.a.02)",
        "(opposite poor.a.02 rich.a.01)",
        "(partOf finger.n.01 hand.n.01)",
        "(madeOf bread.n.01 flour.n.01)",
        "(isa einstein.n.01 physicist.n.01)",
        "(nameString einstein.n.01 \"albert einstein\")",
        "(verbClass \"give\" give-13.1-1)",
        "(subclassOf give-13.1-1 give-13.1)",
        "(stateAfter murder-42.1 (not (alive Patient)))",
        "(pluralForm \"wolf\" \"wolves\")",
        "(firstNameGender \"Mary\" Female)",
        "(valence \"good\" 1.9)",
        "(capitalOf tallinn.geo.01 estonia.geo.01)",
        "(bordersOn latvia.geo.01 estonia.geo.01)",
    ] {
        assert!(holds(&known, fact), "{fact}");
    }
    assert!(!holds(&known, "(genls dog.n.01 poodle.n.01)") && !holds(&known, "(genls poodle.n.01 ? ?)"));
}

#[test]
fn places_are_found_by_name_and_namesakes_go_by_size() {
    let known = Context::builtin();
    assert_eq!(values(&known, "(nameString ? \"TARTU\")"), ["tartu.n.01", "tartu.geo.01"]);
    assert_eq!(values(&known, "(locatedIn tartu.geo.01 ?)"), ["estonia.geo.01"]);
    assert_eq!(values(&known, "(locatedIn estonia.geo.01 ?)"), ["europe.geo.01"]);
    assert_eq!(values(&known, "(locatedIn paris.geo.01 ?)"), ["france.geo.01"]);
    assert_eq!(values(&known, "(nameString sao_paulo.geo.01 ?)"), ["\"São Paulo\""]);
    assert!(holds(&known, "(nameString sao_paulo.geo.01 \"Sao Paulo\")"));
}

#[test]
fn kinds_subsume_at_any_depth() {
    let is_kind_of = |specific, general| Context::builtin().is_kind_of(&Term::symbol(specific), &Term::symbol(general));
    assert!(is_kind_of("poodle.n.01", "animal.n.01") && is_kind_of("car.n.01", "automobile.n.01"));
    assert!(!is_kind_of("animal.n.01", "poodle.n.01") && !is_kind_of("einstein.n.01", "physicist.n.01"));
}

#[test]
fn statistics_count_each_written_fact_once() {
    let builtin = Statistics::new(&[]);
    assert!(builtin.facts > 1_200_000 && builtin.words == 147_306);
    assert_eq!(
        Vec::from_iter(builtin.sources.keys()),
        ["faker", "framenet", "geonames", "specialist", "vader", "verbnet", "wordnet"]
    );

    let more =
        Statistics::new(&[pack("(subclass Grue Monster) (subclass Grue Monster) (<== (p ?x) (q ?x)) (or (a) (b))")]);
    assert_eq!((more.facts - builtin.facts, more.rules, more.kept), (1, 1, 1));
    assert_eq!((more.sources["lore.krf"], more.predicates["genls"]), (1, builtin.predicates["genls"]));
    assert_eq!(
        (more.sources.values().sum::<usize>(), more.predicates.values().sum::<usize>()),
        (more.facts, more.facts)
    );
}
