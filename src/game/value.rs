//! What facts hold and conditions work out: JSON values, read as numbers, scores or words.

use serde_json::Value;

use super::stock::stock;

/// A whole number is kept as one, so that it prints with no decimal point.
pub(crate) fn number(value: f64) -> Value {
    if value.fract() == 0.0 && value.abs() < 1e15 { (value as i64).into() } else { value.into() }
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

/// Text is the same in any letter case, and a fact with no value equals 0, false and ''.
pub(crate) fn same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::String(a), Value::String(b)) => a.to_lowercase() == b.to_lowercase(),
        (Value::Null, other) | (other, Value::Null) => score(other) == 0.0,
        _ => as_number(a).zip(as_number(b)).map_or(a == b, |(a, b)| (a - b).abs() < 1e-9),
    }
}

/// A value as it stands in a line. Nothing, and empty text or lists, have no words.
pub(crate) fn words(value: &Value) -> Option<String> {
    let words = match value {
        Value::Null => return None,
        Value::String(text) => text.clone(),
        Value::Array(items) => listed(&items.iter().filter_map(words).collect::<Vec<_>>(), "and"),
        Value::Number(it) => number((it.as_f64()? * 100.0).round() / 100.0).to_string(),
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
