//! A rally. Each of the townsfolk has lived a different life, and so takes the same speech differently.
//!
//! `cargo run --example rally -- "I will hunt the wolves."` tries speeches of your own.

use listener::{Announcement, Engine, Error, Observe, Reaction, Settings};

const PLAYER: &str = "candidate";
const SPEECHES: [&str; 4] =
    ["I will lower the taxes.", "We must drive out the wolves!", "The baron is a tyrant.", "Let's build a bridge."];

fn town() -> Result<Engine, Error> {
    let engine = Engine::open(&Settings::new())?;
    for (npc, story) in include_str!("town.txt").lines().filter_map(|line| line.split_once(": ")) {
        engine.observe(&Observe::new(npc, PLAYER, story))?;
        engine.end(npc, PLAYER)?;
    }
    Ok(engine)
}

fn main() -> Result<(), Error> {
    let engine = town()?;
    let given: Vec<String> = std::env::args().skip(1).collect();
    for speech in if given.is_empty() { SPEECHES.map(String::from).to_vec() } else { given } {
        println!("\"{speech}\"");
        let reactions = engine.announce(&Announcement::new(PLAYER, speech))?.reactions;
        for Reaction { npc, sway, memory, .. } in &reactions {
            memory.iter().for_each(|memory| println!("  {npc:<9} {sway:+.2}  {memory}"));
        }
        println!("  The other {} are unmoved.\n", reactions.iter().filter(|it| it.memory.is_none()).count());
    }
    Ok(())
}

#[test]
fn every_speech_divides_the_town() {
    let engine = town().unwrap();
    let sides = [("miller", "steward"), ("shepherd", "trapper"), ("widow", "steward"), ("pedlar", "ferryman")];
    for (speech, (won, lost)) in SPEECHES.into_iter().zip(sides) {
        let reactions = engine.announce(&Announcement::new(PLAYER, speech).to([won, lost, "baker"])).unwrap().reactions;
        assert!(
            reactions[0].sway > 0.2 && reactions[1].sway < -0.2 && reactions[2].sway == 0.0,
            "{speech} {reactions:?}"
        );
    }
}
