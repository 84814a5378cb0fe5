//! Reads trials as lines of JSON, and writes each one's candidates as a line of JSON, for `xtask/python/aligner.py`.
//! For a line that is a string, it writes the respelled sentences, and for a list of lines, their anaphors.
//! Any arguments are further lexicon files.

use std::error::Error;
use std::io::{BufRead, Write};

use listener::logic::Source;
use listener::training::Trainer;
use serde::Deserialize;
use serde_json::Value;

fn main() -> Result<(), Box<dyn Error>> {
    let read = |path: String| Ok::<_, std::io::Error>(Source::new(path.as_str(), &std::fs::read_to_string(&path)?));
    let trainer = Trainer::new(&std::env::args().skip(1).map(read).collect::<Result<Vec<_>, _>>()?)?;
    let mut out = std::io::stdout().lock();
    for line in std::io::stdin().lock().lines() {
        let output = match serde_json::from_str(&line?)? {
            Value::String(text) => serde_json::to_string(&trainer.respell(&text))?,
            lines @ Value::Array(_) => serde_json::to_string(&trainer.refer(&Vec::deserialize(lines)?))?,
            trial => serde_json::to_string(&trainer.weigh(&serde_json::from_value(trial)?))?,
        };
        writeln!(out, "{output}")?;
    }
    Ok(())
}
