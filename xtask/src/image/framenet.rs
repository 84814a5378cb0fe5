//! Reads which words evoke each of FrameNet's frames, and how the frames relate.

use std::path::Path;

use anyhow::{Context, Result};
use roxmltree::Document;

use super::database::WordNet;
use super::terms::{Argument, Relations, symbol};
use crate::kb::Pos;
use crate::read_text;

/// FrameNet's name for each relation that is kept, and its section. A pair is the lower frame, then the upper.
const RELATIONS: [(&str, &str); 7] = [
    ("Inheritance", "framenet/inherits"),
    ("Causative_of", "framenet/caused-by"),
    ("Inchoative_of", "framenet/begun-by"),
    ("Perspective_on", "framenet/perspective-on"),
    ("Precedes", "framenet/follows"),
    ("Subframe", "framenet/stage-of"),
    ("Using", "framenet/uses"),
];

pub fn read(folder: &Path, wordnet: &WordNet, relations: &mut Relations) -> Result<()> {
    let xml = read_text(&folder.join("luIndex.xml"))?;
    for unit in Document::parse(&xml)?.descendants().filter(|node| node.has_tag_name("lu")) {
        let (name, frame) = unit.attribute("name").zip(unit.attribute("frameName")).context("a unit has no name")?;
        if let Some(word) = word(name, wordnet).filter(|_| unit.attribute("status") != Some("Problem")) {
            relations.add("framenet/evokes", Argument::Numbered(word as u32), symbol(frame));
        }
    }
    let xml = read_text(&folder.join("frRelation.xml"))?;
    for pair in Document::parse(&xml)?.descendants().filter(|node| node.has_tag_name("frameRelation")) {
        let kind = pair.parent_element().and_then(|kind| kind.attribute("name"));
        let Some((_, section)) = RELATIONS.iter().find(|(name, _)| Some(*name) == kind) else { continue };
        let frames = pair.attribute("subFrameName").zip(pair.attribute("superFrameName"));
        let (lower, upper) = frames.context("a relation lacks a frame")?;
        relations.add(section, symbol(lower), symbol(upper));
    }
    Ok(())
}

/// The word of a unit such as `lend.v` or `take (someone's) life.v`, if WordNet has it.
fn word(unit: &str, wordnet: &WordNet) -> Option<usize> {
    let (lemma, letter) = unit.rsplit_once('.')?;
    let pos = Pos::from_letter(if letter == "adv" { "r" } else { letter })?;
    wordnet.find_word(&lemma.split(['(', '[']).next()?.trim_end_matches(['_', ' ']).to_lowercase(), pos)
}
