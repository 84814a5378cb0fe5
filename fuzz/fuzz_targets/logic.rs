//! S-expressions, in any encoding. What is read prints as text that reads the same.
#![no_main]

use listener::logic::{Source, Term};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let source = Source::decode("input", input);
    match source.terms() {
        Ok(terms) => {
            assert_eq!(source.text().parse::<Term>().is_ok(), terms.len() == 1);
            for term in terms {
                assert_eq!(term.to_string().parse(), Ok(term));
            }
        }
        Err(error) => assert!((1..=source.text().split('\n').count()).contains(&(error.line as usize)), "{error}"),
    }
});
