use std::collections::BTreeMap;
use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, RwLock};

use listener::authoring::Folder;
use listener::{Act, Engine, ErrorCode, KeyValueStore, Observe, Proposal, Say, Settings, Strategy};
use serde_json::json;

use super::ask;

const SHOP: &str = "
facts: {gold: 3}
npcs:
  smith:
    flow:
      states:
        shop:
          say: What will it be?
          transitions:
            - {to: sold, condition: \"said('I want ?thing') and host('in_stock', noun(thing))\"}
        sold: {say: \"That is ${host('price')} crowns.\", final: true}
";

fn shop() -> Settings {
    Settings::new().game_folder(Folder::from_files("shop", [("game.yaml", SHOP)]))
}

#[test]
fn a_responder_competes_with_the_others_and_is_explained() {
    let is_raining = Arc::new(AtomicBool::new(true));
    let sky = is_raining.clone();
    let settings = Settings::new().responder(move |moment| {
        let text = format!("Come in, {{{}}}, it is wet.", moment.player());
        (sky.load(Relaxed) && moment.act() != Act::Goodbye).then(|| Proposal::new(text))
    });
    let engine = Engine::open(&settings).unwrap();
    let turn = engine.say("wub", "fred", "I like tea.").unwrap();
    assert_eq!((turn.source, turn.reply.as_str()), (Strategy::Host, "Come in, {fred}, it is wet."));

    is_raining.store(false, Relaxed);
    let why = engine.why("wub", "fred").unwrap();
    assert!(why.moves.iter().any(|rival| rival.chosen && rival.source == Strategy::Host && rival.text == turn.reply));
    is_raining.store(true, Relaxed);
    assert_eq!(engine.say("wub", "fred", "What do I like?").unwrap().source, Strategy::Answer);
    assert_eq!(engine.say("wub", "fred", "bye").unwrap().source, Strategy::Eliza);
    assert_eq!(engine.react(&Observe::new("wub", "fred", "The door opened.")).unwrap().source, Strategy::Host);
}

#[test]
fn a_script_asks_the_host() {
    let settings = shop()
        .condition("in_stock", |_, arguments| arguments == ["axe"])
        .condition("price", |moment, _| moment.fact("gold").as_u64().map(|gold| gold + 4));
    let engine = Engine::open(&settings).unwrap();
    let say = |text| engine.say("smith", "fred", text).unwrap();
    say("hello");
    assert!(!say("I want a sword").finished);
    assert_eq!(say("I want an axe").reply, "That is 7 crowns.");
    let game = ask(&engine, json!({"op": "game", "npc": "smith", "player": "fred"}));
    assert_eq!(json!([game["state"], game["finished"], game["conversation"]]), json!(["sold", true, 1]));
}

#[test]
fn a_condition_that_the_host_lacks_is_named_unless_it_has_none() {
    let error = Engine::open(&shop().condition("instock", |_, _| true)).err().unwrap();
    assert!(error.message.contains("game.yaml:10") && error.message.contains("`instock`"), "{error}");
    let engine = Engine::open(&shop()).unwrap();
    engine.say("smith", "fred", "hello").unwrap();
    assert!(!engine.say("smith", "fred", "I want an axe").unwrap().finished);
}

#[derive(Default)]
struct Cartridge {
    map: RwLock<BTreeMap<String, String>>,
    is_full: AtomicBool,
    scrubs: AtomicUsize,
}

impl KeyValueStore for Cartridge {
    fn get(&self, key: &str) -> io::Result<Option<String>> {
        KeyValueStore::get(&self.map, key)
    }

    fn range(&self, start: &str, end: &str) -> io::Result<Vec<(String, String)>> {
        self.map.range(start, end)
    }

    fn write(&self, batch: Vec<(String, Option<String>)>) -> io::Result<()> {
        if self.is_full.load(Relaxed) {
            Err(io::Error::other("no room"))
        } else {
            KeyValueStore::write(&self.map, batch)
        }
    }

    fn scrub(&self) -> io::Result<()> {
        self.scrubs.fetch_add(1, Relaxed);
        Ok(())
    }
}

#[test]
fn a_hosts_store_outlasts_the_engine_and_its_failures_lose_nothing() {
    let cartridge = Arc::new(Cartridge::default());
    let open = || Engine::open(&Settings::new().store(cartridge.clone()));
    let first = open().unwrap().speak(&Say::new("a/b", "c", "I love tea!").retry_key("k")).unwrap();

    let engine = open().unwrap();
    assert_eq!(engine.speak(&Say::new("a/b", "c", "I love tea!").retry_key("k")).unwrap(), first);
    assert!(engine.history("b", "c/a").unwrap().is_empty());
    let remembered = &engine.history("a/b", "c").unwrap()[0];
    assert!(remembered.emotion == first.emotion && remembered.valence > 0.0);
    cartridge.is_full.store(true, Relaxed);
    let error = engine.say("a/b", "c", "I love rum.").unwrap_err();
    assert_eq!((error.code, error.message.as_str()), (ErrorCode::Storage, "the host's store failed: no room"));
    cartridge.is_full.store(false, Relaxed);
    assert_eq!(engine.say("a/b", "c", "What do I love?").unwrap().answer.unwrap(), ["tea"]);

    engine.forget("a/b", "c", None).unwrap();
    assert_eq!(Vec::from_iter(cartridge.map.read().unwrap().keys()), ["memory", "variable///game/"]);
    assert_eq!(cartridge.scrubs.load(Relaxed), 1);
    cartridge.map.write().unwrap().insert("memory".into(), r#"{"version": 9}"#.into());
    assert!(open().err().unwrap().message.contains("format version 9"));
}
