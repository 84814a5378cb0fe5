//! A character's own past as a library of cases: "That reminds me of when..."

use super::Substitute;
use super::world::take_in;
use crate::analogy::{Case, Correspondence};
use crate::dialogue::{Situation, Strategy};
use crate::game::{Npc, hash, stock};
use crate::kb::Pos;
use crate::language::meaning::Word;
use crate::language::sets::Set;
use crate::language::{English, capitalised};
use crate::memory::{PairMemory, Scene, Scope, matcher};

const BUDGET: u64 = 200_000;
/// What a shared deed is worth, what a shared kind or quality is, and what it takes to be reminded.
const DEED: f32 = 0.7;
const KIND: f32 = 0.5;
const ENOUGH: f32 = 1.0;
/// What a deed gains by being done to like things, or by taking part in a shared cause.
const STRUCTURE: f32 = 0.3;

pub(super) struct Past(Vec<Story>);

struct Story {
    text: String,
    case: Case,
    /// Whether it opens with a name, and whether in the past tense.
    opens_with_name: bool,
    is_told_as_past: bool,
}

impl Past {
    pub fn new(npc: Option<&Npc>, situation: &Situation) -> Self {
        let english = situation.english;
        let story = |text: &String| {
            let mut library = PairMemory::new(&Default::default(), situation.library.knowledge.clone());
            take_in(&mut library, english, text);
            let first = text.split([' ', ',', '\'']).next().unwrap_or_default().to_lowercase();
            let mut told = (0..library.beliefs.len())
                .map(|id| &library.beliefs[id])
                .filter(|it| it.basis == crate::memory::Basis::Told);
            Story {
                text: text.clone(),
                case: Scene::new(english, &library, 0..library.beliefs.len()).case(),
                opens_with_name: library.entities.knows_name(&first)
                    || stock().is_in("subject", &capitalised(&first)) && first.len() == 1,
                is_told_as_past: told.next().is_some_and(|it| it.clause.form == crate::language::meaning::Form::Past)
                    && !stock().is_in("dating", &first),
            }
        };
        Self(npc.into_iter().flat_map(|npc| &npc.past).map(|statement| story(&statement.text)).collect())
    }

    /// The story most like what the player has just told, if it is like enough and has not been told to them.
    pub fn reminding(&self, situation: &Situation) -> Option<Substitute> {
        let Situation { english, library, variables, .. } = *situation;
        let key = |story: &Story| format!("past:{:08x}", hash(&[&story.text]));
        let mut untold = self.0.iter().filter(|story| variables.get(Scope::Pair, &key(story)).is_none()).peekable();
        untold.peek()?;
        let probe = Scene::new(english, library, situation.learned.clone()).case();
        let worth = |story: &Story| {
            let comparison = matcher(BUDGET).compare(&story.case, &probe);
            comparison.best().map_or(0.0, |mapping| mapping.expressions().map(|pair| weight(pair, english)).sum())
        };
        let (_, story) = untold
            .map(|story| (worth(story), story))
            .filter(|(worth, _)| *worth >= ENOUGH)
            .max_by(|a, b| a.0.total_cmp(&b.0))?;
        let mut letters = story.text.chars();
        let lower: String = letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect();
        let text = match story.is_told_as_past {
            true => stock().line("reminded", 0, &[if story.opens_with_name { &story.text } else { &lower }]),
            false => stock().line("reminded-of", 0, &[&story.text]),
        };
        Some(Substitute { text, source: Strategy::Analogy, answer: None, once: Some(key(story)) })
    }
}

fn weight(pair: Correspondence, english: &English) -> f32 {
    let term = pair.target.term();
    let name = term.head().unwrap_or_default();
    match Word::from_symbol(name.rsplit('~').next().unwrap_or(name)) {
        Some(word) if english.sets.has_any(&[Set::Light, Set::Vague], &word.lemma) => 0.0,
        Some(word) if word.pos == Pos::Verb => {
            DEED + if term.arguments().len() > 1 && pair.base.term().head() == term.head() { STRUCTURE } else { 0.0 }
        }
        Some(_) => KIND,
        None => STRUCTURE,
    }
}
