//! One engine's write is held back while another engine gets in first.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use listener::{Engine, Say, Settings};

use super::relay::Relay;
use super::{Cluster, game, texts};

const GATE: &str = "
name: gate
facts:
  shut: {value: false, scope: game}
  falls: 0
npcs:
  wub:
    flow:
      initial_state: gate
      states:
        gate:
          transitions:
            - {condition: event('pit'), add: {falls: 1}, end: true, say: Serves you right.}
            - {condition: said('jump'), say: Go on., happens: {text: You fell into a pit., event: pit}}
            - {condition: said('knock') and shut, say: Go away.}
            - {condition: said('knock') and not shut, say: Come in.}
";

/// The slow engine's writes go through the relay.
struct Race {
    slow: Engine,
    fast: Engine,
    relay: Relay,
    cluster: Cluster,
}

fn race(settings: Settings) -> Race {
    let cluster = Cluster::start();
    let relay = Relay::to(&cluster);
    let open = |address: &str| Engine::open(&settings.clone().memory_database(address)).unwrap();
    Race { slow: open(&relay.address), fast: open(&cluster.address()), relay, cluster }
}

#[test]
fn a_turn_that_is_overtaken_is_worked_out_again() {
    let Race { slow, fast, relay, .. } = &race(Settings::new());
    let asked =
        relay.overtaken(|| slow.say("wub", "fred", "What do I like?"), || fast.say("wub", "fred", "I like tea."));
    assert_eq!(asked.map(|turn| (turn.turn, turn.answer.unwrap())).unwrap(), (2, vec!["tea".into()]));

    let line = Say::new("wub", "fred", "I like rum.").retry_key("k");
    assert_eq!(relay.overtaken(|| slow.speak(&line), || fast.speak(&line)).unwrap().turn, 3);
    assert_eq!(texts(slow, "fred").len(), 3);

    // The other engine takes the line after this one has looked for its key, and before it has read the log.
    fast.say("wub", "bob", "I like tea.").unwrap();
    let line = Say::new("wub", "bob", "I like rum.").retry_key("k");
    slow.recall("wub", "fred", "tea", 1).unwrap();
    let first_of_the_log = "\0\0\0\u{3}bob\0\0\0\u{1}0";
    let turn = relay.catching_at(
        first_of_the_log,
        || slow.speak(&line),
        |read| {
            fast.speak(&line).unwrap();
            read.deliver();
        },
    );
    assert_eq!((turn.unwrap().turn, texts(slow, "bob").len()), (5, 2));
}

#[test]
fn a_turn_with_no_time_does_not_put_the_clock_back() {
    let Race { slow, fast, relay, .. } = &race(Settings::new());
    let at = |time| fast.speak(&Say::new("wub", "ann", "Hello.").at(time)).unwrap();
    at("1925-03-10T18:00:00");
    relay.overtaken(|| slow.say("wub", "fred", "Hello.").unwrap(), || at("1925-03-11T09:00:00"));
    slow.say("wub", "fred", "Hello again.").unwrap();
    assert_eq!(slow.history("wub", "fred").unwrap()[1].time.as_deref(), Some("1925-03-11T09:00:00"));
}

#[test]
fn a_turn_heeds_a_fact_or_a_snapshot_that_came_before_it() {
    let Race { slow, fast, relay, .. } = &race(game(GATE));
    let open = fast.save().unwrap();
    let reply =
        relay.overtaken(|| slow.say("wub", "fred", "knock"), || fast.set("shut", true, None, None)).unwrap().reply;
    assert!(reply.contains("Go away."), "{reply}");
    let turn = relay.overtaken(|| slow.say("wub", "ann", "knock"), || fast.load(&open)).unwrap();
    assert!(turn.turn == 1 && turn.reply.contains("Come in."), "{turn:?}");
}

#[test]
fn a_line_and_what_it_makes_happen_are_stored_together_and_once() {
    let Race { slow, fast, cluster, .. } = &race(game(GATE));
    let (line, changes) = (Say::new("wub", "fred", "jump").retry_key("k"), Arc::new(AtomicUsize::new(0)));
    let counted = changes.clone();
    fast.subscribe(move |_| _ = counted.fetch_add(1, Ordering::SeqCst));
    // The first engine could store the player's line, but not what follows from it.
    cluster.sql("ALTER TABLE listener.turns ADD CONSTRAINT dies CHECK (witness = 'told')");
    slow.speak(&line).unwrap_err();
    cluster.sql("ALTER TABLE listener.turns DROP CONSTRAINT dies");
    assert_eq!(fast.history("wub", "fred").unwrap(), []);

    let turn = fast.speak(&line).unwrap();
    assert!(turn.ended && turn.reply.contains("[You fell into a pit.]\n\nServes you right."), "{turn:?}");
    fast.say("wub", "fred", "knock").unwrap();
    assert_eq!([slow, fast].map(|engine| engine.speak(&line).unwrap()), [turn.clone(), turn]);
    fast.say("wub", "fred", "knock").unwrap();
    let conversations = Vec::from_iter(slow.history("wub", "fred").unwrap().iter().map(|turn| turn.conversation));
    assert_eq!(conversations, [1, 1, 2, 2], "a late retry does not end the next conversation");
    assert_eq!((slow.get("falls", None, Some("fred")).unwrap(), changes.load(Ordering::SeqCst)), (1.into(), 1));
}

#[test]
fn a_story_that_is_told_while_it_is_being_forgotten_is_not_kept() {
    let Race { slow, fast, relay, .. } = &race(Settings::new().gossip("wub"));
    let confide = || {
        let turn = fast.say("wub", "alice", "I found a purple zeppelin.").unwrap().turn;
        fast.end("wub", "alice").map(|()| Some(turn)).unwrap()
    };
    let pry = |engine: &Engine, player| engine.say("wub", player, "What do you know about Alice?").unwrap().reply;

    let turn = confide();
    let reply = relay.overtaken(|| pry(slow, "fred"), || fast.forget("wub", "alice", turn).unwrap());
    assert!(!reply.contains("zeppelin"), "{reply}");

    let turn = confide();
    relay.overtaken(|| slow.forget("wub", "alice", turn).unwrap(), || assert!(pry(fast, "bob").contains("zeppelin")));
    assert!(!fast.save().unwrap().contains("zeppelin"));
}

#[test]
fn a_copy_that_is_passed_on_while_it_is_being_forgotten_is_not_kept() {
    let Race { slow, fast, relay, .. } = &race(Settings::new());
    fast.say("wub", "fred", "I found a purple zeppelin.").unwrap();
    fast.share("wub", "fred", "may").unwrap();
    // The pairs have been listed by the time that May's log is read.
    relay.catching_at(
        "may",
        || slow.forget("wub", "fred", Some(1)).unwrap(),
        |read| {
            assert_eq!(fast.share("may", "fred", "smith").unwrap(), 1);
            read.deliver();
        },
    );
    assert!(!fast.save().unwrap().contains("zeppelin"));
}
