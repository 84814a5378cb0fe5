//! Case files and vocabularies. The cases are written and read again, and the first is mapped onto the last.
#![no_main]

use std::collections::HashSet;

use listener::analogy::{Case, Matcher, Vocabulary, read_cases, read_vocabulary, write_cases};
use listener::logic::Source;

fn sizes(cases: &[Case]) -> Vec<[usize; 3]> {
    cases.iter().map(|case| [case.roots().len(), case.expressions().count(), case.entities().count()]).collect()
}

fn compare(base: &Case, target: &Case) {
    let comparison = Matcher::new().compare(base, target);
    let Some(mapping) = comparison.best() else { return };
    let (mut bases, mut targets) = (HashSet::new(), HashSet::new());
    assert!(mapping.entities().all(|pair| bases.insert(pair.base.term()) && targets.insert(pair.target.term())));
    assert!(mapping.score().is_finite());
    mapping.inferences().for_each(|inference| drop(inference.form()));
}

libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], length: usize, most: usize, seed: u32| {
    listener_fuzz::mutate(buffer, length, most, seed)
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (source, mut vocabulary) = (Source::decode("input", input), Vocabulary::new());
    if read_vocabulary(&source, &mut vocabulary).is_ok() {
        drop(read_cases(&source, Some(&vocabulary)));
    }
    let Ok(cases) = read_cases(&source, None) else { return };
    let written = write_cases(&cases);
    let again =
        read_cases(&Source::new("written", &written), None).unwrap_or_else(|error| panic!("{error}\n{written}"));
    assert_eq!(sizes(&again), sizes(&cases), "{written}");
    if let (Some(base), Some(target)) = (cases.first(), cases.last()) {
        compare(base, target);
    }
});
