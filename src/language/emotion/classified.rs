//! The speaker's emotions by a trained classifier, in place of the cues.

use super::{Emotion, MOST_EMOTIONS};
use crate::language::{English, Reading};

/// How likely an emotion must be to count beside the likeliest. GoEmotions' own baseline uses this.
const LIKELY: f32 = 0.3;

impl English {
    /// A reading of someone's line, with the feeling that the classifier finds in it, if there is one.
    pub fn classified(&self, text: &str, reading: Reading) -> Reading {
        let Some(Ok(mut emotions)) = self.learned.classifier.as_ref().map(|it| it.classify(text)) else {
            return reading;
        };
        emotions.retain(|&(_, chance)| chance > 0.0);
        emotions.iter_mut().for_each(|(_, chance)| *chance = chance.min(1.0));
        emotions.sort_by(|a, b| b.1.total_cmp(&a.1));
        let best = emotions.first().filter(|best| best.0 != Emotion::Neutral).map(|best| best.1);
        emotions.retain(|&(emotion, chance)| {
            emotion != Emotion::Neutral && best.is_some_and(|it| chance >= it.min(LIKELY))
        });
        emotions.truncate(MOST_EMOTIONS);
        Reading { feeling: self.placed(emotions), ..reading }
    }
}
