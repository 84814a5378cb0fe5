//! The wrapper that Cyc's exports put round a formula: `(:DIRECTION :FORWARD :MICROTHEORY FarmMt :KIF (isa Rex Dog))`.

/// The parts of a wrapper that bear on its meaning.
pub(crate) struct Assertion<'a, T> {
    pub formula: &'a T,
    pub microtheory: Option<&'a T>,
    /// Whether it has `:TRUTH :FALSE`.
    pub is_denied: bool,
}

impl<'a, T> Assertion<'a, T> {
    /// `None` unless the items of a list are keywords and their values, with `:KIF` among them.
    pub fn of(items: &'a [T], symbol: impl Fn(&'a T) -> Option<&'a str>) -> Option<Self> {
        let is = |item, word| symbol(item).is_some_and(|name| name.eq_ignore_ascii_case(word));
        symbol(items.first()?)?.strip_prefix(':')?;
        let value = |key| items.chunks_exact(2).find(|pair| is(&pair[0], key)).map(|pair| &pair[1]);
        Some(Self {
            formula: value(":kif")?,
            microtheory: value(":microtheory").filter(|name| !is(name, "nil")),
            is_denied: value(":truth").is_some_and(|truth| is(truth, ":false")),
        })
    }
}
