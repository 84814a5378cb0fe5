//! Files that the command line names, and standard input.

use std::fs;

use super::{run, write_hollow};

#[test]
fn a_huge_file_is_refused_unread() {
    let root = tempfile::tempdir().unwrap();
    write_hollow(&root.path().join("big"), (256 << 20) + 1);
    for arguments in [&["match", "big", "big"][..], &["parse", "--lexicon", "big", "Hello."]] {
        let ran = run(root.path(), arguments, "");
        let refusal = "error: cannot read big: it is larger than 256 MiB, which is the limit\n";
        assert_eq!((ran.status, &ran.errors[..]), (Some(1), refusal));
    }
}

#[cfg(unix)]
#[test]
fn a_file_with_no_end_is_given_up() {
    let root = tempfile::tempdir().unwrap();
    for arguments in [&["kb", "check", "/dev/zero"][..], &["memory", "import", "/dev/zero", "--memory", "m.db"]] {
        let ran = run(root.path(), arguments, "");
        let refusal =
            "error: cannot read /dev/zero: it goes on past 256 MiB, which is the limit for a pipe or device\n";
        assert_eq!((ran.status, &ran.errors[..]), (Some(1), refusal));
    }
}

#[test]
fn an_audience_may_make_a_request_long() {
    let request = |names: usize| {
        let npcs = vec!["a"; names];
        format!(
            "{}{}\n",
            serde_json::json!({ "op": "announce", "player": "p", "text": "Hello.", "npcs": npcs }),
            " ".repeat(1 << 20)
        )
    };
    let arguments = ["rpc", "--game", "plain", "--memory", ":memory:"];
    let ran = run(&std::env::temp_dir(), &arguments, request(1) + &request(1_000_001));
    let responses: Vec<serde_json::Value> = ran.out.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(responses[0]["turn"], 1);
    assert_eq!(responses[1]["error"]["message"], "`npcs` has 1000001 names, and the limit is 1000000");
}

#[test]
fn a_rule_of_too_many_goals_is_kept_but_not_used() {
    let root = tempfile::tempdir().unwrap();
    let ask = |goals: usize| {
        fs::write(root.path().join("a.krf"), format!("(<== (c ?x) (and {}))(a b)", "(a ?x)".repeat(goals))).unwrap();
        run(root.path(), &["kb", "ask", "(c ?x)", "--kb", "a.krf"], "")
    };
    assert_eq!(ask(256).out, "?x = b\n");
    assert_eq!(ask(257).errors, "warning: a.krf:1: kept but not reasoned with, for a rule of too many goals\n");
}
