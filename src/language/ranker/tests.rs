use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::network::{MAX_COST, MAX_TOKENS};
use super::*;

fn rank_text(text: &str) -> Ranking {
    let lower = text.to_lowercase();
    let words = lower.split(' ').zip(text.split(' ')).map(|(text, typed)| Word { text, capitalised: text != typed });
    rank(&words.collect::<Vec<_>>())
}

/// Checks that each `dependent relation head`, or `dependent root`, is more likely than not.
#[track_caller]
fn check(text: &str, expected: &str) {
    let ranking = rank_text(text);
    let find = |word| text.split(' ').position(|token| token == word).unwrap();
    for claim in expected.split(", ") {
        let cost = match claim.split(' ').collect::<Vec<_>>()[..] {
            [word, relation, head] => ranking.attach(find(word), find(head), Relation::from_name(relation).unwrap()),
            [word, "root"] => ranking.root(find(word)),
            _ => panic!("bad claim: {claim}"),
        };
        assert!(cost < 2f32.ln(), "{text}: `{claim}` costs {cost}");
    }
}

#[test]
fn words_that_are_mostly_nouns_can_be_verbs() {
    check("Bill Gates authors software .", "Bill modifier Gates, Gates subject authors, software object authors");
    check("Helga guards caravans", "Helga subject guards, caravans object guards");
    check("Ivo brews potions", "Ivo subject brews, potions object brews");
    check("Wolves fear fire .", "Wolves subject fear, fire object fear");
    check("the guards left", "guards subject left, left root");
}

#[test]
fn invented_words_find_their_places() {
    check("zorblax stole my glimmerstone", "zorblax subject stole, glimmerstone object stole");
    assert!(rank_text("I met Zorblax").tag(2, Tag::from_name("name").unwrap()) < 0.1);
}

#[test]
fn chat_needs_no_capitals_stops_or_subjects() {
    check("i like dogs they are loyal", "like root, are root, dogs object like, they subject are");
    check("went to the market yesterday", "went root, market preposition-object to, yesterday noun-adverb went");
    check("what did you give to her", "you subject give, did auxiliary give, what object give");
    check("give me the key", "me dative give, key object give");
}

#[test]
fn what_is_out_of_range_costs_the_most() {
    assert_eq!(rank(&[]).root(0), MAX_COST);
    let ranking = rank_text(&"dogs bark ".repeat(MAX_TOKENS));
    assert_eq!(ranking.tag(MAX_TOKENS, Tag::Plural), MAX_COST);
    assert_eq!(ranking.attach(0, MAX_TOKENS, Relation::Subject), MAX_COST);
    assert_eq!(ranking.attach(0, 1, Relation::Root), MAX_COST);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn costs_are_probabilities_for_any_tokens(tokens in prop::collection::vec(("\\PC{0,8}|[a-z]{1,4}", any::<bool>()), 1..12)) {
        let words: Vec<_> = tokens.iter().map(|(text, capitalised)| Word { text, capitalised: *capitalised }).collect();
        let ranking = &rank(&words);
        for token in 0..words.len() {
            let tags: f32 = Tag::ALL.iter().map(|&tag| (-ranking.tag(token, tag)).exp()).sum();
            let to_head = |head| Relation::ALL.iter().map(move |&relation| (-ranking.attach(token, head, relation)).exp());
            let attachments: f32 = (0..words.len()).flat_map(to_head).sum();
            prop_assert!((tags - 1.0).abs() < 1e-3 && (attachments - 1.0).abs() < 1e-3);
        }
    }
}
