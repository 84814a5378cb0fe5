//! YAML as editors and word processors leave it, put the way that the parser wants.

pub(super) const SLASHED_COMMENT: &str = "a comment starts with `#`, not `//`";

/// In a file that is indented with tabs alone, each is as wide as a list's `- `. Where some lines have spaces
/// instead, a tab's width is unknown, and the parser is left to refuse it.
pub(super) fn without_tabs(text: String) -> String {
    let is_spaced = |line: &str| line.starts_with(' ') && line.trim_start().starts_with(|c| c != '#');
    if text.lines().any(is_spaced) {
        return text;
    }
    let untabbed = |line: &str| {
        let rest = line.trim_start_matches('\t');
        "  ".repeat(line.len() - rest.len()) + rest
    };
    text.split_inclusive('\n').map(untabbed).collect()
}

/// What stands between a pair of curly quotes that wrap the whole of an unquoted text. The error is for a text that
/// YAML has cut short inside them.
pub(super) fn in_curly_quotes(text: &str) -> Result<Option<&str>, &'static str> {
    if let Some(rest) = text.strip_prefix('“') {
        if !rest.contains('”') {
            return Err("curly quotes do not keep a comma, `: ` or ` #` inside a text; use straight ones");
        }
        // In `“Go,” she said, “now.”` the first is closed before the end.
        let stays_open = |inner: &&str| {
            let step =
                |open: usize, c| if c == '”' { open.checked_sub(1) } else { Some(open + usize::from(c == '“')) };
            inner.chars().try_fold(0, step).is_some()
        };
        return Ok(rest.strip_suffix('”').filter(stays_open));
    }
    Ok(text.strip_prefix('‘').and_then(|rest| rest.strip_suffix('’')).filter(|inner| !inner.contains('‘')))
}

/// The likeliest way to mend a syntax error at this line.
pub(super) fn tip(text: &str, line: usize) -> &'static str {
    // The parser may notice a fault only on the line after it.
    let near = |test: fn(&str) -> bool| text.lines().take(line).skip(line.saturating_sub(2)).any(test);
    if near(|line| line.trim_start().starts_with("```")) {
        "remove the ``` lines of Markdown"
    } else if near(|line| line.trim_start().starts_with("//")) {
        SLASHED_COMMENT
    } else if near(|line| line.trim_start_matches(' ').starts_with('\t')) {
        "some lines are indented with tabs and some with spaces; use only one of them"
    } else if near(|line| line.contains(['“', '‘'])) {
        "curly quotes do not keep a comma, `: ` or ` #` inside a text; use straight ones, and check the indentation"
    } else {
        "check the indentation, and put quotes round any text that holds `: ` or starts with a quote or bracket"
    }
}
