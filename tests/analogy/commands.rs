//! `listener match`, `retrieve` and `generalize`, on the shipped cases and on files written here.

use std::fs;
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

/// A scratch folder. In a command line, `@` stands for its path.
struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        for (name, text) in files {
            folder.write(name, text);
        }
        folder
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn run(&self, line: &str) -> Output {
        let words = line.split(' ').map(|word| word.replace('@', self.0.path().to_str().unwrap()));
        Command::new(env!("CARGO_BIN_EXE_listener"))
            .args(words)
            .current_dir(env!("CARGO_MANIFEST_DIR"))
            .output()
            .unwrap()
    }

    fn text(&self, line: &str) -> String {
        let output = self.run(line);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{line} --json"))).unwrap()
    }

    fn assert_fails(&self, line: &str, status: i32, message: &str) {
        let output = self.run(line);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(status) && said.contains(message) && output.stdout.is_empty(),
            "{line}: {said}"
        );
    }
}

#[test]
fn water_explains_heat_and_the_planets_explain_the_atom() {
    let folder = Folder::with(&[]);
    let flow = &folder.json("match cases/water-flow.case cases/heat-flow.case --repeat 3")["mappings"][0];
    assert_eq!(
        flow["entities"],
        json!([["beaker", "coffee"], ["vial", "ice-cube"], ["pipe", "bar"], ["water", "heat"]])
    );
    assert_eq!(
        flow["inferences"][0]["form"],
        "(cause (greater (temperature coffee) (temperature ice-cube)) (flow coffee ice-cube heat bar))"
    );

    let table = folder.text("match cases/solar-system.case cases/atom.case --differences --svg @/a.svg --dot @/a.dot");
    let law = "(cause (and (attracts nucleus electron) (greater (mass nucleus) (mass electron))) (revolves-around electron nucleus))";
    assert!(table.contains(law) && table.contains("alignable"), "{table}");
    assert!(folder.read("a.svg").starts_with(b"<svg") && folder.read("a.dot").starts_with(b"digraph"));
}

#[test]
fn the_picture_in_the_docs_is_current() {
    let folder = Folder::with(&[]);
    folder.text("match cases/water-flow.case cases/heat-flow.case --svg @/drawn.svg");
    let drawn = String::from_utf8(folder.read("drawn.svg")).unwrap();
    assert!(drawn.lines().eq(include_str!("../../docs/water-heat.svg").lines()), "redraw docs/water-heat.svg");
}

#[test]
fn near_words_and_ascension_use_the_knowledge_base_or_a_file() {
    let folder = Folder::with(&[
        ("gates.krf", "(authors Gates software) (rich Gates)"),
        ("stallman.krf", "(writes Stallman software)"),
        ("dog.krf", "(not (dog a))"),
        ("wolf.krf", "(not (wolf b))"),
        ("kinds.krf", "(genls dog pack) (genls wolf pack)"),
        ("rich.krf", "(rich a) (fills a b)"),
        ("poor.krf", "(poor a) (empties a b)"),
    ]);
    let mappings = |line: &str| folder.json(line)["mappings"].as_array().unwrap().clone();
    assert!(mappings("match @/gates.krf @/stallman.krf").is_empty());
    assert_eq!(mappings("match @/gates.krf @/stallman.krf --near")[0]["inferences"][0]["form"], "(rich Stallman)");
    assert!(mappings("match @/rich.krf @/poor.krf --near").is_empty());
    assert!(mappings("match @/dog.krf @/wolf.krf").is_empty());
    for options in ["--ascension 1", "--ascension 1 --taxonomy @/kinds.krf"] {
        assert_eq!(mappings(&format!("match @/dog.krf @/wolf.krf {options}"))[0]["entities"], json!([["a", "b"]]));
    }
}

#[test]
fn matching_can_be_incremental() {
    let folder = Folder::with(&[("b", "(red a) (hits b a)"), ("t", "(red x)"), ("more", "(hits x y)")]);
    assert_eq!(folder.json("match @/b @/t --extend-target @/more")["leftover"], 0.0085);
    assert_eq!(
        folder.json("match @/b @/t --extend-target @/more --remap")["mappings"][0]["entities"],
        json!([["a", "y"], ["b", "x"]])
    );
}

