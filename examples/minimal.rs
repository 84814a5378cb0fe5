//! The least that a game needs: a character, a few lines, an event to act on, and a save.

use listener::authoring::Folder;
use listener::{Engine, Error, Observe, Settings};

const GAME: &str = "
npcs:
  guard:
    flow:
      states:
        gate:
          say: Will you pay the toll?
          transitions:
            - {to: open, condition: sim('user agrees')}
        open: {say: Then pass., on_enter: gate_opened, final: true}
";

/// Returns whether the gate was opened.
fn play() -> Result<bool, Error> {
    let settings = Settings::new().game_folder(Folder::from_files("toll", [("game.yaml", GAME)]));
    let engine = Engine::open(&settings)?;
    engine.observe(&Observe::new("guard", "fred", "The player rode a grey horse."))?;

    let mut is_open = false;
    for line in ["hello", "yeah sure lol"] {
        let turn = engine.say("guard", "fred", line)?;
        println!("you> {line}\nguard> {}", turn.reply);
        is_open |= turn.events.iter().any(|event| event == "gate_opened");
    }
    engine.end("guard", "fred")?;

    // A snapshot is one string, to keep in the game's own save.
    let snapshot = engine.save()?;
    let later = Engine::open(&settings)?;
    later.load(&snapshot)?;
    println!("you> What did I ride?\nguard> {}", later.say("guard", "fred", "What did I ride?")?.reply);
    Ok(is_open)
}

fn main() -> Result<(), Error> {
    println!("The gate is {}.", if play()? { "open" } else { "shut" });
    Ok(())
}

#[test]
fn paying_opens_the_gate() {
    assert_eq!(play(), Ok(true));
}
