use super::alignment::Aligner;
use super::{Index, Origin};
use crate::kb::Link;
use crate::language::English;
use crate::language::entry::Entry;
use crate::language::frames::{Voice, rule_files};

/// Whether the answer is among the candidates whose alignment is as good as any, whatever the forests make of them.
fn aligns(told: &str, asked: &str, answer: &str) -> bool {
    let (english, mut index) = (English::builtin(), Index::default());
    told.split('|').for_each(|line| index.add(line, Origin { number: 0, voice: Voice::PLAYER, scene: 0 }));
    index.catch_up(english);
    let question = english.question(asked, Voice::PLAYER, &|word| index.familiarity(word), true).unwrap();
    let evidence = index.evidence(english, &question);
    let aligner = Aligner::new(english, &question, &evidence);
    let mut candidates = aligner.candidates();
    candidates.retain(|it| {
        let (root, opposed) = (&evidence.graph[it.node], aligner.related(0, it.node).link == Link::Opposite);
        let holds = ((root.negated || root.ended) == aligner.asked(0).negated) != opposed;
        !it.is_vetoed && it.verdict.is_none_or(|verdict| verdict == holds)
    });
    let best = candidates.iter().map(|it| it.alignment.score).max().unwrap_or_default();
    candidates.iter().filter(|it| it.alignment.score + 10 >= best).any(|it| match it.verdict {
        Some(verdict) => answer == if verdict { "yes" } else { "no" },
        None => it.text.to_lowercase().contains(&answer.to_lowercase()),
    })
}

#[test]
fn each_rule_answers_its_example() {
    let mut failures = Vec::new();
    for entry in Entry::read(&rule_files()).unwrap() {
        let example = entry.items().iter().find(|item| item.head() == Some("example"));
        let words = entry.words(example.ok_or_else(|| entry.expected("an example")).unwrap().arguments()).unwrap();
        failures.extend((!aligns(&words[0], &words[1], &words[2])).then(|| entry.error(words.join(" ")).to_string()));
    }
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

#[test]
fn a_faulty_rule_is_refused_with_its_line() {
    let fault = |text: &str| {
        let entries = Entry::read([&crate::logic::Source::new("mine.lisp", text)]).unwrap();
        English::new(&entries).err().unwrap().to_string()
    };
    assert_eq!(fault("\n(implies (hex ?a ?b) (curse ?a ?c))"), "mine.lisp:2: `?c` is not in the pattern");
    assert_eq!(fault("(implies (hex ?a :on) (curse ?a))"), "mine.lisp:1: a role has nothing after it");
    assert!(fault("(implies (hex ?a))").starts_with("mine.lisp:1: expected (implies PATTERN"));
}
