//! What every store must do.

use serde_json::json;

use super::{Addition, Amendment, Archive, CommitConditions, Pair, Standing, Store};
use crate::language::English;
use crate::memory::{PairMemory, Receipt, Record, Reply, Scope, Variables, Witness};

fn record(text: &str, conversation: u32) -> Record {
    let (english, mut library) = (English::builtin(), PairMemory::default());
    let (message, _) = library.hear(english, &library.read(english, text));
    let asked = message.told.first().cloned();
    let reply = Reply {
        text: "Is it so?".into(),
        source: "eliza".into(),
        raised: asked.as_ref().map(|asked| asked.to_term()),
        asked,
        evidence: vec![7],
        template: u32::MAX,
    };
    let time = Some(format!("192{conversation}-03-10T18:00:00"));
    Record { conversation, time, text: text.into(), message, reply, ..Record::default() }
}

fn fred() -> Pair {
    Pair::new("wub", "fred'; DROP TABLE turns; --")
}

fn append(store: &mut dyn Store, pair: &Pair, record: &Record) -> u64 {
    let revision = store.standing(pair).unwrap().revision;
    store.append(pair, &CommitConditions::at(revision), &record.clone().into()).unwrap().unwrap().0
}

fn amendment(store: &mut dyn Store, pair: &Pair) -> Amendment {
    Amendment::of(pair, store.standing(pair).unwrap())
}

fn keeps_turns(store: &mut dyn Store) {
    let (fred, other) = (fred(), Pair::new("wub", "Fred"));
    let first = Record {
        receipt: Some(Receipt { key: "k".into(), response: Some("{}".into()) }),
        witness: Witness::Overheard("Zoë \"|\" (x)".into()),
        audience: vec!["a/b".into()],
        confidential: true,
        context: Some(json!({"health": 0.1})),
        disputed: vec![(0, 9)],
        retracts: Some(4),
        events: vec!["alarm".into()],
        ..record("My sister Zoë, who keeps two old bees, did not sell them to R2-2 because it rained. Why? Go.", 0)
    };
    let second = record("(told \"x\") |a| I am tired\0 so I sleep.", 1);

    assert_eq!(store.load(&fred, 0).unwrap(), (Standing::default(), Vec::new()));
    assert_eq!(append(store, &fred, &first), 1);
    assert_eq!(
        store.append(&fred, &CommitConditions::at(0), &second.clone().into()).unwrap(),
        None,
        "a stale revision is refused"
    );
    for _ in 0..2 {
        let end = Amendment { ends: true, ..amendment(store, &fred) };
        let standing = store.amend(&[end], false).unwrap().unwrap()[0];
        assert_eq!((standing.conversation, standing.open), (1, false), "only an open conversation ends");
    }
    assert_eq!((append(store, &other, &first), append(store, &fred, &second)), (2, 3));

    assert_eq!(store.latest_time().unwrap(), second.time);
    assert_eq!(store.load(&fred, 2).unwrap().1, [(3, second.clone())]);
    assert_eq!(store.load(&fred, 0).unwrap().1, [(1, first), (3, second)]);
    assert_eq!(store.receipt(&fred, "k").unwrap(), Some((1, Some("{}".into()))));
    assert_eq!(store.receipt(&other, "j").unwrap(), None);
    assert_eq!(store.revisions("Fred").unwrap(), [("wub".into(), store.standing(&other).unwrap().revision)]);
    assert_eq!(store.pairs().unwrap(), [other, fred]);
}

fn adds_several_turns_or_none(store: &mut dyn Store) {
    let (fred, mut variables) = (fred(), Variables::default());
    let mut paying = |text, pot: u32| {
        variables.set(Scope::Game, "pot", pot);
        Record { changes: variables.take_changes(), cause: Some(1), ..record(text, 0) }
    };
    let earlier = vec![(store.reserve_number().unwrap(), paying("I pay.", 1))];
    let addition = Addition { earlier, ..paying("The pot fills.", 2).into() };
    assert_eq!(append(store, &Pair::new("may", "ann"), &record("Hello.", 0)), 2);
    assert_eq!(store.append(&fred, &CommitConditions::at(9), &addition).unwrap(), None);
    assert_eq!(store.load(&fred, 0).unwrap().1, []);

    assert_eq!(store.append(&fred, &CommitConditions::at(0), &addition).unwrap().unwrap().0, 3);
    assert_eq!(store.load(&fred, 0).unwrap().1, [addition.earlier[0].clone(), (3, addition.last)]);
    assert_eq!(store.variables(&fred).unwrap().get(Scope::Game, "pot"), Some(&json!(2)));
    let end = Amendment { ends: true, ..amendment(store, &fred) };
    store.amend(&[end], false).unwrap().unwrap();
    let undo = Amendment { remove: vec![3], rewinds: Some((0, true)), ..amendment(store, &fred) };
    let standing = store.amend(&[undo], false).unwrap().unwrap()[0];
    assert_eq!((standing.conversation, standing.open), (0, true));
}

