//! MAC/FAC.

use listener::analogy::{CacheError, Case, Hierarchy, Library, Matcher, Retrieval, Selection, Weighting};
use proptest::prelude::*;

use crate::random::{any_facts, config};
use crate::{case, facts, vocabulary};

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn a_stored_case_matches_as_the_original_does(base in any_facts(6), probe in any_facts(6)) {
        let (base, probe) = (Case::new(&base, &vocabulary()), Case::new(&probe, &vocabulary()));
        let mut library = Library::new();
        let id = library.insert(&base);
        let mappings = |base: &Case| format!("{:?}", Matcher::new().compare(base, &probe));
        prop_assert_eq!(mappings(&library.get(id).unwrap()), mappings(&base));
    }
}

fn library(cases: &[(&str, &str)]) -> Library {
    let mut library = Library::new();
    for &(name, text) in cases {
        library.insert(&case(text).named(name));
    }
    library
}

fn recalled(library: &Library, probe: &str, retrieval: Retrieval, matcher: &Matcher) -> String {
    let remindings = library.retrieve(&case(probe), &retrieval, matcher);
    remindings.iter().map(|reminding| reminding.case.name()).collect::<Vec<_>>().join(" ")
}

fn plainly(library: &Library, probe: &str) -> String {
    recalled(library, probe, Retrieval::default(), &Matcher::new())
}

#[test]
fn mac_calls_by_content_and_fac_chooses_by_structure() {
    let library = library(&[
        ("same", "(cause (hits a b) (cries b))"),
        ("scrambled", "(cause (cries a) (hits a b))"),
        ("buried", "(cause (hits a b) (cries b)) (red a) (big a) (old b)"),
    ]);
    let probe = "(cause (hits x y) (cries y))";
    assert_eq!(plainly(&library, probe), "same");
    let mut retrieval = Retrieval::default();
    retrieval.fac = Selection::new(3, 1.0);
    assert_eq!(recalled(&library, probe, retrieval, &Matcher::new()), "same scrambled");
    retrieval.mac = Selection::new(3, 0.5);
    assert_eq!(recalled(&library, probe, retrieval, &Matcher::new()), "same buried scrambled");
}

#[test]
fn at_most_three_pass_and_the_newest_come_first() {
    let large: String = (0..200).map(|at| format!("(p{at} e{at})")).collect();
    // The large cases are matched on several threads.
    for text in ["(red a)", &large] {
        assert_eq!(plainly(&library(&["1", "2", "3", "4"].map(|name| (name, text))), text), "4 3 2");
    }
}

#[test]
fn rarity_nearness_and_ubiquity_change_what_is_called() {
    let library =
        library(&[("rare", "(juggles a) (old a)"), ("x", "(walks a)"), ("y", "(walks a)"), ("z", "(is a b)")]);
    let mut by_rarity = Retrieval::default();
    (by_rarity.weighting, by_rarity.mac.limit) = (Weighting::Rarity, 1);
    assert_eq!(plainly(&library, "(juggles p) (walks p)"), "y x");
    assert_eq!(recalled(&library, "(juggles p) (walks p)", by_rarity, &Matcher::new()), "rare");
    assert_eq!(plainly(&library, "(is p q) (strolls p)"), "");
    let hierarchy = Hierarchy::from_facts(&facts("(genlPreds strolls walks)"));
    assert_eq!(
        recalled(&library, "(strolls p)", Retrieval::default(), &Matcher::new().with_taxonomy(&hierarchy)),
        "y x"
    );
}

#[test]
fn removal_needs_no_rebuild() {
    for others in [0, 2000] {
        let mut library = library(&vec![("other", "(red a)"); others]);
        let [old, new] = ["old", "new"].map(|name| library.insert(&case("(hits a b) (red a)").named(name)));
        assert_eq!(library.remove(new).unwrap().name(), "new");
        assert_eq!((plainly(&library, "(hits x y)").as_str(), library.len()), ("old", others + 1));
        assert!(library.remove(new).is_none() && library.remove(old).is_some());
        assert_eq!(plainly(&library, "(hits x y)"), "");
    }
}

#[test]
fn a_cache_restores_the_library_or_says_why_not() {
    let text = r#"(says a "hi" 1 2.5 ?x ())"#;
    let cache = library(&[("atoms", text)]).to_cache(b"stamp");
    let restored = Library::from_cache(&cache, b"stamp").unwrap();
    let remindings = restored.retrieve(&case(text), &Retrieval::default(), &Matcher::new());
    assert_eq!(format!("{:?}", remindings[0].case), format!("Case \"atoms\" [{text}]"));

    assert_eq!(Library::from_cache(&cache, b"other").err(), Some(CacheError::Stale));
    assert_eq!(Library::from_cache(b"(a b)", b"stamp").err(), Some(CacheError::Foreign));
    for at in 0..cache.len() {
        let mut altered = cache.clone();
        altered[at] ^= 1;
        assert!(
            Library::from_cache(&altered, b"stamp").is_err() && Library::from_cache(&cache[..at], b"stamp").is_err()
        );
    }
}
