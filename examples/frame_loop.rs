//! A game at 60 frames a second that never waits for a reply, with a responder of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use listener::{Background, Engine, Error, Proposal, Say, Settings};

const FRAME: Duration = Duration::from_micros(16_667);

/// Returns the replies.
fn play(lines: &[&str]) -> Result<Vec<String>, Error> {
    let hour = Arc::new(AtomicU32::new(9));
    let clock = hour.clone();
    let settings = Settings::new().responder(move |moment| {
        let reply = || Proposal::new(format!("It is {} o'clock.", clock.load(Ordering::Relaxed))).support(4.0);
        moment.text().to_lowercase().contains("what time").then(reply)
    });
    // Opening reads files, so it belongs behind a loading screen.
    let background = Background::new(Engine::open(&settings)?, 1)?;

    let (mut typed, mut pending, mut replies) = (lines.iter(), None, Vec::new());
    for frame in 0.. {
        match &pending {
            None => {
                let Some(&line) = typed.next() else { break };
                println!("frame {frame}: you> {line}");
                pending = Some(background.speak(Say::new("smith", "fred", line)));
            }
            Some(turn) => {
                if let Some(turn) = turn.poll() {
                    replies.push(turn?.reply);
                    println!("frame {frame}: smith> {}", replies[replies.len() - 1]);
                    hour.fetch_add(1, Ordering::Relaxed);
                    pending = None;
                }
            }
        }
        // The game would move and draw things here.
        std::thread::sleep(FRAME);
    }
    Ok(replies)
}

fn main() -> Result<(), Error> {
    play(&["I broke my sword.", "What did I break?", "What time is it?"]).map(drop)
}

#[test]
fn every_line_gets_its_reply() {
    assert_eq!(play(&["I broke my sword.", "What time is it?"]).unwrap()[1], "It is 10 o'clock.");
}
