//! One speech to many characters, each of whom is reminded by its own history.

use std::sync::{Arc, Mutex, OnceLock};

#[cfg(feature = "parallel")]
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::request::check_name;
use super::turn::word_belief;
use super::{Engine, Error, ErrorCode, Say, lock};
use crate::memory::store::Pair;
use crate::memory::{Basis, Impression, PairMemory, Speech, Stirred, Witness};

/// The most characters that one announcement may name.
const LARGEST_AUDIENCE: usize = 1_000_000;
/// How many players' crowds stay loaded.
const RESIDENT_CROWDS: usize = 16;
/// How many characters a thread takes at a time.
const BATCH: usize = 1024;

/// A speech for [`Engine::announce`].
#[derive(Clone, Debug, Deserialize)]
pub struct Announcement {
    player: String,
    text: String,
    npcs: Option<Vec<String>>,
    time: Option<String>,
    retry_key: Option<String>,
}

/// What a crowd made of a speech.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Announced {
    /// The speech's number, which it has in every hearer's history.
    pub turn: u64,
    /// What was understood of it, as beliefs.
    pub learned: Vec<String>,
    /// One for each hearer, in the order that they were named, or else in that of their names.
    pub reactions: Vec<Reaction>,
}

/// What one character made of a speech.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Reaction {
    /// The character.
    pub npc: String,
    /// From -1, turned against the speaker, to 1, won over. It is 0 if nothing came to mind.
    pub sway: f64,
    /// How much of the speech the memory matches, from 0 to 1.
    pub likeness: f64,
    /// The memory, as the character would tell it.
    pub memory: Option<String>,
    /// The turns that the memory is from. One from the character's `past` in the game has none.
    pub turns: Vec<u64>,
}

impl Announcement {
    /// `player` says `text` to every character of the game, and every other that has a history with them.
    pub fn new(player: impl Into<String>, text: impl Into<String>) -> Self {
        Self { player: player.into(), text: text.into(), npcs: None, time: None, retry_key: None }
    }

    /// Only these characters hear it.
    pub fn to(self, npcs: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { npcs: Some(npcs.into_iter().map(Into::into).collect()), ..self }
    }

    /// As [`Say::at`].
    pub fn at(self, time: impl Into<String>) -> Self {
        Self { time: Some(time.into()), ..self }
    }

    /// A speech sent again with the same key is logged only once.
    pub fn retry_key(self, key: impl Into<String>) -> Self {
        Self { retry_key: Some(key.into()), ..self }
    }
}

impl Reaction {
    fn new(npc: &str, stirred: Option<Stirred>) -> Self {
        let rounded = |value: f32| (f64::from(value) * 1000.0).round() / 1000.0 + 0.0;
        Self {
            npc: npc.into(),
            sway: stirred.map_or(0.0, |it| rounded(it.sway)),
            likeness: stirred.map_or(0.0, |it| rounded(it.likeness)),
            memory: stirred.map(|it| it.memory.words.to_string()),
            turns: stirred.map(|it| it.memory.turns.to_vec()).unwrap_or_default(),
        }
    }
}

/// Each character's history with one player.
type Crowd = FxHashMap<String, Onlooker>;

struct Onlooker {
    revision: u64,
    /// Whether it has more of a history than speeches, which it may or may not have copied yet.
    is_acquainted: bool,
    impressions: Box<[Impression]>,
}

#[derive(Default)]
pub(super) struct Crowds {
    /// By player, the latest used last.
    resident: Mutex<Vec<(String, Arc<Mutex<Crowd>>)>>,
    /// What the game says of each character's past.
    pasts: OnceLock<FxHashMap<String, Vec<Impression>>>,
}

impl Crowds {
    fn of(&self, player: &str) -> Arc<Mutex<Crowd>> {
        let mut resident = lock(&self.resident);
        let known = resident.iter().position(|(other, _)| other == player);
        let crowd = known.map(|at| resident.remove(at).1).unwrap_or_default();
        let excess = resident.len().saturating_sub(RESIDENT_CROWDS - 1);
        resident.drain(..excess);
        resident.push((player.into(), crowd.clone()));
        crowd
    }
}

/// What `work` makes of each batch, in order. It is shared among threads if there are any.
fn in_batches<'a, T: Sync, R: Send>(items: &'a [T], work: impl Fn(&'a [T]) -> Vec<R> + Sync + Send) -> Vec<R> {
    #[cfg(feature = "parallel")]
    if items.len() > BATCH {
        return items.par_chunks(BATCH).flat_map_iter(work).collect();
    }
    items.chunks(BATCH).flat_map(work).collect()
}

