//! The first line names a game, and each other line is a request. A response is one line of JSON that echoes the `id`,
//! and a refused request changes nothing.
#![no_main]

use libfuzzer_sys::Corpus;
use listener_fuzz::{assert_reloads, engine_for};
use serde_json::Value;

libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], length: usize, most: usize, seed: u32| {
    listener_fuzz::mutate(buffer, length, most, seed)
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| -> Corpus {
    let Some((engine, requests)) = engine_for(input) else { return Corpus::Reject };
    let mut before = engine.save().unwrap();
    for request in requests.split(|&byte| byte == b'\n') {
        let line = engine.respond(request);
        let response: Value = serde_json::from_str(&line).unwrap();
        assert!(response.is_object() && !line.contains('\n'), "{line}");
        if let Ok(request) = serde_json::from_slice::<Value>(request) {
            assert_eq!(response.get("id"), request.get("id"));
        }
        let after = engine.save().unwrap();
        if let Some(error) = response.get("error") {
            assert!(error["code"] != "storage" && error["code"] != "internal", "{line}");
            assert_eq!(after, before, "{line}");
        }
        before = after;
    }
    assert_reloads(engine);
    Corpus::Keep
});
