//! The emotions that a line can show.

use std::fmt;

use serde::de::{IntoDeserializer, value};
use serde::{Deserialize, Serialize};

macro_rules! emotions {
    ($($variant:ident $name:literal $meaning:literal,)+) => {
        /// One of the 27 emotions of GoEmotions (Demszky et al., 2020), or none.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Emotion {
            $(#[doc = $meaning] #[serde(rename = $name)] $variant,)+
            /// No emotion shows.
            #[default]
            #[serde(rename = "neutral")]
            Neutral,
        }

        impl Emotion {
            /// Every label, with `Neutral` last.
            pub const ALL: &'static [Self] = &[$(Self::$variant,)+ Self::Neutral];

            /// The label in lower case, as JSON and game files write it.
            pub fn name(self) -> &'static str {
                [$($name,)+ "neutral"][self as usize]
            }
        }
    };
}

pub(super) const COUNT: usize = 28;

emotions! {
    Admiration "admiration" "\"What a fine sword.\"",
    Amusement "amusement" "\"Haha, good one.\"",
    Anger "anger" "\"How dare you!\"",
    Annoyance "annoyance" "\"Ugh, not again.\"",
    Approval "approval" "\"I agree.\"",
    Caring "caring" "\"Are you hurt?\"",
    Confusion "confusion" "\"I don't understand.\"",
    Curiosity "curiosity" "\"What is in the box?\"",
    Desire "desire" "\"I wish I had a horse.\"",
    Disappointment "disappointment" "\"What a letdown.\"",
    Disapproval "disapproval" "\"That is wrong.\"",
    Disgust "disgust" "\"Eww.\"",
    Embarrassment "embarrassment" "\"That was awkward.\"",
    Excitement "excitement" "\"I can't wait!\"",
    Fear "fear" "\"I'm terrified.\"",
    Gratitude "gratitude" "\"Thank you.\"",
    Grief "grief" "\"My dog died.\"",
    Joy "joy" "\"I'm so happy.\"",
    Love "love" "\"I adore her.\"",
    Nervousness "nervousness" "\"I'm worried.\"",
    Optimism "optimism" "\"I hope it works.\"",
    Pride "pride" "\"I'm proud of us.\"",
    Realization "realization" "\"Oh, now I see.\"",
    Relief "relief" "\"Phew.\"",
    Remorse "remorse" "\"I'm sorry.\"",
    Sadness "sadness" "\"I feel so lonely.\"",
    Surprise "surprise" "\"Wow!\"",
}

impl Emotion {
    /// The emotion with this label, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let label: Result<Self, value::Error> = Self::deserialize(name.to_lowercase().into_deserializer());
        label.ok()
    }
}

impl fmt::Display for Emotion {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
