//! Which databases are taken, and which are refused.

use std::sync::Barrier;
use std::thread;

use super::cluster::PASSWORD;
use super::relay::Relay;
use super::{Cluster, open, refusal, texts};

#[test]
fn engines_that_start_at_once_make_one_schema() {
    let (cluster, start) = (Cluster::start(), Barrier::new(6));
    for _ in 0..3 {
        thread::scope(|scope| {
            for _ in 0..6 {
                scope.spawn(|| {
                    start.wait();
                    open(&cluster.address()).say("wub", "fred", "I like tea.").unwrap();
                });
            }
        });
        assert_eq!(
            cluster.sql("SELECT string_agg(number::text, ' ' ORDER BY number) FROM listener.turns"),
            "1 2 3 4 5 6"
        );
        cluster.sql("DROP SCHEMA listener CASCADE");
    }
}

#[test]
fn a_schema_that_is_not_ours_to_use_is_refused_and_left_as_it_is() {
    let cluster = Cluster::start();
    let refuses = |sql: &str, reason: &str| {
        cluster.sql(sql);
        let (before, said) = (cluster.dump(), refusal(&cluster.address()));
        assert!(said.contains(reason) && !said.contains(PASSWORD), "{said}");
        assert_eq!(cluster.dump(), before);
        cluster.sql("DROP SCHEMA listener CASCADE; CREATE SCHEMA listener");
    };
    open(&cluster.address()).say("wub", "fred", "I like tea.").unwrap();
    refuses("UPDATE listener.memory SET version = 2", "format version 2, and this version of Listener reads 1");
    refuses("CREATE TABLE listener.songs (title text)", "Listener did not write");
    refuses("CREATE TABLE listener.memory (format integer, version text)", "Listener did not write");
    refuses("CREATE TABLE listener.memory AS SELECT 'wav'::text format, 1 version", "Listener did not write");

    cluster.sql("CREATE DATABASE old ENCODING 'LATIN1' TEMPLATE template0");
    assert!(refusal(&cluster.address_of("old")).contains("its encoding is LATIN1"));
    assert!(refusal(&cluster.address_of("nowhere")).contains("\"nowhere\" does not exist"));

    // A user who owns the empty schema needs no other right.
    cluster.sql("CREATE USER bob PASSWORD 'p@ss/word'");
    let bob = format!("postgresql://bob:p%40ss%2Fword@127.0.0.1:{}/postgres", cluster.port);
    assert!(refusal(&bob).contains("permission denied for schema listener"));
    cluster.sql("ALTER SCHEMA listener OWNER TO bob");
    let engine = open(&bob);
    engine.load(&engine.save().unwrap()).unwrap();
    engine.say("wub", "fred", "I like tea.").unwrap();

    cluster.sql("UPDATE listener.turns SET text = 'I like rum.'");
    assert!(engine.verify().unwrap_err().message.ends_with("it is damaged: turn 1 is not as it was written"));
}

#[test]
fn any_name_and_text_come_back_as_they_were() {
    let cluster = Cluster::start();
    let socket = cluster.folder.path().display();
    let engine = open(&format!("postgres://ann:{PASSWORD}@/postgres?host={socket}&port={}", cluster.port));
    let long = String::from_iter((0..256).map(|at| char::from_u32(0x20000 + at * 7919 % 40_000).unwrap()));
    for name in ["a\0b", "a\u{1}\u{1}b", "a\\u0000b", "'; DROP SCHEMA listener; --", &long] {
        let line = listener::Say::new(name, name, format!("I like {name}.")).retry_key(name).context(name);
        assert_eq!(engine.speak(&line).unwrap(), engine.speak(&line).unwrap());
        assert_eq!(engine.history(name, name).unwrap()[0].text, format!("I like {name}."));
        for value in [name, "other", name] {
            engine.set(name, value, Some(name), Some(name)).unwrap();
            assert_eq!(engine.get(name, Some(name), Some(name)).unwrap(), value);
        }
    }
    let snapshot = engine.save().unwrap();
    engine.load(&snapshot).unwrap();
    assert_eq!((engine.save().unwrap(), engine.acquaintances().unwrap().len()), (snapshot, 5));
}

#[test]
fn a_primary_is_told_from_a_standby() {
    let (primary, standby) = (Cluster::start(), Cluster::start());
    standby.stop("fast");
    standby.put("data/standby.signal", "");
    standby.resume();
    let query = "target_session_attrs=primary&keepalives_count=3&client_encoding=LATIN1&gssencmode=disable";
    let hosts = format!("127.0.0.1:{},127.0.0.1:{}", standby.port, primary.port);
    open(&format!("postgres://ann:{PASSWORD}@{hosts}/postgres?{query}")).say("wub", "fred", "I like Zoë.").unwrap();
    assert_eq!(primary.sql("SELECT text = U&'I like Zo\\00EB.' FROM listener.turns"), "t");
}

#[test]
fn a_turn_takes_two_round_trips_on_one_connection() {
    let cluster = Cluster::start();
    let relay = Relay::to(&cluster);
    let engine = open(&relay.address);
    engine.say("wub", "fred", "I like tea.").unwrap();
    let before = relay.messages();
    engine.speak(&listener::Say::new("wub", "fred", "I like rum.").retry_key("k")).unwrap();
    assert_eq!(relay.messages() - before, 2);
    assert_eq!(cluster.sql("SELECT count(*) FROM pg_stat_activity WHERE application_name = 'listener'"), "1");
    assert_eq!(texts(&engine, "fred").len(), 2);
}

#[test]
fn an_engine_can_be_used_and_dropped_in_async_code() {
    let cluster = Cluster::start();
    let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
    assert_eq!(runtime.block_on(async { open(&cluster.address()).say("wub", "fred", "I like tea.").unwrap().turn }), 1);
}
