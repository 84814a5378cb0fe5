//! A description such as "user agrees to help", read as a speech act and a topic.

use super::Heard;
use super::line::{Line, Sentence, words};
use super::term::Term;
use super::topic::{Polarity, Topic};
use super::vocabulary::{Class, Intent, Manner, vocabulary};
use crate::game::stock::stock;
use crate::kb::Pos;

/// What naming the topic adds to a yes or a gesture. It is more than the lead that a transition needs.
const ON_TOPIC: f32 = 0.14;
/// The score of a yes to a question that had the topic in it. Any line that names a topic beats it.
const IMPLIED: f32 = 0.45;

pub(super) struct Description {
    intent: Option<&'static Intent>,
    pub manner: Manner,
    pub topic: Topic,
    /// The topic's alternatives, each after the verb that names a proposal, if one does.
    pub wordings: Vec<Vec<Term>>,
    /// What the character calls it.
    pub label: String,
}

impl Description {
    /// `None` if the text is no description, but a line that a player might type.
    pub fn read(line: &Line) -> Option<Self> {
        let terms = &line.terms[..];
        let subject = terms.iter().take(2).position(|term| term.is(Class::Player));
        let mut rest = &terms[subject.map_or(0, |at| at + 1)..];
        if subject.is_none()
            && rest.first().is_none_or(|first| !first.text.ends_with('s') || first.text == first.lemma())
        {
            return None;
        }
        let skipped = rest
            .iter()
            .take_while(|it| it.is(Class::Auxiliary) || it.is(Class::Denying) || it.pos() == Some(Pos::Adverb))
            .count();
        let negated = rest[..skipped].iter().any(|term| term.is(Class::Denying));
        rest = &rest[skipped..];

        let verb =
            |term: &Term| term.readings.iter().find(|word| word.pos == Pos::Verb).map(|word| word.lemma.to_string());
        let lemmas: Vec<String> = rest
            .iter()
            .enumerate()
            .map(|(at, it)| verb(it).filter(|_| at == 0).unwrap_or_else(|| it.text.clone()))
            .collect();
        let texts = super::line::words(rest);
        let plain = Vec::from_iter(lemmas.iter().map(|it| (it.as_str(), false)));
        let named = vocabulary().intents.iter().flat_map(|intent| {
            let ends = intent.names.iter().filter_map(|name| name.end(&plain, 0).or_else(|| name.end(&texts, 0)));
            ends.map(move |end| (intent, end))
        });
        let named = named.reduce(|best, other| if other.1 > best.1 { other } else { best });
        if subject.is_none() && named.is_none() {
            return None;
        }
        let about = &rest[named.map_or(0, |(_, length)| length)..];
        let denied = negated || about.iter().any(|term| term.is(Class::Denying));
        let manner = match (named.map_or(Manner::Assert, |(intent, _)| intent.manner), denied) {
            (Manner::Agree, _) if negated => Manner::Refuse,
            (Manner::Assert | Manner::Propose, true) => Manner::Deny,
            (manner, _) => manner,
        };
        let is_named = named.is_some()
            && matches!(manner, Manner::Ask | Manner::Mention | Manner::Name | Manner::Propose | Manner::Assert);
        let label = match about.iter().position(|term| term.is_content() || term.is(Class::Determiner)) {
            Some(start) if is_named => about[start..]
                .iter()
                .map(|term| if term.typed.is_empty() { term.text.as_str() } else { &term.typed })
                .collect::<Vec<_>>()
                .join(" "),
            _ if negated => String::new(),
            _ => format!("{} {}", stock().first("to"), lemmas.join(" ")),
        };
        let topic = Topic::new(about);
        let deed = named.filter(|_| manner == Manner::Propose).and_then(|(_, length)| rest[..length].last());
        let wordings = topic.alternatives().iter().map(|it| deed.into_iter().chain(it).cloned().collect()).collect();
        Some(Self { intent: named.map(|(intent, _)| intent), manner, topic, wordings, label })
    }

    /// What `mentions` listens for.
    pub fn mention(line: &Line) -> Self {
        let topic = Topic::new(&line.terms);
        Self { intent: None, manner: Manner::Mention, topic, wordings: Vec::new(), label: String::new() }
    }

    /// Whether it says enough for any line to match it with no examples.
    pub fn is_clear(&self) -> bool {
        !self.topic.is_empty()
            || !matches!(self.manner, Manner::Assert | Manner::Propose | Manner::Mention | Manner::Name)
    }

    /// Whether the line goes against it, so that no likeness to an example can count.
    pub fn is_belied_by(&self, heard: &Heard) -> bool {
        match self.manner {
            Manner::Agree => heard.stance.agrees == 0.0 && heard.stance.demurs,
            Manner::Refuse => heard.stance.agrees > 0.6,
            _ => false,
        }
    }

