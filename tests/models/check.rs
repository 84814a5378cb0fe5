//! The check, on the lines in `lines.txt`.

use listener::llm::Use;

use super::Talk;

#[test]
fn good_lines_pass_and_each_bad_one_is_rejected_for_its_fault() {
    let (mut talk, mut tried, mut misses) = (None, String::new(), Vec::new());
    let mut before = String::new();
    for (number, line) in
        (1..).zip(include_str!("lines.txt").lines()).filter(|(_, it)| !it.is_empty() && !it.starts_with('#'))
    {
        let (key, rest) = line.split_once(' ').unwrap();
        if key == "=" {
            let (game, purpose) = rest.split_once(' ').unwrap();
            talk = Some(Talk::new(game, &[serde_json::from_value::<Use>(purpose.into()).unwrap()]));
            continue;
        }
        let talk = talk.as_ref().unwrap();
        match key {
            ">" => drop(talk.say(rest, &[])),
            "?" => (tried, before) = (rest.to_owned(), talk.engine.save().unwrap()),
            _ => {
                talk.say(&tried, &[&rest.replace("\\n", "\n")]);
                let (why, wanted) = (talk.why(), key.trim_end_matches(':'));
                let found = why.drafts.first().map_or("unasked", |draft| draft.fault.as_deref().unwrap_or("ok"));
                if !wanted.split('|').any(|fault| fault == found) {
                    let reason = why.drafts.first().and_then(|draft| draft.reason.clone()).unwrap_or_default();
                    misses.push(format!("lines.txt:{number}: {line} => {found} ({reason}) [{}]", why.reply));
                }
                talk.engine.load(&before).unwrap();
            }
        }
    }
    assert!(misses.is_empty(), "\n{}", misses.join("\n"));
}

#[test]
fn any_text_can_be_checked() {
    let texts = include_str!("../characters/lines.txt").lines().chain([
        "\u{0}",
        "\"",
        "’s",
        "É",
        "a: b: c",
        "1 1 1",
        "— ; —",
        "𝔘 ǆ ß İ",
    ]);
    let uses = [(Use::Reply, "hello"), (Use::Restate, "sister of mine, Anna, baker she is")];
    for (purpose, line) in uses {
        let talk = Talk::new("plain", &[purpose]);
        let start = &talk.engine.save().unwrap();
        for text in texts.clone().map(|line| line.rsplit(['|', '\t']).next().unwrap()) {
            talk.say(line, &[text]);
            assert_eq!(talk.why().drafts.len(), 1, "{text}");
            talk.engine.load(start).unwrap();
        }
    }
}