impl Engine {
    /// Says one thing to many characters. It is parsed and logged once, and each hearer remembers it from then on.
    ///
    /// ```
    /// # use listener::{Announcement, Engine, Observe, Settings};
    /// let engine = Engine::open(&Settings::new())?;
    /// engine.observe(&Observe::new("miller", "fred", "The baron raised the taxes, and we starved."))?;
    /// let heard = engine.announce(&Announcement::new("fred", "I will lower the taxes."))?;
    /// assert!(heard.reactions[0].sway > 0.5);
    /// # Ok::<(), listener::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Engine::speak`], or there is nobody to hear it.
    pub fn announce(&self, announcement: &Announcement) -> Result<Announced, Error> {
        let Announcement { player, text, npcs, time, retry_key } = announcement;
        let say = time.iter().fold(Say::new(player, player, text), Say::at);
        check_name("player", player)?;
        let (_, time) = retry_key.iter().fold(say, Say::retry_key).check()?;
        let named = npcs.as_deref().map(|npcs| self.named_audience(npcs)).transpose()?;
        let crowd = self.crowds.of(player);
        let mut crowd = lock(&crowd);
        self.refresh(player, &mut crowd, named.as_deref())?;
        let crowd = &*crowd;
        let audience = named.unwrap_or_else(|| {
            let acquainted = crowd.iter().filter(|(_, it)| it.is_acquainted).map(|(npc, _)| npc);
            let cast = self.script.game.npcs.iter().map(|npc| &npc.id);
            let mut all: Vec<&str> = acquainted.chain(cast).map(String::as_str).collect();
            all.sort_unstable();
            all.dedup();
            all
        });
        if audience.is_empty() {
            return Err(Error::new(ErrorCode::NotFound, "there is nobody to hear it; name the hearers in `npcs`"));
        }

        let given = time;
        let time = if given.is_some() { given.clone() } else { self.time_for(&Pair::speeches_of(player))? };
        let take_in = |text: &str| {
            let mut library = PairMemory::new(&Pair::speeches_of(player), self.knowledge(""));
            library.begin(Witness::Told, time.as_deref());
            let reading = library.read(&self.english, text);
            (library.hear(&self.english, &reading), library, reading)
        };
        let ((message, learned), library, reading) = take_in(text);
        let plain = self.english.without_slogans(&reading).map(|plainly| take_in(&plainly));
        let learned = learned.filter(|&id| library.beliefs[id].basis == Basis::Told);
        let mut learned: Vec<String> = learned.map(|id| word_belief(&self.english, &library, id)).collect();
        let mut record = library.record(text, time.as_deref(), message);
        let speech = match plain {
            None => Speech::new(&self.english, library, &record.message),
            Some(((message, _), library, _)) => {
                // "Long live the duke" can be misread as a statement, and its plain form was never said.
                if message.told != record.message.told {
                    (record.message, learned) = Default::default();
                }
                Speech::new(&self.english, library, &message)
            }
        };

        let pasts = self.crowds.pasts.get_or_init(|| self.pasts());
        let reactions = in_batches(&audience, |npcs| {
            let mut ear = speech.ear();
            let react = |&npc: &&str| {
                let own = crowd.get(npc).into_iter().flat_map(|it| &it.impressions);
                Reaction::new(npc, ear.hear(pasts.get(npc).into_iter().flatten().chain(own)))
            };
            npcs.iter().map(react).collect()
        });
        let turn = self.log_speech(player, record, &audience, retry_key.as_deref(), given.as_deref())?;
        Ok(Announced { turn, learned, reactions })
    }

    /// Loads every character's history with a player in the form that [`Engine::announce`] needs, which otherwise its
    /// first call does. Returns how many characters have one.
    ///
    /// # Errors
    /// A memory that cannot be read.
    pub fn gather(&self, player: &str) -> Result<usize, Error> {
        check_name("player", player)?;
        let crowd = self.crowds.of(player);
        let mut crowd = lock(&crowd);
        self.refresh(player, &mut crowd, None).map(|()| crowd.len())
    }

    fn named_audience<'a>(&self, npcs: &'a [String]) -> Result<Vec<&'a str>, Error> {
        if npcs.len() > LARGEST_AUDIENCE {
            let message = format!("`npcs` has {} names, and the limit is {LARGEST_AUDIENCE}", npcs.len());
            return Err(Error::new(ErrorCode::TooLong, message));
        }
        npcs.iter().try_for_each(|npc| check_name("npcs", npc).and_then(|()| self.check_npc(npc)))?;
        let mut seen = FxHashSet::default();
        Ok(npcs.iter().map(String::as_str).filter(|&npc| seen.insert(npc)).collect())
    }

    /// Brings the histories of these characters, or of all, up to date with the store.
    fn refresh(&self, player: &str, crowd: &mut Crowd, wanted: Option<&[&str]>) -> Result<(), Error> {
        let stored = self.store().revisions(player)?;
        let current: FxHashMap<&str, u64> = stored.iter().map(|(npc, revision)| (&npc[..], *revision)).collect();
        crowd.retain(|npc, it| current.get(&npc[..]) == Some(&it.revision));
        let mut missing: Vec<&str> = wanted.map_or_else(|| stored.iter().map(|(npc, _)| &npc[..]).collect(), Vec::from);
        missing.retain(|&npc| !npc.is_empty() && current.contains_key(npc) && !crowd.contains_key(npc));
        let load = |&npc: &&str| -> Result<_, Error> {
            let library = self.current(&Pair::new(npc, player), None)?;
            let is_acquainted = library.turns().iter().any(|turn| turn.witness != Witness::Announced);
            let impressions = library.impressions(&self.english).into();
            Ok((npc.to_owned(), Onlooker { revision: library.standing.revision, is_acquainted, impressions }))
        };
        let loaded = in_batches(&missing, |npcs| npcs.iter().map(load).collect());
        loaded.into_iter().try_for_each(|history| history.map(|history| crowd.extend([history])))
    }

    fn pasts(&self) -> FxHashMap<String, Vec<Impression>> {
        let of = |npc: &crate::game::Npc| {
            let lived = npc.past.iter().flat_map(|story| {
                let mut library = PairMemory::new(&Pair::new(&npc.id, ""), self.knowledge(&npc.id));
                library.begin(Witness::Seen, None);
                library.hear(&self.english, &library.read(&self.english, &story.text));
                library.impressions(&self.english)
            });
            (npc.id.clone(), lived.collect())
        };
        self.script.game.npcs.iter().map(of).collect()
    }
}
