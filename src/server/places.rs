//! The limit on requests in hand, from the first byte of a body until the engine is done with it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::http::StatusCode;

use super::lock;
use super::refusal::Refusal;

/// How many of them can be one player's, so that no player's token can shut the others out.
const MOST_OF_A_PLAYER: usize = 8;

#[derive(Default)]
struct Taken {
    all: usize,
    by_player: HashMap<String, usize>,
}

pub(super) struct Places {
    most: usize,
    taken: Mutex<Taken>,
}

/// It is given back when it is dropped.
pub(super) struct Place {
    places: Arc<Places>,
    player: Option<String>,
}

impl Places {
    pub fn new(most: usize) -> Arc<Self> {
        Arc::new(Self { most, taken: Mutex::default() })
    }

    /// `player` is the one whose token the caller holds.
    pub fn take(self: &Arc<Self>, player: Option<&str>) -> Result<Place, Refusal> {
        let mut taken = lock(&self.taken);
        if taken.all >= self.most {
            let message = format!("the server has as many requests in hand as it takes ({}); try again", self.most);
            return Err(Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "busy", message));
        }
        if let Some(player) = player {
            let count = taken.by_player.entry(player.to_owned()).or_default();
            if *count >= MOST_OF_A_PLAYER {
                let message = format!("a player may have {MOST_OF_A_PLAYER} requests in hand at once; try again");
                return Err(Refusal::new(StatusCode::TOO_MANY_REQUESTS, "busy", message));
            }
            *count += 1;
        }
        taken.all += 1;
        Ok(Place { places: self.clone(), player: player.map(str::to_owned) })
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut taken = lock(&self.places.taken);
        taken.all -= 1;
        if let Some((player, count @ 2..)) = self.player.as_ref().and_then(|it| taken.by_player.remove_entry(it)) {
            taken.by_player.insert(player, count - 1);
        }
    }
}
