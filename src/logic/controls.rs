//! The characters that a terminal obeys instead of showing.

use std::borrow::Cow;

/// C0 and C1 controls, Unicode's line and paragraph separators, and its embeddings, overrides and isolates, which
/// reorder the text around them. The marks and joiners that ordinary writing needs are not among them.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One line of JSON with every such character escaped. Its writer escapes only those below the space.
pub(crate) fn escape_controls(json: &str) -> Cow<'_, str> {
    if !json.contains(is_control) {
        return json.into();
    }
    let mut line = String::with_capacity(json.len());
    for c in json.chars() {
        if is_control(c) { line += &format!("\\u{:04x}", u32::from(c)) } else { line.push(c) }
    }
    line.into()
}
