use std::sync::{Arc, Mutex, mpsc};

use listener::{Background, Engine, Pending, Say, Settings};
use serde_json::{Value, json};

/// A turn on the line "hold" lasts until the sender is used or dropped.
fn held_up(threads: usize) -> (Background, mpsc::Sender<()>) {
    let (release, released) = mpsc::channel();
    let released = Mutex::new(released);
    let settings = Settings::new().responder(move |moment| {
        assert_ne!(moment.text(), "crash");
        (moment.text() == "hold").then(|| released.lock().unwrap().recv());
        None
    });
    (Background::new(Engine::open(&settings).unwrap(), threads).unwrap(), release)
}

#[test]
fn the_engine_can_be_shared_between_threads() {
    fn shared<T: Send + Sync>(_: &T) {}
    let (background, _release) = held_up(1);
    let pending: Pending<_> = background.run(|engine| engine.acquaintances());
    shared(&(&background, background.engine(), &pending));
    assert_eq!(pending.wait(), Some(Ok(Vec::new())));
}

#[test]
fn a_slow_turn_holds_up_only_its_own_pair_and_what_must_see_it() {
    let (background, release) = held_up(3);
    let slow = background.speak(Say::new("wub", "fred", "hold"));
    let next = background.speak(Say::new("wub", "fred", "I like tea."));
    let other = background.speak(Say::new("may", "fred", "I like rum."));
    let save = background.respond(r#"{"op": "save"}"#);
    let late = background.speak(Say::new("may", "ann", "I like gin."));

    assert_eq!(other.wait().unwrap().unwrap().turn, 1);
    assert!(slow.poll().is_none() && next.poll().is_none() && save.poll().is_none() && late.poll().is_none());
    release.send(()).unwrap();
    assert_eq!([slow, next, late].map(|turn| turn.wait().unwrap().unwrap().turn), [2, 3, 4]);
    let save = save.wait().unwrap();
    assert!(save.contains("tea") && !save.contains("gin."));
}

#[test]
fn each_pair_is_heard_in_order_and_dropping_finishes_the_queue() {
    let engine = Arc::new(Engine::open(&Settings::new()).unwrap());
    let background = Background::new(engine.clone(), 4).unwrap();
    for turn in 0..90 {
        let request = json!({"op": "say", "npc": "wub", "player": format!("p{}", turn % 3), "text": turn.to_string()});
        drop(background.respond(request.to_string()));
    }
    drop(background);
    for player in 0..3 {
        let heard = engine.history("wub", &format!("p{player}")).unwrap().into_iter().map(|turn| turn.text);
        assert_eq!(Vec::from_iter(heard), Vec::from_iter((player..90).step_by(3).map(|turn| turn.to_string())));
    }
}

#[test]
fn a_panic_in_the_hosts_code_costs_only_its_own_turn() {
    let (background, _release) = held_up(1);
    let say = |text| json!({"op": "say", "npc": "wub", "player": "fred", "text": text}).to_string();
    let response = |text| serde_json::from_str::<Value>(&background.respond(say(text)).wait().unwrap()).unwrap();
    response("I like tea.");
    assert_eq!(response("crash")["error"]["code"], "internal");
    assert_eq!(response("What do I like?")["answer"], json!(["tea"]));
}