fn amends_all_or_nothing(store: &mut dyn Store) {
    let (fred, may) = (fred(), Pair::new("may", "fred"));
    let turn = Record { receipt: Some(Receipt { key: "k".into(), response: None }), ..record("I like tea.", 0) };
    append(store, &fred, &turn);
    let stale = Amendment { remove: vec![1], ..amendment(store, &fred) };
    append(store, &fred, &record("I like rum.", 0));
    let copy = Amendment { put: vec![(1, record("I like tea.", 0))], ..amendment(store, &may) };
    let before = store.dump().unwrap();
    assert_eq!(store.amend(&[copy.clone(), stale], true).unwrap(), None);
    assert_eq!(store.dump().unwrap(), before);

    let removal = Amendment { remove: vec![1, 2], ..amendment(store, &fred) };
    store.amend(&[copy.clone(), removal], true).unwrap().unwrap();
    store.scrub().unwrap();
    assert_eq!(store.pairs().unwrap(), std::slice::from_ref(&may), "a pair with no turns leaves no trace");
    assert_eq!(store.load(&may, 0).unwrap().1, copy.put);
    assert_eq!(store.receipt(&fred, "k").unwrap(), None);
    assert_eq!(append(store, &fred, &turn), 3, "a number is not used again");
}

fn keeps_variables(store: &mut dyn Store) {
    let fred = fred();
    let mut variables = store.variables(&fred).unwrap();
    Scope::ALL.into_iter().for_each(|scope| variables.set(scope, "k", json!([format!("{scope:?}"), 0.1 + 0.2])));
    let turn = Record { changes: variables.changes().to_vec(), ..record("Hello.", 0) };
    append(store, &fred, &turn);
    let seen = |variables: Variables| {
        Vec::from_iter(Scope::ALL.into_iter().filter(|&scope| variables.get(scope, "k").is_some()))
    };
    assert_eq!(store.variables(&fred).unwrap().get(Scope::Npc, "k"), Some(&json!(["Npc", 0.1 + 0.2])));
    assert_eq!(seen(store.variables(&fred).unwrap()), Scope::ALL);
    assert_eq!(seen(store.variables(&Pair::new("wub", "ann")).unwrap()), [Scope::Game, Scope::Npc]);
    assert_eq!(seen(store.variables(&Pair::new("may", &fred.player)).unwrap()), [Scope::Game, Scope::Player]);
    assert_eq!(
        store.append(&Pair::new("may", "ann"), &CommitConditions::at(0), &turn.clone().into()).unwrap(),
        None,
        "a stale value is refused"
    );

    let mut variables = store.variables(&fred).unwrap();
    variables.remove(Scope::Game, "k");
    let change = Amendment { changes: variables.changes().to_vec(), ..Amendment::default() };
    store.amend(&[change], false).unwrap().unwrap();
    assert_eq!(seen(store.variables(&fred).unwrap()), Scope::ALL[1..]);
}

