//! Every reading of every token and multiword unit, each with a cost.

use std::ops::Range;

use super::category::{Category, Features, Role};
use super::costs::Costs;
use crate::kb::{Context, Inflection, KnowledgeBase, Pos, WordId};
use crate::language::English;
use crate::language::meaning::Word;
use crate::language::ranker::Tag;
use crate::language::sets::Set;
use crate::language::surface::{Familiarity, Heard, Token};
use crate::logic::Symbol;

/// The longest multiword unit that is looked for.
const LONGEST_UNIT: usize = 5;

/// What a known name costs beyond the tagger's price when it is typed without capitals, and each of its words is an
/// everyday one: "long beach".
const EVERYDAY_NAME: f32 = 6.0;

/// One reading of a run of tokens.
#[derive(Clone, Debug)]
pub(crate) struct Leaf {
    pub span: Range<usize>,
    pub category: Category,
    pub features: Features,
    pub lemma: Symbol,
    pub cost: f32,
}

pub(super) fn leaves(
    english: &English,
    tokens: &[Token],
    costs: &Costs,
    heard: Heard,
    knowledge: &Context,
) -> Vec<Leaf> {
    let kb = KnowledgeBase::builtin();
    let mut lattice = Lattice { english, kb, tokens, costs, leaves: Vec::with_capacity(tokens.len() * 4) };
    for (start, token) in tokens.iter().enumerate() {
        lattice.single(start, heard);
        lattice.known(start, knowledge);
        lattice.date(start);
        let mut form = token.text.clone();
        for end in start + 2..=tokens.len().min(start + LONGEST_UNIT) {
            let open = !english.lexicon.is_function_word(&token.text) || english.sets.has(Set::AlsoOpen, &token.text);
            if !(english.lexicon.starts_phrase(&form) || (open && kb.starts_phrase(&form))) {
                break;
            }
            form.extend([" ", &tokens[end - 1].text]);
            lattice.unit(start..end, &form, open);
        }
    }
    lattice.leaves
}

struct Lattice<'a> {
    english: &'a English,
    kb: &'a KnowledgeBase,
    tokens: &'a [Token],
    costs: &'a Costs,
    leaves: Vec<Leaf>,
}

