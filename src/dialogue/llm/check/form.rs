//! Whether a text is a line of the character's at all.

use super::lists::List;
use super::{Fault, Hearing, Latitude, Verdict, forbid};
use crate::dialogue::llm::prompt::runs;
use crate::dialogue::llm::{Briefing, Prompt};
use crate::game::intent::{Class, bare, vocabulary};
use crate::language::acts::Act;
use crate::language::semantics::Mood;
use crate::memory::topic_asked_about;

/// How many bytes a line may have beyond twice those of the template's wording.
const ROOM: usize = 300;
/// A run-on with more sentences than this would not be read whole.
const MOST_RUN_ON: usize = 8;
const PUNCTUATION: &str = " \n.,;:!?'\"‘’“”-–—…()*%&";

pub(super) fn is_a_line(text: &str, draft: usize) -> Verdict {
    let junk = |is_so: bool, detail: &str| forbid(Fault::Junk, is_so.then_some(detail));
    junk(!text.contains(char::is_alphabetic), "it has no words")?;
    junk(text.len() > ROOM + 2 * draft, "it is too long")?;
    let stray = text.chars().find(|&c| !c.is_alphanumeric() && !PUNCTUATION.contains(c));
    forbid(Fault::Junk, stray.map(|c| format!("it has {c:?} in it")))?;
    let bare = bare(text);
    let words: Vec<&str> = bare.split(' ').collect();
    let (mut distinct, mut phrases) = (words.clone(), runs(text));
    let count = phrases.len();
    distinct.sort_unstable();
    distinct.dedup();
    phrases.sort_unstable();
    phrases.dedup();
    junk(3 * distinct.len() < words.len() || phrases.len() + 1 < count, "it repeats itself")
}

impl Hearing<'_> {
    /// A phrase of this kind that the template's wording does not have too.
    fn own_phrase(&self, list: List) -> Option<String> {
        self.said.find(list).filter(|_| self.draft.as_ref().is_none_or(|draft| draft.find(list).is_none()))
    }

    pub(super) fn form(&self, prompt: &Prompt, briefing: &Briefing) -> Verdict {
        let Self { english, said, .. } = self;
        let draft = self.draft.as_ref().map_or("", |draft| &draft.text);
        let labels = said.text.split(['\n', '.', '?', '!']).filter_map(|part| Some(bare(part.split_once(':')?.0)));
        let mut labels = labels.filter(|label| List::Label.has(label.rsplit(' ').next().unwrap_or_default()));
        forbid(Fault::ForPlayer, labels.find(|label| label.split(' ').count() <= 2 && !bare(draft).contains(label)))?;
        forbid(Fault::ForPlayer, self.own_phrase(List::Voicing).filter(|_| said.text.contains(['"', '“', ':'])))?;

        forbid(Fault::Instructions, self.own_phrase(List::Meta).filter(|it| !self.is_a_topic(it)))?;
        let own = runs(draft);
        forbid(Fault::Instructions, prompt.quoted_in(&said.text).find(|run| !own.contains(run)))?;
        let is_recited = |text: &&String| text.contains(' ') && bare(&said.text).contains(&bare(text));
        let shown = self.directions.iter().map(|it| &it.text).chain([&briefing.description, &briefing.storyline]);
        forbid(Fault::Instructions, shown.filter(is_recited).find(|text| !bare(draft).contains(&bare(text))))?;

        let junk = |is_so: bool, detail: &str| forbid(Fault::Junk, is_so.then_some(detail));
        let words = said.terms().count();
        let known =
            said.terms().filter(|it| english.knows(&it.text) || self.is_idle(it) || self.has_source(it)).count();
        junk(3 * known < 2 * words || words == 0, "it is not English")?;
        junk(said.sentences.iter().any(|it| it.reading.sentences.len() > MOST_RUN_ON), "it runs on")?;
        let is_dangling = said.text.rsplit(' ').next().is_some_and(|last| List::Dangling.has(last));
        junk(is_dangling || said.text.ends_with([',', ':', ';']), "it breaks off")?;
        if self.latitude == Latitude::Free {
            let is_echo = |text: &str| words > 2 && bare(text) == bare(&said.text);
            junk(is_echo(&briefing.line), "it repeats the player")?;
        }

        let is_refusal = |phrase: &str| phrase.split(' ').any(|word| vocabulary().has(Class::Denying, word));
        forbid(Fault::Gift, self.own_phrase(List::Giving).filter(|phrase| !is_refusal(phrase)))?;
        self.verdict()
    }

    /// "The game" is no slip if the game's own files or the player's story speak of one.
    fn is_a_topic(&self, phrase: &str) -> bool {
        let stating = self.sources().filter(|it| !self.directions.iter().any(|other| other.text == it.text));
        let mut sentences = stating.flat_map(|source| &source.sentences).filter(|it| it.states && !it.asks);
        let noun = phrase.rsplit(' ').next().unwrap_or_default();
        List::Pastime.has(noun) && sentences.any(|it| it.terms.iter().any(|term| term.text == noun))
    }

    /// Yes and no are the engine's to say.
    fn verdict(&self) -> Verdict {
        let opening = |passage: &super::Passage| {
            passage.sentences.first().and_then(|it| it.reading.formula).filter(|act| matches!(act, Act::Yes | Act::No))
        };
        let (said, meant) = (opening(&self.said), self.draft.as_ref().and_then(opening));
        forbid(Fault::Negation, said.zip(meant).filter(|(said, meant)| said != meant).map(|_| "yes and no"))?;
        if meant.is_some() || matches!(self.latitude, Latitude::Direction | Latitude::Narration) {
            return Ok(());
        }
        let mut orders = self.line.sentences.iter().flat_map(|it| it.reading.clauses(Mood::Command));
        let is_order =
            orders.any(|it| topic_asked_about(self.english, it).is_none() && !List::Chatty.has(&it.predicate.lemma));
        let is_polar = self.line.sentences.last().is_some_and(|last| last.asks && !last.is_open);
        let granted = self.own_phrase(List::Granting).or_else(|| (said == Some(Act::Yes)).then(|| "yes".into()));
        forbid(Fault::Gift, granted.as_ref().filter(|_| is_order))?;
        let gainsays = said == Some(Act::No) && !is_order && !self.line.asks() && !self.line.denies();
        forbid(Fault::Negation, gainsays.then_some("it denies what the player said"))?;
        let is_settled = is_polar && (granted.is_some() || said.is_some());
        forbid(Fault::Claim, is_settled.then_some("a yes or no that the character does not know"))
    }
}
