//! Words clauses: agreement, tense, voice, do-support, inversion and the fronting of question words.

use super::Writer;
use super::wording::{Agreement, Case, Order, Phrasing};
use crate::kb::{Inflection, KnowledgeBase, Pos};
use crate::language::meaning::{Adjunct, Arg, BE, Clause, Determiner, Form, HAVE, INDIRECT, MEANWHILE, PURPOSE};
use crate::language::sets::Set;

/// A clause with its slots in the order that they are spoken.
struct Surface {
    subject: Arg,
    complements: Vec<Arg>,
    passive: bool,
}

impl Surface {
    /// A clause with no doer is worded as a passive.
    fn of(clause: &Clause) -> Self {
        let (subject, rest) = (clause.subject().clone(), &clause.args[1.min(clause.args.len())..]);
        match (&subject, rest) {
            (Arg::Someone, [Arg::Clause(_), recipient]) => {
                Self { subject: recipient.clone(), complements: rest[..1].to_vec(), passive: true }
            }
            (Arg::Someone, [Arg::Clause(inner)]) if !inner.form.is_finite() => {
                let mut rest = (**inner).clone();
                let subject = std::mem::replace(&mut rest.args[0], Arg::Same);
                Self { subject, complements: vec![rest.into()], passive: true }
            }
            (Arg::Someone, [object, rest @ ..]) if object.as_clause().is_none() => {
                // The object's place stays empty, so that a recipient is still second.
                let complements = [Arg::Gap].into_iter().chain(rest.iter().cloned()).collect();
                Self { subject: object.clone(), complements, passive: true }
            }
            _ => Self { subject, complements: rest.to_vec(), passive: false },
        }
    }
}

