//! What a script can tell a language model, and what it must keep from one.

use super::Run;
use crate::game::script::Kind;

/// What a turn of the script leaves for a model.
#[derive(Default)]
pub(crate) struct Guidance {
    /// The id and words of each of the designer's lines that was considered.
    pub lines: Vec<(String, String)>,
    /// Each `template`, with the line that was said for it, if there is one.
    pub directed: Vec<(String, Option<String>)>,
    /// How hard the flow presses its point, if there is a flow.
    pub urgency: Option<f64>,
    /// Whether a story has come to a new scene.
    pub is_scene: bool,
}

impl Run<'_> {
    pub(super) fn guide(&mut self) {
        self.outcome.guidance.urgency = self.flow().map(|_| self.urgency());
        self.outcome.guidance.is_scene = self.is_story() && self.owed;
    }

    /// The ending that the player has picked, as it was offered.
    pub fn ending(&mut self) -> Option<String> {
        let Kind::Story(story) = &self.flow()?.kind else { return None };
        let pick = &story.endings.iter().find(|it| Some(&it.pick.name) == self.progress.ending.as_ref())?.pick;
        let offered = pick.options.first().and_then(|text| text.fill(true, |expr| self.evaluate(expr)));
        offered.or_else(|| Some(pick.name.clone()))
    }

    /// Every wording of each secret that the character has not told this player.
    pub fn locked_secrets(&mut self) -> Vec<String> {
        let mut texts = Vec::new();
        for secret in self.npc.into_iter().flat_map(|npc| &npc.secrets) {
            if !self.is_told(secret) {
                let lines = &secret.step.beat.lines;
                let written = lines.variants.iter().map(|variant| &variant.text).chain(&lines.direction);
                texts.extend(written.filter_map(|text| {
                    text.fill(true, |expr| Some(self.evaluate(expr)).filter(|it| !it.is_null()).unwrap_or(" ".into()))
                }));
            }
        }
        texts
    }
}