#[test]
fn encodings_line_ends_and_letter_case_make_no_difference() {
    let text = "(CAUSE (Greater (HeatFn Café) (heatfn ice))\r\n  (FLOW CAFÉ ICE))\r\n";
    let folder = Folder::with(&[("clean", "(cause (greater (HeatFn café) (HeatFn ice)) (flow café ice))")]);
    folder.write("latin", text.chars().map(|c| c as u8).collect::<Vec<_>>());
    folder.write("wide", format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    for name in ["latin", "wide"] {
        assert_eq!(folder.json(&format!("match @/clean @/{name}"))["mappings"][0]["normalized"], 1.0);
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let folder = Folder::with(&[("odd", "(p |\u{1b}[2J\u{9b}|)"), ("bad", "|\u{1b}[2J|")]);
    for line in ["match @/odd @/odd", "match @/odd @/odd --json", "match @/bad @/odd"] {
        let output = folder.run(line);
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(said.contains("[2J") && !said.contains(['\u{1b}', '\u{9b}']), "{said:?}");
    }
}

#[test]
fn mistakes_are_explained() {
    let folder = Folder::with(&[("a", "(p x)"), ("open", "\n(p x"), ("empty", "")]);
    folder.assert_fails("match @/a @/open", 1, "open:2: this `(` has no `)`");
    folder.assert_fails("match @/a @/empty", 1, "holds no case");
    folder.assert_fails("match @/a @/missing", 1, "cannot read");
    folder.assert_fails("match @/a cases/stories/hawk.case", 1, "#NAME: hawk-base, hawk-literal");
    folder.assert_fails("match @/a cases/stories/hawk.case#owl", 1, "has no case `owl`");
    folder.assert_fails("match @/a @/a --vocab cases/atom.case", 1, "a:1: the vocabulary does not declare `p`");
    folder.assert_fails("match @/a @/a --filter (same)", 2, "is not a filter");
    folder.assert_fails("match @/a @/a --cutoff 80", 2, "from 0 to 1");
    folder.assert_fails("retrieve @/a --library @", 1, "has no .case, .dgr, .meld, .krf, .txt file");
}

#[test]
fn running_out_of_budget_is_reported() {
    let output = Folder::with(&[]).run("match cases/atom.case cases/atom.case --budget 500 --json");
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["exhausted"], true);
    assert!(String::from_utf8_lossy(&output.stderr).contains("--budget"));
}

#[test]
fn the_cache_follows_the_cases_and_spares_other_files() {
    let folder = Folder::with(&[("probe", "(hits x y)"), ("old.krf", "(hits a b) (red a)"), ("notes", "mine")]);
    let recalled = || folder.json("retrieve @/probe --library @ --cache @/index")["results"][0]["case"].clone();
    assert_eq!([recalled(), recalled()], ["old", "old"]);
    folder.write("new.KRF", "(hits a b)");
    assert_eq!(recalled(), "new");
    folder.write("index", &folder.read("index")[..40]);
    assert_eq!(recalled(), "new");
    folder.assert_fails("retrieve @/probe --library @ --cache @/notes", 1, "not an index cache");
    assert_eq!(folder.read("notes"), b"mine");
}

#[test]
fn generalisations_classify_and_can_be_retrieved() {
    let folder = Folder::with(&[]);
    let pools = "cases/concepts/flow.case cases/concepts/orbit.case";
    let result = folder.json(&format!("generalize {pools} --classify cases/solar-system.case --output @/learned.case"));
    assert_eq!(result["pools"][0]["generalizations"][0]["examples"], json!(["lock", "siphon", "silo", "cistern"]));
    assert_eq!(result["pools"][0]["outliers"], json!(["pump"]));
    assert_eq!(result["classifications"][0]["pools"][0]["pool"], "orbit");
    assert_eq!(folder.json("retrieve cases/solar-system.case --library @")["results"][0]["case"], "orbit-1");
}

#[test]
fn a_description_is_read_under_the_vocabulary_beside_it_or_is_refused() {
    let vocabulary = |kind: &str| {
        format!("(defpredicate rises (x) relation) (defpredicate heat (x) {kind}) (defpredicate flow (x) {kind})")
    };
    let folder = Folder::with(&[
        ("a.dgr", "(defdescription a expressions ((rises (heat pot))))"),
        ("b.dgr", "(defdescription b expressions ((rises (flow pipe))))"),
    ]);
    let (matching, retrieving) = ("match @/a.dgr @/b.dgr", "retrieve @/a.dgr --library @/b.dgr --cache @/cache");
    folder.assert_fails(matching, 1, "a.dgr:1: the vocabulary does not declare `rises`, and no .vcb is beside it");
    folder.write("other.vcb", "(defpredicate falls (x) relation)");
    folder.assert_fails(matching, 1, "name its vocabulary with --vocab");

    folder.write("Language.VCB", vocabulary("function"));
    let mappings = folder.json(matching)["mappings"].clone();
    assert_eq!(mappings[0]["entities"], json!([["pot", "pipe"]]));
    assert_eq!(mappings, folder.json(&format!("{matching} --vocab @/Language.VCB"))["mappings"]);
    let found = folder.json(retrieving);
    folder.write("Language.VCB", vocabulary("attribute"));
    assert_ne!(folder.json(retrieving), found);
    assert_eq!(folder.json(retrieving), folder.json("retrieve @/a.dgr --library @/b.dgr"));

    folder.write("other.vcb", vocabulary("function"));
    folder.assert_fails(matching, 1, "choose one with --vocab");
}
