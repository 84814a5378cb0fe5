//! The WAV reader, which is private to the library, on files made here.

#[path = "../../src/models/local/wav.rs"]
mod reader;

use std::f64::consts::TAU;

use proptest::prelude::*;
use reader::{RATE, read};

/// With a chunk of odd length before the samples. Past two channels the header is the extensible one.
fn file(encoding: u16, rate: u32, channels: u16, width: u16, data: &[u8]) -> Vec<u8> {
    let halves = |number: u32| [number as u16, (number >> 16) as u16];
    let (tag, frame) = if channels > 2 { (0xFFFE, channels * width) } else { (encoding, channels * width) };
    let mut format = [[tag, channels], halves(rate), halves(rate * u32::from(frame)), [frame, 8 * width]].concat();
    format.extend([22, 8 * width, 0, 0, encoding, 0, 0, 0, 0, 0, 0, 0].iter().filter(|_| channels > 2));
    let format: Vec<u8> = format.into_iter().flat_map(u16::to_le_bytes).collect();
    let chunk = |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    let chunks = [&b"WAVE"[..], &chunk(b"fmt ", &format), &chunk(b"LIST", b"odd"), b"\0", &chunk(b"data", data)];
    chunk(b"RIFF", &chunks.concat())
}

fn tone(pitch: f64, rate: usize, at: usize) -> f64 {
    0.5 * (TAU * pitch * at as f64 / rate as f64).sin()
}

/// A twentieth of a second.
fn recording(pitch: f64, encoding: u16, rate: usize, channels: usize, width: usize) -> Vec<u8> {
    let bytes = |sample: f64| match (encoding, width) {
        (1, 1) => vec![(128.0 + 128.0 * sample).round() as u8],
        (1, _) => ((sample * 2f64.powi(31)) as i32).to_le_bytes()[4 - width..].to_vec(),
        (_, 4) => (sample as f32).to_le_bytes().to_vec(),
        _ => sample.to_le_bytes().to_vec(),
    };
    let data: Vec<u8> = (0..rate / 20).flat_map(|at| bytes(tone(pitch, rate, at)).repeat(channels)).collect();
    file(encoding, rate as u32, channels as u16, width as u16, &data)
}

#[test]
fn a_tone_is_the_same_at_any_rate_in_any_format() {
    for rate in [8_000, 11_025, 16_000, 22_050, 44_100, 48_000, 96_000] {
        for (encoding, width, channels) in [(1, 1, 1), (1, 2, 2), (1, 3, 6), (1, 4, 1), (3, 4, 4), (3, 8, 2)] {
            let samples = read(&recording(1_000.0, encoding, rate, channels, width)).unwrap();
            assert!(samples.len().abs_diff(RATE / 20) <= 1);
            let error =
                (50..750).map(|at| (f64::from(samples[at]) - tone(1_000.0, RATE, at)).abs()).fold(0.0, f64::max);
            assert!(error < 0.01, "{error} at {rate} in {width} bytes");
        }
    }
}

#[test]
fn a_tone_too_high_for_the_new_rate_does_not_fold_down() {
    let samples = read(&recording(11_000.0, 1, 44_100, 1, 2)).unwrap();
    assert!(samples[50..750].iter().all(|sample| sample.abs() < 0.005));
}

#[test]
fn the_telephone_s_encodings_span_their_ranges() {
    let values = |encoding, data| read(&file(encoding, 16_000, 1, 1, data)).unwrap().into_iter().map(|it| it * 32768.0);
    assert!(values(6, &[0xD5, 0x55, 0xC5, 0xAA, 0x2A]).eq([8.0, -8.0, 264.0, 32256.0, -32256.0]));
    assert!(values(7, &[0xFF, 0xFE, 0x7E, 0x80, 0x00]).eq([0.0, 8.0, -8.0, 32124.0, -32124.0]));
}

#[test]
fn a_bad_file_says_what_is_wrong() {
    for (wav, cause) in [
        (Vec::new(), "not a WAV file"),
        (b"ID3 and then an MP3".to_vec(), "not a WAV file"),
        (file(1, 16_000, 1, 2, &[])[..30].to_vec(), "cut short"),
        (file(1, 16_000, 0, 2, &[0; 8]), "damaged"),
        (file(3, 16_000, 1, 4, &f32::NAN.to_le_bytes()), "damaged"),
        (file(17, 16_000, 1, 256, &[0; 256]), "compressed"),
        (file(1, 0, 1, 2, &[0; 8]), "has 0 samples a second"),
        (file(1, 8_000, 1, 1, &vec![0; 240_001]), "lasts 31 seconds, and the limit is 30"),
    ] {
        assert!(read(&wav).unwrap_err().contains(cause), "{cause}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_spoiled_file_is_read_or_refused(changes in prop::collection::vec((0..120usize, any::<u8>()), 1..4)) {
        let mut wav = recording(1_000.0, 3, 8_000, 3, 4);
        changes.into_iter().for_each(|(at, byte)| wav[at] = byte);
        prop_assert!(read(&wav[..400]).unwrap_or_default().iter().all(|sample| sample.abs() < 2.0));
    }
}