    pub fn score(&self, heard: &Heard) -> f32 {
        let Heard { line, prompt, stance, .. } = heard;
        let best = |score: &dyn Fn(&Sentence, &[Term]) -> f32| {
            line.parts().map(|(it, terms)| score(it, terms)).fold(0.0, f32::max)
        };
        let on_topic = |polarity| best(&|_, terms| self.topic.score(terms, polarity, prompt));
        let with_topic =
            |base: f32, polarity| if base > 0.0 { (base + ON_TOPIC * on_topic(polarity)).min(1.0) } else { 0.0 };
        let signed = || self.intent.map_or(0.0, |intent| line.sign(&intent.name));
        match self.manner {
            Manner::Agree => {
                let volunteers = !stance.demurs && !line.asks() && line.sign("volunteer") > 0.0;
                with_topic(stance.agrees, Polarity::Affirmed).max(if volunteers {
                    0.9 * on_topic(Polarity::Affirmed)
                } else {
                    0.0
                })
            }
            Manner::Refuse => {
                let declines = stance.agrees == 0.0 && stance.wavers < 0.8 && !line.asks();
                with_topic(stance.refuses, Polarity::Either).max(if declines {
                    0.85 * on_topic(Polarity::Denied)
                } else {
                    0.0
                })
            }
            Manner::Waver => stance.wavers,
            Manner::Ask if self.topic.is_empty() => {
                if line.asks() {
                    0.82
                } else {
                    0.0
                }
            }
            Manner::Ask => best(&|sentence, terms| {
                let named = self.topic.score(terms, Polarity::Either, prompt);
                let is_bare = terms.iter().filter(|term| term.is_content()).count() <= self.topic.terms().count();
                match sentence.asks {
                    true => named.max(self.topic.is_pointed_at(terms, prompt)),
                    false => named * if is_bare && !line.denies() { 0.55 } else { 0.3 },
                }
            }),
            Manner::Mention => on_topic(Polarity::Affirmed).max(0.6 * on_topic(Polarity::Either)),
            Manner::Name => on_topic(Polarity::Affirmed).max(0.35 * on_topic(Polarity::Either)),
            Manner::Deny if self.topic.is_empty() => stance.refuses * f32::from(line.denies() || stance.refuses > 0.8),
            Manner::Deny => on_topic(Polarity::Denied)
                .max(0.7 * stance.refuses * f32::from(signed() > 0.0 || self.topic.is_given(prompt))),
            Manner::Assert | Manner::Propose if self.topic.is_empty() => signed(),
            Manner::Assert | Manner::Propose => {
                // "Offers music" is more than speaking of it, so the signs of an offer count too.
                let manner = if self.intent.is_some() && signed() > 0.0 { 1.0 } else { 0.88 };
                let named =
                    best(&|it, terms| self.mood(it, terms) * self.topic.score(terms, Polarity::Affirmed, prompt));
                // Once the character has put it forward, "I'll buy it" or a plain yes will do.
                let is_taken_up = signed() > 0.0
                    && self.manner == Manner::Propose
                    && !line.denies()
                    && !line.terms.iter().any(|term| term.is(Class::Owning));
                let pointed = best(&|it, terms| {
                    f32::from(is_taken_up) * self.mood(it, terms) * self.topic.is_pointed_at(terms, prompt)
                });
                let assented = stance.agrees > 0.8 && prompt.is_polar() && self.topic.is_given(prompt);
                let is_gainsaid = self.intent.is_some_and(|intent| {
                    vocabulary().sign(&format!("not-{}", intent.name), &words(&line.terms)) > 0.0
                });
                (manner * named * if is_gainsaid { 0.3 } else { 1.0 }).max(pointed).max(if assented {
                    IMPLIED
                } else {
                    0.0
                })
            }
            Manner::Gesture => {
                let has_formula =
                    self.intent.is_some_and(|it| it.act.is_some() && it.act == line.formula) && !line.denies();
                with_topic(signed().max(if has_formula { 0.86 } else { 0.0 }), Polarity::Either)
            }
        }
    }

    /// How far a sentence of this mood can be a statement, an order or a proposal.
    fn mood(&self, sentence: &Sentence, terms: &[Term]) -> f32 {
        match sentence {
            Sentence { asks: false, .. } => 1.0,
            Sentence { open: true, .. } => 0.3,
            _ if self.manner == Manner::Propose || terms.iter().any(|term| term.is(Class::Polite)) => 0.95,
            _ if terms.first().is_some_and(|first| first.is(Class::Auxiliary)) => 0.4,
            _ => 0.8,
        }
    }
}
