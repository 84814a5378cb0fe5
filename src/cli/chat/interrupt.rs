//! Ctrl-C while a language model is writing stops the wait, and the character replies without it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::SIGINT;
use signal_hook::flag;

use crate::Say;

pub(super) struct Interrupt {
    pressed: Arc<AtomicBool>,
    /// While no turn is being taken, and on a second press, the signal ends the program as usual.
    is_idle: Arc<AtomicBool>,
}

impl Interrupt {
    pub fn new() -> std::io::Result<Self> {
        let (pressed, is_idle) = (Arc::new(AtomicBool::new(false)), Arc::new(AtomicBool::new(true)));
        flag::register_conditional_default(SIGINT, is_idle.clone())?;
        flag::register(SIGINT, is_idle.clone())?;
        flag::register(SIGINT, pressed.clone())?;
        Ok(Self { pressed, is_idle })
    }

    pub fn during<T>(&self, say: Say, speak: impl FnOnce(&Say) -> T) -> T {
        self.pressed.store(false, Ordering::SeqCst);
        self.is_idle.store(false, Ordering::SeqCst);
        let spoken = speak(&say.cancelled_by(self.pressed.clone()));
        self.is_idle.store(true, Ordering::SeqCst);
        spoken
    }
}
