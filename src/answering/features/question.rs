//! Features of the question alone.

use super::{Features, Setting, valence};
use crate::answering::alignment::Aligner;
use crate::kb::Class;
use crate::language::sets::Set;

impl Aligner<'_> {
    pub(super) fn of_question(&self, setting: &Setting, features: &mut Features) {
        let (question, sets) = (self.question, &self.english.sets);
        let has = |set| question.document.words.iter().any(|word| sets.has(set, &word.lemma));
        let predicate = self.predicate().map(|term| self.asked(term));
        let sort = setting.sort.map(|term| self.asked(term));
        features.put("wanted", question.wanted as i32);
        features
            .maybe("hole's role", self.asked(0).above.first().map(|(role, _)| self.english.framing.role_code(role)));
        features.put("terms", self.terms.len());
        features.put("weight", self.total_weight());
        features.put("of a participant", (0..self.terms.len()).any(|term| self.asked(term).kind.is_participant()));
        features.put("asks of now", has(Set::Continuing));
        features.put("asks of before", has(Set::Preceding));
        features.put("asks if ever", has(Set::Emphatic) && !has(Set::Continuing));
        features.put("asks if only", has(Set::Limiting));
        features.put("asks which", has(Set::Classifying));
        features.maybe("predicate's kind", predicate.map(|it| it.kind as i32));
        features.maybe("predicate's rarity", predicate.map(|it| it.profile.rarity));
        features.maybe("predicate's field", predicate.and_then(|it| it.profile.field));
        features.maybe("asked in the past", predicate.map(|it| it.past));
        features.maybe("asked modality", predicate.map(|it| it.modality as i32));
        features.maybe("asked negated", predicate.map(|it| it.negated));
        features.maybe("asked valence", predicate.map(valence));
        features.maybe("sort's field", sort.map(|it| it.profile.field.unwrap_or(50)));
        features.maybe("sort's rarity", sort.map(|it| it.profile.rarity));
        features.maybe("sort is definite", sort.map(|it| it.definite));
        features.maybe("sort is plural", sort.map(|it| it.plural));
        features.maybe("sort is of people", sort.map(|it| it.classes.has(Class::Person)));
        features.maybe("sort is listed", setting.listed.map(|it| i32::from(it.is_name) + 2 * i32::from(it.is_number)));
    }
}