impl Lattice<'_> {
    fn single(&mut self, at: usize, heard: Heard) {
        let (token, span) = (&self.tokens[at], at..at + 1);
        if token.is_number() {
            return self.push(span, Category::NUMBER, Features::NONE, token.text.as_str().into(), 0.0);
        }
        let closed = self.ours(span.clone(), &token.text) && !self.english.sets.has(Set::AlsoOpen, &token.text);
        let first_open = self.leaves.len();
        let mut proper = None;
        if !closed {
            for (word, inflection) in self.kb.forms(&token.text) {
                let is_proper = self.kb.pos(word) == Pos::Noun && self.kb.is_proper(word);
                proper = proper.or((is_proper && inflection == Inflection::Base).then_some(word));
                let extra = if is_proper { 1.0 } else { 0.0 };
                self.content(span.clone(), self.kb.lemma(word), self.kb.pos(word), inflection, Some(word), extra);
            }
        }
        let common = self.english.lexicon.is_function_word(&token.text)
            || self.leaves.len() - first_open > usize::from(proper.is_some())
            || !self.english.lexicon.added(&token.text).is_empty();
        if !common && proper.is_none() {
            self.unknown(at);
        }

        let tagged = self.costs.tag(span.clone(), &[Tag::Name]);
        let inside = token.capital && at > 0 && !self.tokens[at - 1].is_comma() && token.text.len() > 1;
        let cost = match () {
            () if closed && !inside => return,
            () if closed => tagged + 2.0,
            // "I hate School" has a stray capital, not a name.
            () if token.capital && self.is_everyday_noun(at) => tagged + 3.0,
            () if heard(&token.text) == Familiarity::Name => {
                tagged.min(if common && !token.capital { 3.0 } else { 0.3 })
            }
            () if inside => tagged.min(if common { 2.0 } else { 0.3 }),
            () if !common && (token.capital || proper.is_some()) => tagged.min(0.7),
            () if !common => tagged.min(self.costs.tag(span.clone(), &[Tag::Noun]) + 0.7),
            // "Kestrel is rich": the tagger sees a noun, but a count noun would have had an article.
            () if token.capital => tagged.min(self.costs.tag(span.clone(), &[Tag::Noun]) + 1.5),
            // "The smith" has a trade, and no surname.
            () if at > 0
                && self.tokens[at - 1].text == "the"
                && self.kb.forms(&token.text).any(|(word, _)| self.kb.is_a(word, "Occupation")) =>
            {
                return;
            }
            () if proper.is_some() || self.kb.first_name(&token.text).is_some() => {
                let commonest = self.kb.forms(&token.text).map(|(word, _)| self.kb.frequency(word)).max();
                tagged + 1.0 + (commonest.unwrap_or(0) as f32).ln_1p()
            }
            () => return,
        };
        let typed_plainly = !token.typed.contains(char::is_uppercase);
        // "Sam" is likelier than the missile.
        let is_acronym = |word| !self.kb.spelling(word).contains(char::is_lowercase);
        let proper = proper.filter(|&word| {
            !is_acronym(word) || self.kb.first_name(&token.text).is_none() || self.kb.frequency(word) > 0
        });
        let spelling = match proper.filter(|_| typed_plainly) {
            Some(word) => self.kb.spelling(word).to_owned(),
            None if typed_plainly => capitalised(&token.typed),
            None => token.typed.clone(),
        };
        self.name(span, spelling.into(), cost);
    }

    /// The nouns and names from here on that a character knows beyond the dictionary.
    fn known(&mut self, start: usize, knowledge: &Context) {
        let mut form = String::new();
        for last in start..self.tokens.len().min(start + LONGEST_UNIT) {
            form.extend([if last > start { " " } else { "" }, &self.tokens[last].text]);
            if !self.english.lexicon.is_function_word(&form) {
                self.known_unit(start..last + 1, &form, knowledge);
            }
            if !knowledge.may_continue(&form) {
                break;
            }
        }
    }

    fn known_unit(&mut self, span: Range<usize>, form: &str, knowledge: &Context) {
        let (costs, modifiers, head) = (self.costs, span.start..span.end - 1, span.end - 1..span.end);
        let joint =
            || if modifiers.is_empty() { 0.0 } else { costs.attach(modifiers.clone(), head.clone(), Role::Modifier) };
        let is_listed = || self.kb.forms(form).any(|(word, _)| self.kb.pos(word) == Pos::Noun);
        if let Some((lemma, inflection)) = knowledge.loaded_noun(form).filter(|_| !is_listed()) {
            self.content(span.clone(), &lemma, Pos::Noun, inflection, None, joint().min(1.0));
        }

        // A town of one word needs no reading here, since any word may be a name.
        let town = || (span.len() > 1).then(|| knowledge.place_name(form)).flatten().map(String::from);
        // Accents stay as the player typed them, so that one name is not remembered as two.
        let Some(name) = knowledge.loaded_name(form).or_else(town).filter(|name| name.to_lowercase() == form) else {
            return;
        };
        let (words, tagged) = (&self.tokens[span.clone()], costs.tag(span.clone(), &[Tag::Name]) + joint().min(3.0));
        let cost = match () {
            () if words.iter().any(|word| !self.english.lexicon.knows(&word.text)) => tagged.min(0.7),
            () if words.iter().any(|word| word.capital) => tagged,
            () => tagged + EVERYDAY_NAME,
        };
        self.name(span, name.into(), cost);
    }

    /// Whether a word is far too common a noun to be a name, unless it is part of a longer one.
    fn is_everyday_noun(&self, at: usize) -> bool {
        let text = &self.tokens[at].text;
        let beside = [at.checked_sub(1).filter(|&before| before > 0), Some(at + 1)];
        let alone = !beside
            .into_iter()
            .flatten()
            .any(|other| self.tokens.get(other).is_some_and(|other| other.capital && other.text.len() > 1));
        alone && Word::new(text.as_str(), Pos::Noun).is_everyday()
    }

    /// "March 3rd", "3 March 1990", "3rd of March": a month with the numbers beside it, as one word of time.
    fn date(&mut self, start: usize) {
        let is_month = |token: &Token| self.english.sets.has(Set::Month, &token.text);
        let is_numeral = |token: &Token| token.text.starts_with(|c: char| c.is_ascii_digit());
        let length = match &self.tokens[start..] {
            [month, day, comma, year, ..]
                if is_month(month)
                    && is_numeral(day)
                    && comma.is_comma()
                    && year.text.len() == 4
                    && year.is_number() =>
            {
                4
            }
            [day, of, month, ..] if is_numeral(day) && of.text == "of" && is_month(month) => 3,
            [a, b, ..] if (is_month(a) && is_numeral(b)) || (is_numeral(a) && is_month(b)) => 2,
            _ => return,
        };
        let has_year = self.tokens.get(start + length).is_some_and(|year| year.text.len() == 4 && year.is_number());
        let span = start..start + length + usize::from(has_year);
        let words = self.tokens[span.clone()].iter().filter(|token| !token.is_comma());
        let words: Vec<String> =
            words.map(|token| if is_month(token) { capitalised(&token.text) } else { token.text.clone() }).collect();
        self.push(span, Category::NOUN, Features::TIME | Features::BARE, words.join(" ").into(), 0.0);
    }

    fn unit(&mut self, span: Range<usize>, form: &str, open: bool) {
        self.ours(span.clone(), form);
        let last = span.end - 1;
        // WordNet's "get to" and "take in" would hide the grammar's own analysis, so only its nouns are units.
        for (word, inflection) in self.kb.forms(form).filter(|&(word, _)| open && self.kb.pos(word) == Pos::Noun) {
            let joint = self.costs.attach(span.start..last, last..span.end, Role::Modifier).min(3.0);
            if self.kb.is_proper(word) && inflection == Inflection::Base {
                let cost = self.costs.tag(span.clone(), &[Tag::Name]) + joint;
                self.name(span.clone(), self.kb.spelling(word).into(), cost);
            } else {
                self.content(span.clone(), self.kb.lemma(word), Pos::Noun, inflection, Some(word), joint);
            }
        }
    }

    /// Adds the readings that our own lexicon gives, and tells whether any is a function word.
    fn ours(&mut self, span: Range<usize>, form: &str) -> bool {
        let lexicon = &self.english.lexicon;
        for word in lexicon.function_words(form) {
            let cost = word.cost + self.costs.tag(span.clone(), &word.tags);
            self.push(span.clone(), word.category, word.features, word.lemma.clone(), cost);
        }
        for (lemma, pos, inflection) in lexicon.added(form) {
            self.content(span.clone(), lemma, *pos, *inflection, None, 0.0);
        }
        if let Some(name) = lexicon.name(form) {
            self.name(span, name.clone(), 0.0);
        }
        lexicon.is_function_word(form)
    }

    /// Guesses at a word that no dictionary has, by what its ending could be an inflection of.
    fn unknown(&mut self, at: usize) {
        let (text, span) = (self.tokens[at].text.as_str(), at..at + 1);
        self.content(span.clone(), text, Pos::Noun, Inflection::Base, None, 0.3);
        self.content(span.clone(), text, Pos::Adjective, Inflection::Base, None, 1.0);
        self.content(span.clone(), text, Pos::Verb, Inflection::Base, None, 2.0);
        if text.ends_with("ly") {
            self.content(span.clone(), text, Pos::Adverb, Inflection::Base, None, 0.5);
        }
        let inflected = [
            ("s", Pos::Noun, Inflection::Plural, 0.0),
            ("s", Pos::Verb, Inflection::ThirdPerson, 1.5),
            ("ed", Pos::Verb, Inflection::Past, 0.5),
            ("ed", Pos::Verb, Inflection::PastParticiple, 0.5),
            ("ing", Pos::Verb, Inflection::PresentParticiple, 0.5),
        ];
        for (_, pos, inflection, cost) in inflected.into_iter().filter(|(ending, ..)| text.ends_with(ending)) {
            let mut stems = (1..=4).rev().filter_map(|cut| text.get(..text.len().checked_sub(cut)?));
            if let Some(stem) = stems.find(|stem| stem.len() > 2 && self.kb.inflect(stem, pos, inflection) == text) {
                self.content(span.clone(), stem, pos, inflection, None, cost);
            }
        }
    }

    fn content(&mut self, span: Range<usize>, lemma: &str, pos: Pos, form: Inflection, id: Option<WordId>, extra: f32) {
        use Features as F;
        let sets = &self.english.sets;
        let (category, mut features, tags): (_, _, &[Tag]) = match (pos, form) {
            (Pos::Noun, Inflection::Plural) => (Category::NOUN, F::PLURAL | F::BARE, &[Tag::Plural]),
            (Pos::Noun, _) => (Category::NOUN, F::NONE, &[Tag::Noun]),
            (Pos::Verb, Inflection::ThirdPerson) => (Category::VERB, F::FINITE | F::THIRD, &[Tag::Third]),
            (Pos::Verb, Inflection::Past) => (Category::VERB, F::FINITE | F::PAST, &[Tag::Past]),
            (Pos::Verb, Inflection::PastParticiple) => (Category::VERB, F::PARTICIPLE, &[Tag::Participle]),
            (Pos::Verb, Inflection::PresentParticiple) => (Category::VERB, F::GERUND, &[Tag::Gerund]),
            (Pos::Verb, _) => (Category::VERB, F::FINITE | F::BASE, &[Tag::Verb, Tag::Present]),
            (Pos::Adjective, _) => {
                (Category::ADJECTIVE, F::NONE, &[Tag::Adjective, Tag::Comparative, Tag::Superlative])
            }
            (Pos::Adverb, _) => (Category::ADVERB, F::NONE, &[Tag::Adverb]),
        };
        let mut cost = extra + self.costs.tag(span.end - 1..span.end, tags);
        let mut lemma = Symbol::from(lemma);
        match pos {
            Pos::Noun => {
                if sets.is_time(&lemma) {
                    features |= F::TIME;
                }
                // "Carrying" is in WordNet as a noun, but after a name it is far likelier the verb.
                if lemma.ends_with("ing") && id.is_some_and(|id| self.kb.frequency(id) < 3) {
                    features |= F::VERBAL;
                }
                if sets.has(Set::Abstract, &lemma) {
                    features |= F::ABSTRACT;
                }
                if id.is_some_and(|id| self.kb.is_mass(id)) {
                    features |= F::BARE;
                }
                // Taggers call any capitalised noun a name, but "Wolves" and "Pizza" are not.
                if self.tokens[span.end - 1].capital {
                    cost = cost.min(extra + self.costs.tag(span.end - 1..span.end, &[Tag::Name]) + 2.0);
                }
            }
            Pos::Verb => features |= self.english.lexicon.frames(&lemma, id),
            // "Bigger" does not imply "big", so a graded form is a word of its own.
            _ if form != Inflection::Base => lemma = self.tokens[span.start].text.as_str().into(),
            Pos::Adverb if lemma.ends_with("ly") => features |= F::DEGREE,
            _ => {}
        }
        // Where a form has two lemmas ("saw", "found", "glasses"), the commoner wins a tie.
        cost += id.map_or(0.0, |id| 0.3 / (1.0 + self.kb.frequency(id) as f32).sqrt());
        self.push(span, category, features, lemma, cost);
    }

    fn name(&mut self, span: Range<usize>, spelling: Symbol, cost: f32) {
        let mut features = Features::NAME;
        if self.tokens[span.start].capital {
            features |= Features::CAPITAL;
        }
        // Days and months are capitalised, but they are nouns of time. Only a month is at all often someone's name.
        let (sets, word) = (&self.english.sets, &self.tokens[span.start].text);
        if !(span.len() == 1 && sets.is_time(word)) || (!word.ends_with("day") && self.kb.first_name(word).is_some()) {
            self.push(span, Category::NAME, features, spelling, cost);
        }
    }

    /// Of readings that the grammar cannot tell apart, only the cheapest is kept.
    fn push(&mut self, span: Range<usize>, category: Category, features: Features, lemma: Symbol, cost: f32) {
        let leaf = Leaf { span, category, features, lemma, cost };
        let mut alongside = self.leaves.iter_mut().rev().take_while(|other| other.span == leaf.span);
        match alongside.find(|other| other.category == category && other.features == features) {
            Some(twin) if twin.cost > cost => *twin = leaf,
            Some(_) => {}
            None => self.leaves.push(leaf),
        }
    }
}

/// The text with its first letter a capital.
pub(crate) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}