fn holds_a_turn_to_its_premises(store: &mut dyn Store) {
    let (fred, stories, turn) = (fred(), Pair::stories_of("wub"), record("Hello.", 0));
    let mut variables = store.variables(&fred).unwrap();
    assert_eq!(variables.get(Scope::Game, "gate"), None);
    let read = variables.relied_on();
    variables.set(Scope::Game, "gate", "shut");
    append(store, &stories, &Record { changes: variables.changes().to_vec(), ..record("I shut it.", 1) });
    assert_eq!(
        store.append(&fred, &CommitConditions { read, ..CommitConditions::at(0) }, &turn.clone().into()).unwrap(),
        None,
        "what it read is stale"
    );
    let stale = CommitConditions { stories: Some(0), ..CommitConditions::at(0) };
    assert_eq!(store.append(&fred, &stale, &turn.clone().into()).unwrap(), None, "the stories are stale");

    let outlook = store.outlook(&fred, None).unwrap();
    assert_eq!(outlook.variables.get(Scope::Game, "gate"), Some(&json!("shut")));
    let (read, stories) = (outlook.variables.relied_on(), Some(store.standing(&stories).unwrap().revision));
    let sound = CommitConditions { revision: 0, read, stories, keeps_clock: true };
    assert_eq!(store.append(&fred, &sound, &turn.clone().into()).unwrap().unwrap().0, 2);
    assert_eq!(store.latest_time().unwrap().unwrap(), "1921-03-10T18:00:00", "the clock is not put back");
}

fn restores_what_it_dumped(store: &mut dyn Store) {
    keeps_variables(store);
    let (archive, seed) = Archive::read(&store.dump().unwrap().write(u64::MAX)).unwrap();
    assert_eq!((&archive, seed), (&store.dump().unwrap(), u64::MAX));
    let held = store.standing(&fred()).unwrap();
    append(store, &Pair::new("may", "ann"), &record("I stole the crown.", 0));
    store.restore(&archive).unwrap();
    assert_eq!(store.dump().unwrap(), archive);
    assert_ne!(store.standing(&fred()).unwrap().revision, held.revision, "a library from before is stale");
    store.check().unwrap();
}

#[test]
fn logic_that_would_not_read_back_is_not_logged() {
    use crate::logic::Term;
    let mut turn = record("I like tea.", 0);
    assert!(!turn.abstain_if_unreadable());
    turn.reply.raised = Some((0..300).fold(Term::symbol("deep"), |term, _| Term::apply("very", [term])));
    assert!(turn.abstain_if_unreadable());
    assert_eq!((turn.text.as_str(), turn.message.told.len(), turn.reply.raised), ("I like tea.", 0, None));
}

const SUITE: [fn(&mut dyn Store); 6] = [
    keeps_turns,
    adds_several_turns_or_none,
    amends_all_or_nothing,
    keeps_variables,
    holds_a_turn_to_its_premises,
    restores_what_it_dumped,
];

#[test]
fn in_memory() {
    SUITE.iter().for_each(|check| check(&mut super::Keyed::default()));
}

#[cfg(all(unix, feature = "postgres"))]
#[expect(dead_code, reason = "the tests of PostgreSQL use the rest")]
#[path = "../../../tests/postgres/cluster.rs"]
mod cluster;

#[cfg(all(unix, feature = "postgres"))]
#[test]
#[ignore = "needs PostgreSQL's programs, so .ci/postgres runs it"]
fn postgres() {
    let cluster = cluster::Cluster::start();
    for (number, check) in SUITE.iter().enumerate() {
        cluster.sql(&format!("CREATE DATABASE game{number}"));
        let address = super::Address(cluster.address_of(&format!("game{number}")));
        check(&mut *super::Postgres::open(&address, true).unwrap()[1]);
    }
}

#[cfg(feature = "sqlite")]
#[test]
fn sqlite() {
    for check in SUITE {
        let folder = tempfile::tempdir().unwrap();
        check(&mut super::Sqlite::open(&folder.path().join("new folder/mémoire.db"), false).unwrap());
    }
}

#[cfg(feature = "sqlite")]
#[test]
fn a_full_database_refuses_the_turn_and_keeps_the_rest() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = super::Sqlite::open(&folder.path().join("memory.db"), false).unwrap();
    append(&mut store, &fred(), &record("I like tea.", 0));
    let (before, standing) = (store.dump().unwrap(), store.standing(&fred()).unwrap());
    store.leave_room_for(0);
    let long = Record { text: "tea ".repeat(4000), ..record("I like tea.", 0) };
    let refusal =
        store.append(&fred(), &CommitConditions::at(standing.revision), &long.clone().into()).unwrap_err().to_string();
    assert!(refusal.contains("memory.db: the disk is full"), "{refusal}");
    assert_eq!(store.dump().unwrap(), before);
    store.leave_room_for(100);
    assert_eq!(append(&mut store, &fred(), &long), 2);
}
