//! Fractions are added, compared and said as they would be on paper.

use crate::open;

#[test]
fn tenths_add_up() {
    let rule = "{add: {calm: 0.1}, type: overwrite, say: '${calm} ${calm >= 0.8} ${calm == 0.8} ${calm < 0.8}'}";
    let engine = open(&format!("facts: {{calm: 0}}\nnpcs: {{n: {{personality: {{rules: {{r: {rule}}}}}}}}}"));
    let replies = Vec::from_iter((0..10).map(|_| engine.say("n", "fred", "tea").unwrap().reply));
    assert_eq!(replies[6..8], ["0.7 false false true", "0.8 true true false"]);
    assert_eq!(engine.get("calm", None, Some("fred")).unwrap(), 1);
    // As an older save holds it.
    engine.set("calm", 0.6999999999999998, None, Some("fred")).unwrap();
    assert_eq!(engine.say("n", "fred", "tea").unwrap().reply, "0.8 true true false");
}

#[test]
fn sums_are_said_as_they_come_out_on_paper() {
    let sums = [
        ("5 / 1000", "0.005"),
        ("100.1 - 100", "0.1"),
        ("0.3 - 0.1 * 3", "0"),
        ("0.3 % 0.1", "0"),
        ("5.5 % 2", "1.5"),
        ("19.99 * 0.15", "2.9985"),
        ("round(1.005 * 100)", "101"),
        ("1 / 3 * 3", "1"),
        ("10 / 3", "3.33"),
        ("0 - 2 / 3000", "-0.00067"),
        ("1 / 10000000", "0.0000001"),
        ("123456789012345 + 1", "123456789012346"),
        ("0.1 + 0.2 > 0.3", "false"),
        ("0.1 + 0.2 <= 0.3", "true"),
    ];
    let say = sums.map(|(sum, _)| format!("${{{sum}}}")).join(" ");
    let engine = open(&format!("npcs: {{n: {{flow: {{states: {{a: {{say: '{say}'}}}}}}}}}}"));
    assert_eq!(engine.say("n", "fred", "hi").unwrap().reply, sums.map(|(_, said)| said).join(" "));
}
