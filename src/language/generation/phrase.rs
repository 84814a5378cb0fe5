//! Words arguments: pronouns, names and noun phrases.

use super::Writer;
use super::wording::{Agreement, Case, Order, Phrasing};
use crate::kb::{Inflection, KnowledgeBase, Pos};
use crate::language::discourse::Nature;
use crate::language::meaning::{Arg, Clause, Determiner, Form, NO, ONE, Phrase, Word};
use crate::language::sets::Set;
use crate::language::syntax::capitalised;

/// Descriptions can nest without end over a long history ("my friend's sister's dog's…"), so deep ones are cut short.
const DEEPEST: usize = 6;

impl Writer<'_> {
    /// `subject` is that of the clause that the argument is in.
    pub(super) fn arg(&mut self, arg: &Arg, case: Case, subject: Option<&Arg>) -> (String, Agreement) {
        let wording = &self.english.wording;
        let reflexive =
            case == Case::Object && subject == Some(arg) && !matches!(arg, Arg::Pronoun(word) if **word != *"we");
        let pronoun = |who: &str| {
            let (form, agreement) = wording.pronoun(who, if reflexive { Case::Reflexive } else { case });
            (form.to_owned(), agreement)
        };
        if let Some(who) = self.pronoun_for(arg, case, reflexive).filter(|_| self.entities.nature(arg).is_some()) {
            return pronoun(who);
        }
        let (text, agreement) = match arg {
            Arg::Player => return pronoun("player"),
            Arg::Npc => return pronoun("npc"),
            Arg::Someone => return pronoun("someone"),
            Arg::Pronoun(word) | Arg::Asked(word) => return pronoun(word),
            Arg::Gap => return (String::new(), Agreement::Singular),
            Arg::Same => return subject.map_or_else(|| pronoun("someone"), |subject| self.arg(subject, case, None)),
            Arg::Name(name) => (name.to_string(), Agreement::Singular),
            Arg::Entity(_) | Arg::Phrase(_) => self.described(arg),
            Arg::Clause(clause) => (self.subordinate(clause, subject), Agreement::Singular),
            Arg::All(items) => (self.list(items, Phrasing::And, case, subject), Agreement::Plural),
            Arg::Either(items) => {
                (self.list(items, Phrasing::Or, case, subject), self.agreement(items.last().unwrap_or(arg)))
            }
        };
        self.mentioned.push(arg.clone());
        match case {
            Case::Possessive | Case::Independent if agreement == Agreement::Plural && text.ends_with('s') => {
                (text + "'", agreement)
            }
            Case::Possessive | Case::Independent => (text + "'s", agreement),
            _ => (text, agreement),
        }
    }

    pub(super) fn agreement(&self, arg: &Arg) -> Agreement {
        let of = |who| self.english.wording.pronoun(who, Case::Subject).1;
        match arg {
            Arg::Player => of("player"),
            Arg::Npc => of("npc"),
            Arg::Pronoun(word) => of(word),
            _ if self.entities.nature(arg) == Some(Nature::Several) => Agreement::Plural,
            _ => Agreement::Singular,
        }
    }

    /// A pronoun for something already mentioned, unless it would suit something else that was.
    fn pronoun_for(&self, arg: &Arg, case: Case, reflexive: bool) -> Option<&'static str> {
        if reflexive {
            return self.entities.pronoun(arg).or(Some("self"));
        }
        if !self.mentioned.contains(arg) || (self.explicit && matches!(arg, Arg::Name(_))) {
            return None;
        }
        // "Their" spares repeating someone whose gender is not known.
        let unnamed_owner = case == Case::Possessive && matches!(arg, Arg::Entity(_));
        let who = self.entities.pronoun(arg).or(unnamed_owner.then_some("they"))?;
        let is_person = |arg: &Arg| matches!(self.entities.nature(arg), Some(Nature::Person(_) | Nature::Named));
        let rival = |other: &Arg| {
            other != arg && self.entities.pronoun(other).map_or(is_person(other) && is_person(arg), |its| its == who)
        };
        (!self.mentioned.iter().any(rival)).then_some(who)
    }

    fn list(&mut self, items: &[Arg], joiner: Phrasing, case: Case, subject: Option<&Arg>) -> String {
        let case = if case == Case::Subject { case } else { Case::Object };
        let mut words: Vec<String> = items.iter().map(|item| self.arg(item, case, subject).0).collect();
        let last = words.pop().unwrap_or_default();
        if words.is_empty() {
            last
        } else {
            format!("{} {} {last}", words.join(", "), self.english.wording.word(joiner))
        }
    }

    fn described(&mut self, arg: &Arg) -> (String, Agreement) {
        let agreement = self.agreement(arg);
        let Some(known) = self.entities.phrase(arg) else {
            return self.arg(&Arg::Pronoun("it".into()), Case::Object, None);
        };
        let first =
            !self.mentioned.contains(arg) && !matches!(arg, Arg::Entity(identity) if !self.fresh.contains(identity));
        let mut phrase = known.clone();
        if matches!(arg, Arg::Entity(_)) && !first {
            if let Some(name) = &phrase.name {
                return (name.to_string(), agreement);
            }
            self.make_familiar(&mut phrase, arg);
        }
        if self.depth >= DEEPEST {
            (phrase.owner, phrase.relations, phrase.relatives) = (None, Vec::new(), Vec::new());
        }
        self.depth += 1;
        let text = self.phrase(&phrase, arg);
        self.depth -= 1;
        (text, agreement)
    }

    /// Turns a first description into one of something that both speakers know: "a dog that bites" into "your dog".
    fn make_familiar(&self, phrase: &mut Phrase, thing: &Arg) {
        if *phrase.noun.lemma == *ONE && phrase.modifiers.is_empty() {
            return;
        }
        let is_number = |amount: &crate::logic::Symbol| amount.parse::<u32>().is_ok_and(|number| number > 1);
        phrase.amount = phrase.amount.take().filter(is_number);
        phrase.determiner = Determiner::The;
        // "A friend of yours" is "your friend".
        if let [(_, Arg::Phrase(whose))] = &phrase.relations[..]
            && *whose.noun.lemma == *ONE
            && whose.owner.is_some()
        {
            (phrase.owner, phrase.relations) = (whose.owner.clone(), Vec::new());
        }
        phrase.relations.retain(|(word, _)| matches!(word.as_str(), "of" | "that"));
        // Without its relative clause, "the man" or "the one" may be nobody in particular.
        if !self.english.sets.has(Set::Vague, &phrase.noun.lemma) {
            phrase.relatives.clear();
        }
        // "Your son" will do, unless there is another to tell him from.
        let is_rival = |other: Arg| other != *thing && self.entities.owner(&other) == phrase.owner.as_ref();
        let is_being = ["Person", "Animal"].iter().any(|class| phrase.noun.is_a(class));
        let is_plain = !phrase.modifiers.iter().any(|word| self.english.sets.has(Set::Attributive, &word.lemma));
        if is_being
            && is_plain
            && phrase.owner.is_some()
            && (phrase.modifiers.len() > 1 || !self.entities.with_noun(&phrase.noun.lemma).take(16).any(is_rival))
        {
            let compound = phrase.modifiers.iter().rposition(|word| word.pos != Pos::Noun).map_or(0, |at| at + 1);
            phrase.modifiers.drain(..compound);
        }
        let holder =
            self.entities.owner(thing).filter(|holder| matches!(holder, Arg::Player | Arg::Name(_)) && !self.acquiring);
        if phrase.owner.is_none() && phrase.relations.is_empty() && is_being {
            phrase.owner = holder.cloned();
        }
    }

    fn phrase(&mut self, phrase: &Phrase, thing: &Arg) -> String {
        let wording = &self.english.wording;
        let only_one = *phrase.noun.lemma == *ONE && phrase.modifiers.is_empty();
        if let (true, Some(name)) = (only_one, &phrase.name) {
            return format!("{}, {},", name.as_str(), self.relatives(phrase, &Arg::Name(name.clone())));
        }
        let owned = phrase
            .owner
            .as_ref()
            .map(|owner| self.arg(owner, if only_one { Case::Independent } else { Case::Possessive }, None).0);
        let modifiers: Vec<String> = phrase.modifiers.iter().map(|word| self.spelled(word)).collect();
        let modifiers = modifiers.join(" ");
        let superlative = *phrase.noun.lemma == *ONE && !phrase.plural && modifiers.ends_with("st");
        let mut noun = match phrase.noun.lemma.strip_prefix('-') {
            _ if superlative
                || (only_one
                    && (owned.is_some() || phrase.amount.is_some() || phrase.determiner != Determiner::The)) =>
            {
                String::new()
            }
            // "some" and "thing" make one word.
            Some(tail) => format!("{}{tail}", wording.article(phrase.determiner, phrase.determiner == Determiner::A)),
            None if phrase.plural => {
                KnowledgeBase::builtin().inflect(&self.spelled(&phrase.noun), Pos::Noun, Inflection::Plural)
            }
            None => self.spelled(&phrase.noun),
        };
        let mut amount = phrase.amount.as_deref().map_or("", |amount| wording.numeral(amount));
        let mut determiner = match (owned, phrase.determiner) {
            (Some(owner), _) => owner,
            _ if phrase.is_placeholder() => String::new(),
            (_, Determiner::A) if !amount.is_empty() => String::new(),
            (_, Determiner::A) if !phrase.plural && wording.starts_with_vowel(format!("{modifiers} {noun}").trim()) => {
                wording.word(Phrasing::An).to_owned()
            }
            (_, Determiner::Every) if !phrase.kind().plural => wording.article(Determiner::Every, true).to_owned(),
            (_, determiner) => wording.article(determiner, phrase.plural).to_owned(),
        };
        if matches!(amount, "all" | "half" | "both") && !determiner.is_empty() {
            determiner = format!("{} {determiner}", std::mem::take(&mut amount));
        }
        if only_one && phrase.amount.as_deref() == Some(NO) {
            (amount, noun) = ("", "none".to_owned());
        }
        let name = phrase.name.as_ref().map_or_else(String::new, |name| {
            let named = if phrase.is_definite() { "" } else { wording.word(Phrasing::Named) };
            format!("{named} {}", name.as_str())
        });
        let relations: Vec<String> =
            phrase.relations.iter().map(|(word, arg)| self.relation(word, arg, None)).collect();
        let relatives = self.relatives(phrase, thing);
        let parts = [
            ("determiner", determiner.as_str()),
            ("amount", amount),
            ("modifiers", &modifiers),
            ("noun", &noun),
            ("name", &name),
            ("relations", &relations.join(" ")),
            ("relatives", &relatives),
        ];
        wording.arrange(Order::Phrase, &parts)
    }

    fn relatives(&mut self, phrase: &Phrase, thing: &Arg) -> String {
        let wording = &self.english.wording;
        let is_person = phrase.noun.is_a("Person")
            || matches!(self.entities.nature(thing), Some(Nature::Person(_) | Nature::Named));
        let mut worded = Vec::new();
        for relative in &phrase.relatives {
            let silent = !relative.form.is_finite() || relative.asks().is_some();
            let word = if is_person && relative.mentions(|arg| *arg == Arg::Gap) {
                Phrasing::RelativePerson
            } else {
                Phrasing::Relative
            };
            let text = self.relative_clause(relative, thing);
            worded.push(if silent { text } else { format!("{} {text}", wording.word(word)) });
        }
        worded.join(&format!(" {} ", wording.word(Phrasing::And)))
    }

    /// A preposition and its object. A question phrase goes to the front, and leaves the preposition behind.
    pub(super) fn relation(&mut self, word: &str, arg: &Arg, subject: Option<&Arg>) -> String {
        let object = match arg {
            Arg::Clause(clause) if word == "that" => self.clause(clause, Order::Statement, subject),
            Arg::Clause(clause) if clause.form == Form::Infinitive => {
                self.subordinate(&Clause { form: Form::Gerund, ..(**clause).clone() }, subject)
            }
            // "with me", not "with myself"
            _ => self.complement(
                arg,
                subject.filter(|subject| *subject != arg || !self.english.sets.has(Set::Beside, word)),
            ),
        };
        if self.english.sets.has(Set::Postposition, word) {
            format!("{object} {word}")
        } else {
            format!("{word} {object}")
        }
    }

    /// With the capitals that WordNet gives it: "French", "Monday".
    pub(super) fn spelled(&self, word: &Word) -> String {
        let kb = KnowledgeBase::builtin();
        match word.id().filter(|&id| kb.is_proper(id)) {
            Some(id) if kb.spelling(id).contains(char::is_uppercase) => kb.spelling(id).to_owned(),
            Some(_) => capitalised(&word.lemma),
            None => word.lemma.to_string(),
        }
    }
}
