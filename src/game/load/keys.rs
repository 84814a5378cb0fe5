//! The keys that each part of a game may have. `docs/game.schema.json` is tested against these.

/// A part's name, and its keys in groups.
pub(crate) type Keys = (&'static str, &'static [&'static [&'static str]]);

const BEAT: &[&str] = &["say", "template", "set", "effects", "add", "remove", "events", "happens", "end"];
const STEP: &[&str] = &["condition", "examples", "unlike", "option", "label", "once", "id", "priority"];
const MANNER: &[&str] = &["urgency", "freedom", "again", "fallback", "hints", "eliza", "options"];
const FLOW: &[&str] = &["description", "transitions", "on_return"];

pub(super) const GAME: Keys = (
    "game",
    &[
        &["$schema", "format", "name", "title", "description", "storyline", "npcs", "facts", "objectives", "examples"],
        &[
            "world",
            "lore",
            "prompt",
            "names",
            "kinds",
            "synonyms",
            "lexicon",
            "knowledge",
            "real_people",
            "real_places",
            "capacity",
            "context_threshold",
        ],
    ],
);
pub(super) const NPC: Keys = (
    "npc",
    &[&[
        "name",
        "description",
        "flow",
        "personality",
        "fallback",
        "knows",
        "past",
        "persona",
        "secrets",
        "lore",
        "microtheories",
        "talks_to",
        "gossip",
    ]],
);
pub(super) const PERSONA: Keys = (
    "persona",
    &[&["name", "age", "occupation", "backstory", "relationships", "samples"], &["traits", "trust", "style", "lines"]],
);
pub(super) const TRAITS: Keys =
    ("temperament", &[&["openness", "conscientiousness", "extraversion", "agreeableness", "neuroticism"]]);
pub(super) const STYLE: Keys = ("style", &[&["address", "openers", "words", "contractions", "pauses", "cues"]]);
pub(super) const CUES: Keys = ("cue", &[&["shaken", "low", "glad", "idle"]]);
pub(super) const SECRET: Keys = ("secret", &[&["when", "refuse", "condition", "examples", "unlike"], BEAT]);
pub(super) const FACT: Keys = ("fact", &[&["value", "type", "scope", "min", "max", "on_change", "description"]]);
pub(super) const OBJECTIVE: Keys = ("objective", &[&["text", "when", "done", "hints"]]);
pub(super) const EXAMPLES: Keys = ("examples", &[&["like", "unlike"]]);
pub(super) const LINE: Keys = ("line", &[&["text", "id", "when"]]);
pub(super) const HAPPENING: Keys = ("happening", &[&["text", "context", "event"]]);
pub(super) const PLAIN_BEAT: Keys = ("beat", &[BEAT]);

pub(super) const MACHINE: Keys = ("machine", &[&["initial_state", "states"], FLOW, MANNER]);
pub(super) const STATE: Keys =
    ("state", &[&["transitions", "final", "on_enter", "on_exit", "was", "description"], BEAT, MANNER]);
pub(super) const TRANSITION: Keys =
    ("transition", &[&["to", "from", "except", "auto", "urgency", "freedom", "on_exit"], STEP, BEAT]);

pub(super) const PLANNER: Keys = ("planner", &[&["goal", "actions", "done", "stuck"], FLOW, MANNER]);
pub(super) const ACTION: Keys =
    ("action", &[&["preconditions", "cost", "ask", "on_success", "on_fail"], STEP, BEAT, MANNER]);

pub(super) const STORY: Keys =
    ("story", &[&["opening", "length", "endings", "scenes", "withheld", "stuck"], FLOW, MANNER]);
pub(super) const ENDING: Keys = ("ending", &[&["goal", "chosen", "on_enter"], STEP, BEAT]);
pub(super) const SCENE: Keys =
    ("scene", &[&["preconditions", "endings", "priority", "choices", "on_enter", "was", "description"], BEAT, MANNER]);
pub(super) const CHOICE: Keys = ("choice", &[STEP, BEAT]);

pub(super) const PERSONALITY: Keys = ("personality", &[&["description", "rules", "behavior_tree", "behaviour_tree"]]);
pub(super) const RULE: Keys = ("rule", &[&["freedom", "type", "callback"], STEP, BEAT]);
pub(super) const BEHAVIOUR: Keys =
    ("behaviour", &[&["type", "name", "description", "children", "mode", "callback"], STEP, BEAT]);

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_schema_has_just_the_keys_that_the_loader_knows() {
        let schema: serde_json::Value = serde_json::from_str(include_str!("../../../docs/game.schema.json")).unwrap();
        let parts = [
            GAME,
            NPC,
            FACT,
            OBJECTIVE,
            EXAMPLES,
            LINE,
            HAPPENING,
            PLAIN_BEAT,
            MACHINE,
            STATE,
            TRANSITION,
            PLANNER,
            ACTION,
            STORY,
            ENDING,
            SCENE,
            CHOICE,
            PERSONALITY,
            RULE,
            BEHAVIOUR,
            PERSONA,
            TRAITS,
            STYLE,
            CUES,
            SECRET,
        ];
        for (part, groups) in parts {
            let definition = if part == GAME.0 { &schema } else { &schema["definitions"][part] };
            let listed: BTreeSet<&str> =
                definition["properties"].as_object().unwrap().keys().map(String::as_str).collect();
            assert_eq!(listed, groups.concat().into_iter().collect(), "{part}");
        }
    }
}
