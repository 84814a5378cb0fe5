//! Servers that are killed, a database that restarts, and connections that die at the worst moment.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Barrier, RwLock};
use std::thread;
use std::time::Duration;

use listener::{ErrorCode, Say};
use serde_json::json;

use super::client::Server;
use super::relay::Relay;
use super::{Cluster, open, texts};

fn serve(cluster: &Cluster) -> Server {
    Server::start(&["--game", "plain", "--memory", &cluster.address()], None)
}

#[test]
fn with_two_servers_no_answered_turn_is_lost_and_none_is_applied_twice() {
    let cluster = Cluster::start();
    // A server that would answer before the log is written, were it not told otherwise.
    cluster.sql("ALTER DATABASE postgres SET synchronous_commit = off");
    let servers = [serve(&cluster), serve(&cluster)].map(RwLock::new);
    let (answers, failures, is_over) = (AtomicUsize::new(0), AtomicUsize::new(0), AtomicBool::new(false));
    // Each line goes to the servers in turn, until one answers it.
    let talk = |speaker: usize| {
        let (player, mut answered) = (format!("player {}", speaker / 2), Vec::new());
        for line in (0..).take_while(|_| !is_over.load(Ordering::SeqCst)) {
            let text = format!("I sold {line} sheep on trip {speaker}.");
            let request = json!({"npc": "wub", "player": player, "text": text, "retry_key": text});
            let send = |attempt: usize| {
                let mut client = servers[attempt % 2].read().unwrap().client(None);
                let reply = client.post("say", &request).ok().filter(|reply| reply.status == 200);
                failures.fetch_add(reply.is_none().into(), Ordering::SeqCst);
                reply
            };
            let reply = (line..line + 100).find_map(send).expect("neither server answers");
            answered.push(((player.clone(), text), reply.json()["turn"].as_u64().unwrap()));
            answers.fetch_add(1, Ordering::SeqCst);
        }
        assert!(answered.is_sorted_by_key(|(_, turn)| *turn), "a later line has a lower number");
        answered
    };
    let answered = thread::scope(|scope| {
        let speakers = Vec::from_iter((0..6).map(|speaker| scope.spawn(move || talk(speaker))));
        let let_them_talk = || {
            let enough = answers.load(Ordering::SeqCst) + 20;
            while answers.load(Ordering::SeqCst) < enough && !speakers.iter().any(|it| it.is_finished()) {
                thread::sleep(Duration::from_millis(1));
            }
        };
        for (victim, mode) in [(0, "immediate"), (1, "fast"), (0, "immediate"), (1, "immediate")] {
            let fresh = serve(&cluster);
            let_them_talk();
            // Dropping a server kills it, with requests in hand.
            drop(std::mem::replace(&mut *servers[victim].write().unwrap(), fresh));
            let_them_talk();
            cluster.stop(mode);
            cluster.resume();
        }
        let_them_talk();
        is_over.store(true, Ordering::SeqCst);
        BTreeMap::from_iter(speakers.into_iter().flat_map(|speaker| speaker.join().unwrap()))
    });
    assert!(failures.into_inner() > 0, "no request was ever cut off");

    let engine = open(&cluster.address());
    engine.verify().unwrap();
    let mut kept = Vec::new();
    for player in engine.acquaintances().unwrap().into_iter().map(|pair| pair.player) {
        kept.extend(engine.history("wub", &player).unwrap().into_iter().map(|it| ((player.clone(), it.text), it.turn)));
    }
    kept.sort();
    assert_eq!(kept, Vec::from_iter(answered));
}

#[test]
fn a_line_that_both_servers_get_at_once_is_applied_once() {
    let cluster = Cluster::start();
    let (servers, start) = ([serve(&cluster), serve(&cluster)], Barrier::new(2));
    let lines = Vec::from_iter((0..40).map(|line| format!("I sold {line} sheep.")));
    let talk = |server: &Server| {
        let mut client = server.client(None);
        Vec::from_iter(lines.iter().map(|text| {
            start.wait();
            let request = json!({"npc": "wub", "player": "fred", "text": text, "retry_key": text});
            client.post("say", &request).map(|reply| (reply.status, reply.text)).ok()
        }))
    };
    let [one, other] =
        thread::scope(|scope| servers.each_ref().map(|it| scope.spawn(|| talk(it))).map(|it| it.join().unwrap()));
    assert_eq!(one, other);
    assert_eq!(texts(&open(&cluster.address()), "fred"), lines);
    assert!(servers.iter().all(|server| !server.log().contains(super::cluster::PASSWORD)));
}

