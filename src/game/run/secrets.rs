//! What a character tells only under a condition.

use super::evaluate::HOLDS;
use super::{Part, Run};
use crate::game::script::Secret;
use crate::game::stock;

impl<'a> Run<'a> {
    /// Tells or refuses the secret that the line best asks for. If it asks for none, one may be volunteered.
    pub(super) fn run_secrets(&mut self) {
        let Some(secrets) =
            self.npc.map(|npc| &npc.secrets).filter(|_| !self.occasion.is_unprompted && !self.occasion.is_muttered)
        else {
            return;
        };
        let (unasked, asked): (Vec<&Secret>, Vec<&Secret>) = secrets.iter().partition(|it| it.step.is_default());
        let bids =
            asked.into_iter().map(|secret| (secret, self.bid(&secret.step))).filter(|(_, bid)| bid.score > HOLDS);
        if let Some((secret, bid)) = bids.reduce(|best, other| if other.1.score > best.1.score { other } else { best })
        {
            if self.is_told(secret) || self.holds(&secret.when) {
                self.accept(bid);
                let line = self.tell(secret);
                self.speech.inserted.extend(line);
            } else {
                self.refuse(&bid, &format!("it is a secret until {}", secret.when.text));
                // Where the flow has answered the line, the character need not refuse it too.
                if self.speech.lead.is_empty() {
                    let stock = || Part::Line(stock().line("secret", self.progress.turns_in_all as usize, &[]), None);
                    let refusal = if secret.refusal.is_empty() { Some(stock()) } else { self.say(&secret.refusal) };
                    self.speech.inserted.extend(refusal);
                }
            }
        } else if let Some(secret) = unasked
            .into_iter()
            .find(|it| !self.is_told(it) && self.bar_to(&it.step.beat).is_none() && self.holds(&it.when))
        {
            let line = self.tell(secret);
            self.speech.appended.extend(line);
        }
    }

    pub(super) fn is_told(&self, secret: &Secret) -> bool {
        self.count(&told(secret)) > 0
    }

    /// A secret can be told again, but has its effects only once.
    fn tell(&mut self, secret: &'a Secret) -> Option<Part> {
        if !self.is_told(secret) {
            self.tally(&told(secret));
            self.perform_step(&secret.step);
        }
        self.say(&secret.step.beat.lines)
    }
}

fn told(secret: &Secret) -> String {
    format!("secret:{}", secret.step.name)
}
