//! What facts hold and conditions work out: JSON values, read as numbers, scores or words.

use std::cmp::Ordering;

use serde_json::Value;

use super::condition::Operator;
use super::stock::stock;

/// A whole number is kept as one, so that it prints with no decimal point.
pub(crate) fn number(value: f64) -> Value {
    if value.fract() == 0.0 && value.abs() < 1e15 { (value as i64).into() } else { value.into() }
}

/// Numbers closer than this are equal, so that a third three times over is 1.
const TOLERANCE: f64 = 1e-9;

/// The short decimal that `value` stands for, if it is one but for the error of working in binary with numbers as
/// large as `scale`.
fn decimal(value: f64, scale: f64) -> Option<f64> {
    const SURE_DIGITS: f64 = 15.0;
    if value.fract() == 0.0 {
        return Some(value);
    }
    let places = (SURE_DIGITS - 1.0 - libm::log10(scale.abs().max(value.abs())).floor()).clamp(0.0, 340.0) as usize;
    Some(format!("{value:.places$}")).filter(|digits| places > 2 && digits.ends_with("00"))?.parse().ok()
}

/// Arithmetic as on paper, where 0.1 + 0.2 is 0.3. A result that is not finite is no value.
pub(super) fn calculate(a: f64, operator: Operator, b: f64) -> Value {
    let settled = |value, scale| decimal(value, scale).unwrap_or(value);
    let larger = a.abs().max(b.abs());
    number(match operator {
        Operator::Add => settled(a + b, larger),
        Operator::Subtract => settled(a - b, larger),
        Operator::Multiply => settled(a * b, 0.0),
        Operator::Divide => settled(a / b, 0.0),
        Operator::Remainder if a.fract() == 0.0 && b.fract() == 0.0 => a % b,
        Operator::Remainder => settled(a - settled(a / b, 0.0).trunc() * b, larger),
    })
}

/// How two numbers compare. Whatever is [`same`] is equal here too.
pub(super) fn order(a: &Value, b: &Value) -> Option<Ordering> {
    let (a, b) = as_number(a).zip(as_number(b))?;
    if (a - b).abs() < TOLERANCE { Some(Ordering::Equal) } else { a.partial_cmp(&b) }
}

/// A decimal in full. One that does not end, such as a third, gets two places, or two digits if it is small.
fn digits(value: f64) -> String {
    let rounded = || {
        let places = (1.0 - libm::log10(value.abs()).floor()).max(2.0) as usize;
        format!("{value:.places$}").parse().unwrap_or(value)
    };
    // Adding zero takes the sign from -0.
    (decimal(value, 0.0).unwrap_or_else(rounded) + 0.0).to_string()
}

/// The truth value that a word such as "yes" or "off" stands for.
pub(super) fn truth(word: &str) -> Option<bool> {
    let is_among = |words: [&str; 3]| words.iter().any(|it| it.eq_ignore_ascii_case(word));
    is_among(["true", "yes", "on"]).then_some(true).or_else(|| is_among(["false", "no", "off"]).then_some(false))
}

/// Nothing counts as 0, and true as 1. Text and lists are no numbers.
pub(crate) fn as_number(value: &Value) -> Option<f64> {
    match value {
        Value::Null => Some(0.0),
        Value::Bool(truth) => Some(f64::from(u8::from(*truth))),
        _ => value.as_f64(),
    }
}

/// A number is its own score. Text and lists score 1 unless they are empty.
pub(crate) fn score(value: &Value) -> f64 {
    let is_full = match value {
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        _ => return as_number(value).unwrap_or(1.0),
    };
    f64::from(u8::from(is_full))
}

/// Text is the same in any letter case, 'yes' equals true, and a fact with no value equals 0, false and ''.
pub(crate) fn same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::String(a), Value::String(b)) => a.to_lowercase() == b.to_lowercase(),
        (Value::Null, other) | (other, Value::Null) => score(other) == 0.0,
        (Value::Bool(held), Value::String(word)) | (Value::String(word), Value::Bool(held)) => {
            truth(word) == Some(*held)
        }
        _ => order(a, b).map_or(a == b, Ordering::is_eq),
    }
}

/// A value as it stands in a line. Nothing, and empty text or lists, have no words.
pub(crate) fn words(value: &Value) -> Option<String> {
    let words = match value {
        Value::Null => return None,
        Value::String(text) => text.clone(),
        Value::Array(items) => listed(&items.iter().filter_map(words).collect::<Vec<_>>(), "and"),
        Value::Number(it) => digits(it.as_f64()?),
        _ => value.to_string(),
    };
    (!words.is_empty()).then_some(words)
}

/// How far lists and objects are nested in a value.
pub(crate) fn depth(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Object(fields) => 1 + fields.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}

/// "a, b and c", with the stock word of this name before the last.
pub(crate) fn listed(items: &[String], conjunction: &str) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} {} {last}", most.join(", "), stock().first(conjunction)),
        _ => items.concat(),
    }
}
