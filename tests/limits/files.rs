//! The same content gives the same result however it was saved.

use std::fs;

use listener::authoring::Folder;
use listener::logic::Term;

use super::{errors, folder, messages, open, run};

const GAME: &str = "\
lore: lore
world: world.txt
knowledge: facts.krf
lexicon: words.lisp
npcs:
  miller:
    flow: flow.json
";

const FILES: [(&str, &str); 9] = [
    ("game.yaml", GAME),
    ("flow.json", "{\n  \"states\": {\"a\": {\"freedom\": 1, \"urgency\": 0, \"say\": \"Welcome to the café.\"}}\n}\n"),
    ("world.txt", "The café is behind the mill.\n"),
    ("lore/mill.md", "# The mill\n\nThe mill was built by René Dubois.\n"),
    ("facts.krf", "; A dog.\n(nameString Fido \"Fidé the dog\")\n"),
    ("words.lisp", "(eliza ale 0.99 (words \"ale\")\n  \"Ale is cheap at the café.\")\n"),
    ("tests/t.txt", "> Hello.\nsays: the café\nnot state: b\n"),
    ("a.case", "(listener-cases 1)\n(defcase a \"A note on it.\"\n  (likes Léon tea))\n"),
    ("chat.txt", "Hello.\nWho built the mill?\nWhere is the café?\nale\n"),
];

fn curled(text: &str) -> String {
    let pieces = text.split('"').enumerate();
    pieces.map(|(at, piece)| if at % 2 == 1 { format!("“{piece}”") } else { piece.to_owned() }).collect()
}

type Saver = fn(&str) -> Vec<u8>;

const SAVERS: [(&str, Saver); 10] = [
    ("plain", |text| text.into()),
    ("marked", |text| format!("\u{feff}{text}").into()),
    ("CRLF", |text| text.replace('\n', "\r\n").into()),
    ("UTF-16LE", |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()),
    ("UTF-16BE", |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect()),
    ("Latin-1", |text| text.chars().map(|c| c as u8).collect()),
    ("tabs", |text| text.replace("  ", "\t").into()),
    ("no-break spaces", |text| text.replace("  ", "\u{a0}\u{a0}").replace(": ", ":\u{a0}").into()),
    ("curly quotes", |text| curled(text).into()),
    ("blank lines", |text| format!("\n{text}").replace('\n', "\n\n").into()),
];

