//! Reads a WAV file into the one channel, at the one rate, that Whisper hears.

use std::f32::consts::PI;

pub(super) const RATE: usize = 16_000;
/// The most seconds of sound.
pub(super) const LONGEST: usize = 30;
const RATES: std::ops::RangeInclusive<usize> = 4_000..=384_000;
/// How many zero crossings each side of the resampling filter has, and the share of the band that it keeps.
const CROSSINGS: f32 = 12.0;
const BAND: f32 = 0.95;

const PCM: u16 = 1;
const FLOAT: u16 = 3;
const A_LAW: u16 = 6;
const MU_LAW: u16 = 7;
const EXTENSIBLE: u16 = 0xFFFE;

/// Samples from -1 to 1, at [`RATE`]. The error is a whole message.
pub(super) fn read(wav: &[u8]) -> Result<Vec<f32>, String> {
    if !matches!(wav.get(..4), Some(b"RIFF" | b"RF64")) || wav.get(8..12) != Some(b"WAVE") {
        return Err("the audio is not a WAV file".into());
    }
    let damaged = || "the WAV file is cut short or damaged".to_owned();
    let format = chunk(wav, b"fmt ").filter(|format| format.len() >= 16).ok_or_else(damaged)?;
    let data = chunk(wav, b"data").ok_or_else(damaged)?;
    let word = |at: usize| format.get(at..at + 2).map_or(0, |bytes| u16::from_le_bytes([bytes[0], bytes[1]]));
    let encoding = if word(0) == EXTENSIBLE { word(24) } else { word(0) };
    let (channels, frame) = (usize::from(word(2)), usize::from(word(12)));
    let rate = usize::from(word(4)) | usize::from(word(6)) << 16;
    let width = frame.checked_div(channels).filter(|&width| width > 0 && width * channels == frame);
    let width = width.ok_or_else(damaged)?;
    let sample = decoder(encoding, width).ok_or("the WAV file is compressed; save it as PCM or floating point")?;
    if !RATES.contains(&rate) {
        return Err(format!("the WAV file has {rate} samples a second, and must have from 4000 to 384000"));
    }
    if data.len() / frame > LONGEST * rate {
        let seconds = (data.len() / frame).div_ceil(rate);
        return Err(format!("the audio lasts {seconds} seconds, and the limit is {LONGEST}"));
    }
    let mix = |frame: &[u8]| frame.chunks_exact(width).map(sample).sum::<f32>() / channels as f32;
    let samples: Vec<f32> = data.chunks_exact(frame).map(mix).collect();
    if !samples.iter().all(|sample| sample.is_finite()) {
        return Err(damaged());
    }
    // Floating point may go past full scale.
    let peak = samples.iter().fold(1.0, |peak, sample| sample.abs().max(peak));
    Ok(resample(samples.iter().map(|sample| sample / peak).collect(), rate))
}

/// A chunk may claim more than there is, since a program that writes to a pipe cannot go back to put its length in.
fn chunk<'a>(wav: &'a [u8], wanted: &[u8; 4]) -> Option<&'a [u8]> {
    let mut rest = wav.get(12..)?;
    loop {
        let (name, after) = rest.split_first_chunk::<4>()?;
        let (length, body) = after.split_first_chunk::<4>()?;
        let length = (u32::from_le_bytes(*length) as usize).min(body.len());
        if name == wanted {
            return Some(&body[..length]);
        }
        rest = body.get(length + length % 2..)?;
    }
}

fn decoder(encoding: u16, width: usize) -> Option<fn(&[u8]) -> f32> {
    Some(match (encoding, width) {
        (PCM, 1) => |bytes| (f32::from(bytes[0]) - 128.0) / 128.0,
        (PCM, 2..=4) => |bytes| i32::from_le_bytes(widened(bytes)) as f32 / -(i32::MIN as f32),
        (FLOAT, 4) => |bytes| f32::from_le_bytes(widened(bytes)),
        (FLOAT, 8) => |bytes| f64::from_le_bytes(widened(bytes)) as f32,
        // The telephone's two encodings, from ITU-T G.711: a sign, three bits of exponent and four of mantissa.
        (A_LAW, 1) => |bytes| {
            let byte = i32::from(bytes[0] ^ 0x55);
            let (exponent, mantissa) = (byte >> 4 & 7, (byte & 15) << 4 | 8);
            let size = if exponent == 0 { mantissa } else { (mantissa | 256) << (exponent - 1) };
            (if byte < 128 { -size } else { size }) as f32 / 32768.0
        },
        (MU_LAW, 1) => |bytes| {
            let byte = i32::from(!bytes[0]);
            let size = ((((byte & 15) << 3) + 132) << (byte >> 4 & 7)) - 132;
            (if byte < 128 { size } else { -size }) as f32 / 32768.0
        },
        _ => return None,
    })
}

/// Little-endian bytes, as the most significant of a wider number.
fn widened<const N: usize>(bytes: &[u8]) -> [u8; N] {
    let mut wide = [0; N];
    wide[N - bytes.len()..].copy_from_slice(bytes);
    wide
}

/// By a sinc filter in a Hann window, which also keeps what is too high for the new rate from folding down.
fn resample(samples: Vec<f32>, rate: usize) -> Vec<f32> {
    if rate == RATE {
        return samples;
    }
    let cutoff = BAND * (RATE as f32 / rate as f32).min(1.0);
    let reach = (CROSSINGS / cutoff) as usize;
    let weight = |distance: f32| {
        let angle = PI * cutoff * distance;
        let sinc = if angle == 0.0 { 1.0 } else { angle.sin() / angle };
        cutoff * sinc * (0.5 + 0.5 * (angle / CROSSINGS).clamp(-PI, PI).cos())
    };
    let sample = |at: u64| {
        let time = at * rate as u64;
        let (whole, part) = ((time / RATE as u64) as usize, (time % RATE as u64) as f32 / RATE as f32);
        let near = whole.saturating_sub(reach)..samples.len().min(whole + reach + 2);
        near.map(|other| samples[other] * weight(other as f32 - whole as f32 - part)).sum()
    };
    (0..samples.len() as u64 * RATE as u64 / rate as u64).map(sample).collect()
}