impl Writer<'_> {
    /// `outer` is what `Same` stands for: the subject of the enclosing clause.
    pub(super) fn clause(&mut self, clause: &Clause, order: Order, outer: Option<&Arg>) -> String {
        self.realise(clause, order, outer, None)
    }

    /// A clause about `thing`, which is left out.
    pub(super) fn relative_clause(&mut self, clause: &Clause, thing: &Arg) -> String {
        let outer = std::mem::take(&mut self.fronted);
        let text = self.realise(clause, Order::Statement, None, Some(thing));
        self.fronted = outer;
        text
    }

    /// A clause as an argument.
    pub(super) fn subordinate(&mut self, clause: &Clause, outer: Option<&Arg>) -> String {
        let text = self.clause(clause, Order::Statement, outer);
        let marked = clause.form.is_finite() && clause.asks().is_none() && !clause.is_open_question();
        if marked { format!("{} {text}", self.english.wording.word(Phrasing::Complementizer)) } else { text }
    }

    fn realise(&mut self, clause: &Clause, mut order: Order, outer: Option<&Arg>, described: Option<&Arg>) -> String {
        let wording = &self.english.wording;
        // A question word moves to the front of the nearest clause that is a question.
        let own_question = outer.is_none() || clause.asks().is_some();
        let enclosing = own_question.then(|| std::mem::take(&mut self.fronted));
        let surface = Surface::of(clause);
        let referent = match (&surface.subject, outer, described) {
            (Arg::Same, Some(outer), _) => outer,
            (Arg::Gap, _, Some(thing)) => thing,
            (subject, ..) => subject,
        };
        if !clause.form.is_finite() {
            order = if clause.form == Form::Infinitive { Order::Infinitive } else { Order::Tenseless };
        } else if surface.subject.is_asked() && own_question {
            order = Order::Statement;
        }

        let mut existential = None;
        let mut negated = clause.negated;
        let mut subject = match &surface.subject {
            Arg::Same if !clause.form.is_finite() => String::new(),
            subject if !clause.form.is_finite() => self.complement(subject, outer),
            subject if subject.is_asked() && !own_question => self.complement(subject, None),
            subject if self.is_existential(clause) => {
                existential = Some(self.complement(subject, None));
                wording.word(Phrasing::Existential).to_owned()
            }
            subject => self.arg(subject, Case::Subject, outer).0,
        };
        // "Nobody trusts him", not "anybody does not trust him".
        if let Some(rest) = subject
            .strip_prefix(wording.article(Determiner::Any, false))
            .filter(|_| negated && order == Order::Statement && self.is_any(referent))
        {
            (subject, negated) = (format!("{}{rest}", wording.word(Phrasing::None)), false);
        }

        let sets = &self.english.sets;
        let never = negated && order != Order::Question && clause.adverbs().any(|word| **word == *"ever");
        let adjective = clause.predicate.pos == Pos::Adjective;
        let (mut leading, mut early, mut late, mut grading) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for word in clause.adverbs().map(|word| word.as_str()).filter(|&word| {
            word != "ever"
                || !(never || (order == Order::Statement && own_question && described.is_none() && !clause.negated))
        }) {
            match () {
                () if sets.has(Set::Leading, word) => leading.push(word),
                () if adjective && word.rsplit(' ').take(1).chain([word]).any(|last| sets.has(Set::Grading, last)) => {
                    grading.push(word)
                }
                () if sets.has(Set::Early, word) => early.push(word),
                () if adjective && word.ends_with("ly") && !sets.has(Set::Temporal, word) => grading.push(word),
                () => late.push(word),
            }
        }
        let inverted = order == Order::Question;
        let mut verbs = self.verbs(clause, surface.passive, self.agreement(referent), inverted || (negated && !never));
        let is_auxiliary = verbs.len() > 1
            || adjective
            || clause.predicate.is_verb(BE)
            || (surface.passive && !verbs.is_empty() && clause.form != Form::Verbless);
        let auxiliary = if is_auxiliary && !verbs.is_empty() { verbs.remove(0) } else { String::new() };
        let mut not = if never {
            wording.word(Phrasing::Never)
        } else if negated {
            wording.word(Phrasing::Not)
        } else {
            ""
        }
        .to_owned();
        // "still does not" and "probably is not" say something other than "not still" and "not probably".
        if negated && !inverted && !early.is_empty() && !early.iter().any(|word| sets.has(Set::Frequency, word)) {
            subject = format!("{subject} {}", std::mem::take(&mut early).join(" "));
        }
        if clause.modal.as_deref() == Some("can") && negated && !never && !inverted {
            not.insert_str(0, &auxiliary);
        }
        let auxiliary = if not.starts_with(&auxiliary) && !not.is_empty() { "" } else { &auxiliary };

        let mut complements: Vec<String> = existential.into_iter().collect();
        if adjective {
            complements.push(self.adjective(clause, &grading));
        }
        self.acquiring = sets.has(Set::Acquiring, &clause.predicate.lemma);
        complements.extend(self.complements(clause, &surface, referent, &mut verbs));
        self.acquiring = false;
        let mut adjuncts: Vec<String> = Vec::new();
        let (mut links, mut last_link): (Vec<String>, _) = (Vec::new(), None);
        let (places, manner): (Vec<&str>, Vec<&str>) = late.iter().partition(|word| {
            sets.has(Set::Postposition, word) || !sets.has_any(&[Set::Temporal, Set::Emphatic, Set::Frequency], word)
        });
        adjuncts.extend(places.into_iter().map(str::to_owned));
        for adjunct in &clause.adjuncts {
            match adjunct {
                Adjunct::Adverb(_) => {}
                Adjunct::Measure(_) if adjective => {}
                // One is pleased with oneself, but takes a dog with one.
                Adjunct::Relation(word, arg) if adjective && arg == referent => {
                    adjuncts.push(format!("{word} {}", self.complement(arg, Some(referent))))
                }
                Adjunct::Link { word, .. } => {
                    links.extend(
                        (last_link.replace(word) == Some(word)).then(|| wording.word(Phrasing::And).to_owned()),
                    );
                    links.push(self.modifier(adjunct, referent));
                }
                _ => adjuncts.push(self.modifier(adjunct, referent)),
            }
        }
        adjuncts.extend(manner.into_iter().map(str::to_owned));

        let wh = enclosing.map(|enclosing| std::mem::replace(&mut self.fronted, enclosing)).unwrap_or_default();
        let parts = [
            ("leading", leading.join(" ")),
            ("wh", wh),
            ("subject", subject),
            ("auxiliary", auxiliary.to_owned()),
            ("not", not),
            ("early", early.join(" ")),
            ("verbs", verbs.join(" ")),
            ("complements", complements.join(" ")),
            ("adjuncts", adjuncts.join(" ")),
            ("links", links.join(" ")),
        ];
        let text = wording.arrange(order, &parts.each_ref().map(|(name, text)| (*name, text.as_str())));
        text.trim_end_matches(',').to_owned()
    }

    fn is_any(&self, arg: &Arg) -> bool {
        arg.as_phrase().is_some_and(|phrase| phrase.determiner == Determiner::Any)
    }

    /// "There is a dragon in the cave", rather than "a dragon is in the cave".
    fn is_existential(&self, clause: &Clause) -> bool {
        let new = !matches!(clause.subject(), Arg::Entity(identity) if !self.fresh.contains(identity));
        let indefinite = |determiner| matches!(determiner, Determiner::A | Determiner::Any | Determiner::HowMany);
        let placed = clause.adjuncts.iter().any(|adjunct| !matches!(adjunct, Adjunct::Adverb(_)));
        let subject = self.entities.phrase(clause.subject());
        clause.predicate.is_verb(BE)
            && clause.args.len() == 1
            && subject.is_some_and(|phrase| {
                (new && indefinite(phrase.determiner)) || (!placed && clause.adverbs().next().is_none())
            })
    }

    /// The auxiliaries and the verb, each in the form that the one before it demands.
    fn verbs(&self, clause: &Clause, passive: bool, agreement: Agreement, needs_auxiliary: bool) -> Vec<String> {
        use Inflection::{Base, Past, PastParticiple, PresentParticiple, ThirdPerson};
        let main = if clause.predicate.pos == Pos::Verb { clause.predicate.lemma.as_str() } else { BE };
        let mut chain: Vec<(&str, Inflection)> = Vec::new();
        chain.extend(clause.perfect.then_some((HAVE, PastParticiple)));
        chain.extend(clause.progressive.then_some((BE, PresentParticiple)));
        chain.extend(passive.then_some((BE, PastParticiple)));
        if chain.is_empty() && needs_auxiliary && clause.modal.is_none() && main != BE && clause.form.is_finite() {
            chain.push(("do", Base));
        }
        chain.push((main, Base));

        let mut words: Vec<String> = clause.modal.iter().map(|modal| modal.to_string()).collect();
        let mut form = match clause.form {
            _ if clause.modal.is_some() => Base,
            Form::Past => Past,
            Form::Present if agreement == Agreement::Singular => ThirdPerson,
            Form::Gerund => PresentParticiple,
            Form::Verbless => PastParticiple,
            _ => Base,
        };
        for (verb, next) in chain {
            let first = words.is_empty();
            words.push(match clause.form {
                Form::Verbless if first && verb == BE => String::new(),
                Form::Present | Form::Past if first && verb == BE => {
                    self.english.wording.copula(clause.form == Form::Past, agreement).to_owned()
                }
                _ => KnowledgeBase::builtin().inflect(verb, Pos::Verb, form),
            });
            form = next;
        }
        words
    }

    /// The adjective with its degree. "How old" goes to the front whole.
    fn adjective(&mut self, clause: &Clause, grading: &[&str]) -> String {
        let measure = clause.adjuncts.iter().find_map(|adjunct| match adjunct {
            Adjunct::Measure(arg) => Some(arg),
            _ => None,
        });
        let degree = measure.map(|arg| self.arg(arg, Case::Object, None).0).unwrap_or_default();
        let text = format!("{degree} {} {}", grading.join(" "), self.spelled(&clause.predicate));
        if measure.is_some_and(Arg::is_asked) {
            self.fronted = text;
            return String::new();
        }
        text
    }

    fn complements(&mut self, clause: &Clause, surface: &Surface, subject: &Arg, verbs: &mut [String]) -> Vec<String> {
        let wording = &self.english.wording;
        let reflexive = Some(subject).filter(|_| {
            !clause.predicate.is_verb(BE) || surface.complements.first().is_some_and(|arg| arg.as_clause().is_some())
        });
        match surface.complements.as_slice() {
            [object, recipient]
                if object.as_clause().is_none()
                    && (surface.passive || self.english.sets.has(Set::Dative, &clause.predicate.lemma)) =>
            {
                vec![
                    self.complement(object, reflexive),
                    self.relation(wording.word(Phrasing::Recipient), recipient, reflexive),
                ]
            }
            [object, recipient] => vec![self.complement(recipient, reflexive), self.complement(object, reflexive)],
            [object] => {
                let is_pronoun =
                    matches!(object, Arg::Player | Arg::Npc | Arg::Pronoun(_)) || self.mentioned.contains(object);
                let needs_for = clause.predicate.pos == Pos::Adjective
                    && object
                        .as_clause()
                        .is_some_and(|inner| inner.form == Form::Infinitive && *inner.topic() != Arg::Same);
                let mut words = vec![self.complement(object, reflexive)];
                if needs_for {
                    words.insert(0, wording.word(Phrasing::Agent).to_owned());
                }
                // "picked it up"
                if let Some((verb, space)) =
                    verbs.last_mut().filter(|_| is_pronoun).and_then(|verb| verb.find(' ').map(|space| (verb, space)))
                {
                    words.push(verb.split_off(space));
                }
                words
            }
            _ => Vec::new(),
        }
    }

    /// An argument after the verb, or nothing if it is a question phrase, which goes to the front.
    pub(super) fn complement(&mut self, arg: &Arg, subject: Option<&Arg>) -> String {
        let text = self.arg(arg, Case::Object, subject).0;
        if arg.is_asked() {
            self.fronted = text;
            return String::new();
        }
        text
    }

    pub(super) fn modifier(&mut self, adjunct: &Adjunct, subject: &Arg) -> String {
        match adjunct {
            Adjunct::Adverb(word) => word.to_string(),
            Adjunct::Relation(word, arg) => self.relation(word, arg, Some(subject)),
            Adjunct::Time(arg) | Adjunct::Measure(arg) => self.complement(arg, None),
            Adjunct::Asked(word) => {
                if **word != *INDIRECT {
                    self.fronted = word.to_string();
                }
                String::new()
            }
            Adjunct::Link { word, clause, .. } => {
                let text = self.clause(clause, Order::Statement, Some(subject));
                match word.as_str() {
                    PURPOSE if *clause.topic() != Arg::Same => {
                        format!("{} {text}", self.english.wording.word(Phrasing::Agent))
                    }
                    PURPOSE | MEANWHILE => text,
                    word => format!("{word} {text}"),
                }
            }
        }
    }
}
