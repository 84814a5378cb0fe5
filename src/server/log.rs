//! The log: one JSON object a line. A thread of its own writes it, so that a reader who stalls holds up no request.

use std::io::{self, BufWriter, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use serde_json::{Value, json};

/// How many lines may wait. Further ones are counted and dropped.
const BACKLOG: usize = 8192;
/// Lines are written in batches this far apart, which costs less than waking a thread for each.
const PAUSE: Duration = Duration::from_millis(20);
/// How long the last lines have to get out.
const PATIENCE: Duration = Duration::from_secs(1);

enum Message {
    Line(String),
    /// Its sender is dropped once all before it is written.
    Flush(mpsc::Sender<()>),
}

#[derive(Clone)]
pub(crate) struct Log {
    queue: SyncSender<Message>,
    dropped: Arc<AtomicU64>,
}

fn line(level: &str, event: &str, mut fields: Value) -> String {
    fields.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !value.is_null()));
    let start = format!(r#"{{"time":"{:.3}","level":"{level}","event":"{event}""#, jiff::Timestamp::now());
    match &crate::logic::escape_controls(&fields.to_string())[1..] {
        "}" => format!("{start}}}\n"),
        rest => format!("{start},{rest}\n"),
    }
}

fn write_out(queue: &Receiver<Message>, dropped: &AtomicU64, output: impl Write) {
    let mut output = BufWriter::new(output);
    while let Ok(first) = queue.recv() {
        let mut waiting = Vec::new();
        for message in std::iter::once(first).chain(queue.try_iter()) {
            match message {
                Message::Line(line) => drop(output.write_all(line.as_bytes())),
                Message::Flush(sender) => waiting.push(sender),
            }
        }
        if let lines @ 1.. = dropped.swap(0, Ordering::Relaxed) {
            output.write_all(line("error", "log_overflow", json!({ "lines": lines })).as_bytes()).ok();
        }
        output.flush().ok();
        drop(waiting);
        std::thread::sleep(PAUSE);
    }
}

impl Log {
    pub fn to(output: impl Write + Send + 'static) -> io::Result<Self> {
        let (queue, receiver) = mpsc::sync_channel(BACKLOG);
        let log = Self { queue, dropped: Arc::default() };
        let dropped = log.dropped.clone();
        std::thread::Builder::new().name("log".into()).spawn(move || write_out(&receiver, &dropped, output))?;
        Ok(log)
    }

    /// `fields` is an object, whose nulls are left out.
    pub fn info(&self, event: &str, fields: Value) {
        self.send(line("info", event, fields));
    }

    pub fn error(&self, event: &str, fields: Value) {
        self.send(line("error", event, fields));
    }

    fn send(&self, line: String) {
        if self.queue.try_send(Message::Line(line)).is_err() {
            self.dropped.fetch_add(1, Ordering::Relaxed);
        }
    }

    pub fn flush(&self) {
        let (sender, written) = mpsc::channel();
        if self.queue.try_send(Message::Flush(sender)).is_ok() {
            written.recv_timeout(PATIENCE).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader};

    use super::*;

    #[test]
    fn a_stalled_reader_costs_lines_and_is_told_how_many() {
        const LINES: u64 = 3 * BACKLOG as u64;
        let (reader, writer) = io::pipe().unwrap();
        let log = Log::to(writer).unwrap();
        (0..LINES).for_each(|number| log.info("request", json!({ "number": number, "code": null })));
        drop(log);
        let lines: Vec<Value> =
            BufReader::new(reader).lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect();
        let written = lines.iter().filter(|line| line["event"] == "request").count() as u64;
        let dropped: u64 = lines.iter().filter_map(|line| line["lines"].as_u64()).sum();
        assert!(dropped > 0);
        assert_eq!(written + dropped, LINES);
        assert_eq!(lines[0].get("code"), None);
    }
}