#[test]
fn a_turn_is_made_once_wherever_its_connection_dies() {
    const COMMITTING: &str = "FROM pg_stat_activity WHERE wait_event = 'advisory'";
    let cluster = Cluster::start();
    let relay = Relay::to(&cluster);
    let engine = open(&relay.address);
    // There is no retry key, so it is the store that must tell whether the turn was made.
    let engine = &engine;
    let say = |text: &'static str| move || engine.say("wub", "fred", text).unwrap().turn;
    let mut numbers = vec![relay.catching(say("The write is lost."), |write| write.hang_up())];

    numbers.push(relay.catching(say("The answer is lost."), |write| {
        write.mute();
        write.deliver();
        cluster.wait_until("count(*) = 2 FROM listener.turns");
        write.hang_up();
    }));

    let mut late = None;
    numbers.push(relay.catching(say("The write comes late."), |write| late.insert(write).hang_up()));
    late.unwrap().deliver();

    // A deferred trigger runs inside the commit, and this one waits there for as long as the gate is shut.
    cluster.sql(
        "CREATE FUNCTION gate() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
         CREATE CONSTRAINT TRIGGER gate AFTER INSERT ON listener.turns INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION gate()",
    );
    let mut gate = postgres::Client::connect(&cluster.address(), postgres::NoTls).unwrap();
    for (text, fails) in [("The commit goes on.", false), ("The commit fails.", true)] {
        gate.batch_execute("SELECT pg_advisory_lock(1)").unwrap();
        numbers.push(relay.catching(say(text), |write| {
            write.deliver();
            cluster.wait_until(&format!("count(*) = 1 {COMMITTING}"));
            write.hang_up();
            cluster.wait_until("count(*) = 1 FROM pg_stat_activity WHERE wait_event = 'transactionid'");
            if fails {
                cluster.sql(&format!("SELECT pg_terminate_backend(pid, 10000) {COMMITTING}"));
            }
            gate.batch_execute("SELECT pg_advisory_unlock(1)").unwrap();
        }));
    }

    let kept = Vec::from_iter(engine.history("wub", "fred").unwrap().into_iter().map(|turn| turn.turn));
    assert_eq!((&kept, &kept[..4]), (&numbers, &[1, 2, 3, 4][..]));
}

#[test]
fn a_load_whose_commit_is_not_answered_does_not_erase_what_follows_it() {
    let cluster = Cluster::start();
    let relay = Relay::to(&cluster);
    let (engine, other) = (open(&relay.address), open(&cluster.address()));
    engine.say("wub", "fred", "I like tea.").unwrap();
    let snapshot = engine.save().unwrap();
    engine.say("wub", "fred", "I stole the crown.").unwrap();
    relay.catching_at(
        "COMMIT",
        || engine.load(&snapshot).unwrap(),
        |commit| {
            commit.mute();
            commit.deliver();
            cluster.wait_until("count(*) = 1 FROM listener.turns");
            other.say("wub", "fred", "I like rum.").unwrap();
            commit.hang_up();
        },
    );
    assert_eq!(texts(&engine, "fred"), ["I like tea.", "I like rum."]);
}

#[test]
fn a_connection_that_falls_silent_is_given_up() {
    let cluster = Cluster::start();
    let relay = Relay::to(&cluster);
    let engine = open(&relay.address);
    let turn = relay.catching(
        || engine.say("wub", "fred", "I like tea."),
        |write| {
            write.mute();
            write.deliver();
        },
    );
    assert_eq!((turn.unwrap().turn, texts(&engine, "fred").len()), (1, 1));
}

#[test]
fn so_is_one_that_falls_silent_in_a_load() {
    let cluster = Cluster::start();
    let relay = Relay::to(&cluster);
    let engine = open(&relay.address);
    engine.say("wub", "fred", "I like tea.").unwrap();
    let snapshot = engine.save().unwrap();
    engine.say("wub", "fred", "I stole the crown.").unwrap();
    relay.catching_at("listener.apply", || engine.load(&snapshot).unwrap(), |part| part.mute());
    assert_eq!(texts(&engine, "fred"), ["I like tea."]);
}

#[test]
fn a_load_that_the_server_is_slow_to_do_is_waited_for() {
    let cluster = Cluster::start();
    let engine = open(&cluster.address());
    engine.say("wub", "fred", "I like tea.").unwrap();
    let snapshot = engine.save().unwrap();
    // A sequence counts the tries, since it is not rolled back.
    cluster.sql(
        "CREATE SEQUENCE tries;
         CREATE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql
             AS 'BEGIN PERFORM nextval(''tries''), pg_sleep(18); RETURN NULL; END';
         CREATE TRIGGER slow AFTER INSERT ON listener.turns EXECUTE FUNCTION slow()",
    );
    engine.load(&snapshot).unwrap();
    assert_eq!((cluster.sql("SELECT last_value FROM tries"), texts(&engine, "fred").len()), ("1".into(), 1));
}

#[test]
fn while_the_database_stays_away_turns_are_refused_and_a_retry_settles_the_doubt() {
    let cluster = Cluster::start();
    let relay = Relay::to(&cluster);
    let (engine, line) = (open(&relay.address), Say::new("wub", "fred", "I like tea.").retry_key("k"));
    let doubtful = relay.catching(
        || engine.speak(&line).unwrap_err(),
        |write| {
            write.mute();
            write.deliver();
            cluster.wait_until("count(*) = 1 FROM listener.turns");
            cluster.stop("immediate");
            write.hang_up();
        },
    );
    assert!(doubtful.message.contains("may have been made"), "{doubtful}");
    let refused = engine.say("wub", "fred", "I like rum.").unwrap_err();
    assert_eq!((doubtful.code, refused.code), (ErrorCode::Storage, ErrorCode::Storage));
    assert!(
        refused.message.starts_with("postgres://ann@127.0.0.1:") && !refused.message.contains("may have"),
        "{refused}"
    );

    cluster.resume();
    assert_eq!(engine.speak(&line).unwrap().turn, 1);
    assert_eq!(texts(&engine, "fred"), ["I like tea."]);
}