#[test]
fn every_kind_of_file_reads_alike_however_it_was_saved() {
    for (name, save) in SAVERS {
        let root = tempfile::Builder::new().prefix("mon jeu é").tempdir().unwrap();
        for (path, text) in FILES {
            let path = root.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            // In JSON, curly quotes are refused by name.
            let is_refused = name == "curly quotes" && path.ends_with("flow.json");
            fs::write(path, if is_refused { text.into() } else { save(text) }).unwrap();
        }
        let out = |arguments: &[&str]| {
            let ran = run(root.path(), arguments, save(FILES[8].1));
            assert_eq!(ran.status, Some(0), "{name}: {}{}", ran.out, ran.errors);
            ran.out
        };
        let game = root.path().to_str().unwrap();
        let chat = out(&["--game", game, "--memory", ":memory:"]);
        let replies: Vec<&str> = chat.lines().filter_map(|line| line.strip_prefix("miller> ")).collect();
        let expected = [
            "Welcome to the café.",
            "The mill was built by René Dubois.",
            "The café is behind the mill.",
            "Ale is cheap at the café.",
        ];
        assert_eq!(replies, expected, "{name}");
        assert!(out(&["game", "test", game]).contains("t.txt (1 turn)"), "{name}");
        assert_eq!(
            out(&["kb", "ask", "(nameString Fido ?x)", "--kb", "facts.krf"]),
            "?x = \"Fidé the dog\"\n",
            "{name}"
        );
        assert!(out(&["match", "a.case", "a.case", "--json"]).contains(r#"["Léon","Léon"]"#), "{name}");
    }
}

#[test]
fn an_export_reads_alike_however_it_was_saved() {
    let (root, engine) = (tempfile::tempdir().unwrap(), open(folder("name: plain")));
    engine.say("wub", "Renée", "I own a café.").unwrap();
    for (name, save) in &SAVERS[..6] {
        let memory = ["--game", "plain", "--memory", name];
        run(root.path(), &[&["memory", "import", "-"], &memory[..]].concat(), save(&engine.save().unwrap()));
        let shown = run(root.path(), &[&["memory", "show"], &memory[..]].concat(), "");
        assert!(shown.out.contains("Renée> I own a café."), "{name}: {}", shown.errors);
    }
}

fn one_state(state: &str) -> Folder {
    folder(&format!("facts: {{gold: 1}}\nnpcs:\n  a:\n    flow:\n      states:\n        s:\n          {state}\n"))
}

#[test]
fn curly_quotes_round_a_whole_text_are_quotes_and_others_are_spoken() {
    let reply = |state: &str| open(one_state(state)).say("a", "p", "Hello.").unwrap().reply;
    assert_eq!(reply("say: “It’s “mine”.”"), "It’s “mine”.");
    assert_eq!(reply("say: ‘It’s mine.’"), "It’s mine.");
    assert_eq!(reply("say: “Go,” she said, “now.”"), "“Go,” she said, “now.”");
    assert_eq!(reply("say: '“Go.”'"), "“Go.”");
    assert_eq!(reply("{say: Poor., transitions: [{condition: “gold > 5”, say: Rich.}]}"), "Poor.");
    assert_eq!(Term::symbol("“odd").to_string().parse(), Ok(Term::symbol("“odd")));
}

#[test]
fn a_form_that_could_be_read_two_ways_is_refused_by_its_cause() {
    let cases = [
        (one_state("say: [“Well, well.”]"), "curly quotes do not keep a comma"),
        (one_state("say: “Listen: no.”"), "curly quotes do not keep a comma"),
        (folder("npcs:\n  a:\n\t\tname: A\n"), "some lines are indented with tabs and some with spaces"),
        (folder("```yaml\nname: g\n```\n"), "remove the ``` lines"),
        (Folder::from_files("g", [("game.json", "{\n# Its name\n\"name\": \"g\"\n}")]), "a comment starts with `//`"),
        (Folder::from_files("g", [("game.json", "```json\n{}\n```")]), "remove the ``` lines"),
        (Folder::from_files("g", [("game.json", "{“name”: “g”}")]), "JSON takes only straight quotes"),
        (Folder::from_files("g", [("game.yaml", "lexicon: a.lisp"), ("a.lisp", "orc")]), "an entry in parentheses"),
    ];
    for (game, cause) in cases {
        assert!(messages(&game).first().is_some_and(|it| it.contains(cause)), "{cause}: {:?}", errors(&game));
    }
    let warnings = folder("facts: {gold: \"10\", pin: {value: \"10\", type: text}}").check().warnings;
    let warnings: Vec<String> = warnings.into_iter().map(|it| it.message).collect();
    assert_eq!(warnings, ["`gold` holds text, since 10 is in quotes; remove them, or add `type: text`"]);
}

#[test]
fn a_transcript_expects_words_whatever_the_shape_of_their_quotes() {
    let game = "facts: {pet: ''}\nnpcs: {a: {flow: {states: {s: {say: I don't know.}}}}}";
    let test = "> Hello.\nsays: I don’t\u{a0}know\n/set pet “a dog”\nfact\tpet: a dog\nnot\tsays: I don’t\n";
    let rehearsal = Folder::from_files("g", [("game.yaml", game), ("tests/t.txt", test)]).rehearse().unwrap();
    assert_eq!(rehearsal.transcripts[0].failures.iter().map(|it| it.line).collect::<Vec<_>>(), [5]);
}

#[test]
fn colour_codes_in_a_pasted_line_are_no_words() {
    let turn = open(folder("name: g")).say("a", "p", "\u{1b}[1;32mI own a mule.\u{1b}[0m").unwrap();
    assert_eq!(turn.learned, ["You own a mule."]);
}

#[test]
fn utf_16_with_no_mark_is_refused_by_name() {
    let root = tempfile::tempdir().unwrap();
    let wide = Vec::from_iter("(likes Ann tea)\n".encode_utf16().flat_map(u16::to_le_bytes));
    fs::write(root.path().join("a.krf"), &wide).unwrap();
    for command in
        ["chat --memory :memory:", "rpc --memory :memory:", "memory import - --memory m.db", "match a.krf a.krf"]
    {
        let ran = run(root.path(), &Vec::from_iter(command.split(' ')), wide.clone());
        assert!((ran.out + &ran.errors).contains("UTF-16 with no byte-order mark"), "{command}");
    }
}
