//! A pack, whose checksum is made right, or text to compile into one. Its facts are looked up and reasoned with.
#![no_main]

use std::collections::BTreeSet;
use std::sync::Mutex;

use listener::knowledge::{Context, Pack};
use listener::logic::{Source, Term};
use listener::{Engine, Settings};
use listener_fuzz::{PLAYER, unless_refused};

/// Where a pack's checksum lies. It covers all that follows.
const CHECKSUM: std::ops::Range<usize> = 12..16;
const INDEXED: [&str; 5] = ["isa", "genls", "denotes", "nameString", "<=="];
/// An engine costs as much as hundreds of look-ups, so only one pack in this many is given to one.
const REASONED: u32 = 32;

fn read(input: &[u8]) -> Option<Pack> {
    if !input.starts_with(b"LISTPACK") {
        let pack = Pack::compile(&Source::decode("input", input)).ok()?;
        let opened = Pack::open("input", pack.as_bytes().to_vec()).unwrap();
        assert_eq!(opened.microtheories(), pack.microtheories());
        return Some(opened);
    }
    let mut bytes = input.to_vec();
    if let Some(body) = input.get(CHECKSUM.end..) {
        bytes[CHECKSUM].copy_from_slice(&crc32fast::hash(body).to_le_bytes());
    }
    Pack::open("input", bytes).ok()
}

/// Whether the built-in base has facts of a predicate. To list those for every input would leave no time for the pack.
fn is_built_in(predicate: &str) -> bool {
    static FOUND: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let mut found = FOUND.lock().unwrap();
    found.contains(predicate)
        || (!Context::builtin().facts(predicate, &[None, None]).is_empty() && found.insert(predicate.into()))
}

/// The facts whose predicates are among the words of the input.
fn facts(context: &Context, input: &[u8]) -> Vec<Term> {
    let text = String::from_utf8_lossy(input);
    let words: BTreeSet<&str> = text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() > 2).collect();
    let mut facts = Vec::new();
    for (word, arity) in words.into_iter().flat_map(|word| (1..=3).map(move |arity| (word, arity))) {
        if arity != 2 || !is_built_in(word) {
            let rows = context.facts(word, &vec![None; arity]);
            assert!(rows.iter().all(|row| row.len() == arity));
            facts.extend(rows.into_iter().map(|row| Term::apply(word, row)));
        }
    }
    facts
}

fn reason(pack: Pack, facts: &[Term]) {
    let engine = Engine::open(&Settings::new().knowledge(pack)).unwrap();
    for fact in facts.iter().take(3) {
        let subject = &fact.arguments()[0];
        unless_refused(engine.say("wub", PLAYER, &format!("I saw a {subject}. Is {subject} an animal?")));
        unless_refused(engine.ask("wub", PLAYER, &format!("(and {fact} (isa {subject} ?kind))")));
    }
}

libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], length: usize, most: usize, seed: u32| {
    listener_fuzz::mutate(buffer, length, most, seed)
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some(pack) = read(input) else { return };
    let context = Context::with_packs(std::slice::from_ref(&pack));
    let (facts, monster) = (facts(&context, input), Term::symbol("monster.n.01"));
    for term in facts.iter().flat_map(Term::arguments).take(16).chain([&monster]) {
        context.is_kind_of(term, &monster);
        for predicate in INDEXED {
            assert!(context.facts(predicate, &[Some(term), None]).iter().all(|fact| fact[0] == *term));
        }
    }
    if crc32fast::hash(input).is_multiple_of(REASONED) {
        reason(pack, &facts);
    }
});
