//! The refusals that are made on this side of the engine, in the protocol's form.

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::{Value, json};

#[derive(Debug)]
pub struct Refusal(Value);

impl Refusal {
    pub fn new(code: &str, message: impl Into<String>) -> Self {
        Self(json!({ "code": code, "message": message.into() }))
    }

    pub fn bad_request(message: impl Into<String>) -> Self {
        Self::new("bad_request", message)
    }

    pub fn to_json(&self) -> String {
        json!({ "error": self.0 }).to_string()
    }
}

impl From<listener::Error> for Refusal {
    fn from(error: listener::Error) -> Self {
        Self(json!(error))
    }
}

/// Turns a panic into a refusal, since one that reached C would end the game's process.
pub fn guarded<T>(work: impl FnOnce() -> Result<T, Refusal>) -> Result<T, Refusal> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let cause = panic.downcast_ref::<&str>().copied().or(panic.downcast_ref::<String>().map(String::as_str));
        Err(Refusal::new("internal", format!("a fault in Listener: {}", cause.unwrap_or("the cause is unknown"))))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_refusal_with_its_cause() {
        let after = |work: fn() -> Result<(), Refusal>| guarded(work).unwrap_err().to_json();
        let refusal = |cause| format!(r#"{{"error":{{"code":"internal","message":"a fault in Listener: {cause}"}}}}"#);
        assert_eq!(after(|| panic!("no\0ledger")), refusal(r"no\u0000ledger"));
        assert_eq!(after(|| std::panic::panic_any(format!("turn {}", 7))), refusal("turn 7"));
        assert_eq!(after(|| std::panic::panic_any(7)), refusal("the cause is unknown"));
    }
}
