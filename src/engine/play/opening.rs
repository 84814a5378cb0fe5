//! Loading a game, and adding to the settings what it asks for.

use crate::dialogue::script::Script;
use crate::engine::{Error, ErrorCode, Settings};
use crate::game::{Folder, Game, Problem, suggestion};
use crate::kb::{KnowledgeBase, Pack, Pos};
use crate::logic::{Source, Term};

/// The microtheory that holds a game's names and kinds.
const MICROTHEORY: &str = "GameMt";

/// The one that holds the kinds in a character's `knows`.
fn private_microtheory(place: usize) -> String {
    format!("Knows{}{MICROTHEORY}", place + 1)
}

pub(super) fn unplayable(problems: &[Problem]) -> Error {
    let more = match problems.len() {
        0 | 1 => String::new(),
        count => format!(" (and {} more, which `listener game check` lists)", count - 1),
    };
    Error::new(ErrorCode::BadGame, format!("{}{more}", problems.first().map(Problem::to_string).unwrap_or_default()))
}

/// Loads the game that the settings name, and returns them with what it asks for added.
pub(in crate::engine) fn open(settings: &Settings) -> Result<(Settings, Script), Error> {
    let folder = match (&settings.folder, &settings.game) {
        (Some(folder), _) => folder.clone(),
        (None, Some(name)) => Folder::builtin(name).ok_or_else(|| {
            let message = format!("there is no game called `{name}`{}", suggestion(name, Folder::builtin_names()));
            Error::new(ErrorCode::NotFound, message)
        })?,
        (None, None) => return Ok((settings.clone(), Script::new(Game::default(), &settings.hooks))),
    };
    let game = Game::load(&folder).map_err(|problems| unplayable(&problems))?;
    let given = &settings.hooks.conditions;
    if let Some((name, place)) = game.hosted.iter().find(|(name, _)| !given.is_empty() && !given.contains_key(name)) {
        let tip = suggestion(name, given.keys().map(String::as_str));
        return Err(Error::new(
            ErrorCode::BadGame,
            place.problem(format!("the host has no condition `{name}`{tip}")).to_string(),
        ));
    }
    Ok((with_setting(settings.clone(), &game)?, Script::new(game, &settings.hooks)))
}

pub(super) fn with_setting(mut settings: Settings, game: &Game) -> Result<Settings, Error> {
    let setting = &game.setting;
    let (lexicon, facts) = own_words(game);
    settings = lexicon.into_iter().chain(setting.lexicon.iter().cloned()).fold(settings, Settings::lexicon);
    for source in facts.iter().chain(&setting.knowledge) {
        settings = settings
            .knowledge(Pack::compile(source).map_err(|error| Error::new(ErrorCode::BadGame, error.to_string()))?);
    }
    settings = setting.microtheories.iter().fold(settings, |settings, (npc, name)| settings.microtheory_for(npc, name));
    for (at, (npc, _)) in game.world.private_kinds.iter().enumerate() {
        settings = settings.microtheory_for(npc, private_microtheory(at));
    }
    settings = setting.talks_to.iter().fold(settings, |settings, (npc, other)| settings.talks_to(npc, other));
    settings = setting.gossips.iter().fold(settings, Settings::gossip);
    settings = setting.context_threshold.into_iter().fold(settings, Settings::context_threshold);
    settings = setting.capacity.into_iter().fold(settings, Settings::capacity);
    settings = setting.real_people.into_iter().fold(settings, Settings::real_people);
    Ok(setting.real_places.into_iter().fold(settings, Settings::real_places))
}

/// A game's names as a lexicon, and its kinds as microtheories: one for all, and one for each character's own.
fn own_words(game: &Game) -> (Option<Source>, Option<Source>) {
    let kb = KnowledgeBase::builtin();
    let text = |text: &str| Term::Text(text.into());
    let symbol = |words: &str| {
        Term::symbol(
            words.split(|c: char| !c.is_alphanumeric()).map(crate::language::capitalised).collect::<String>() + "-Game",
        )
    };
    let mut facts = Vec::new();
    let noun = |noun: &str, facts: &mut Vec<Term>| match kb
        .word(noun, Pos::Noun)
        .and_then(|word| kb.common_senses(word).next())
    {
        Some(sense) => Term::symbol(kb.concept_name(sense)),
        None => {
            facts.push(Term::apply("denotes", [text(noun), symbol(noun)]));
            symbol(noun)
        }
    };
    let private = game.world.private_kinds.iter().enumerate().map(|(at, (_, kinds))| (private_microtheory(at), kinds));
    for (microtheory, kinds) in [(MICROTHEORY.to_owned(), &game.world.kinds)].into_iter().chain(private) {
        facts.extend((!kinds.is_empty()).then(|| Term::apply("in-microtheory", [Term::symbol(microtheory)])));
        for (member, kind) in kinds {
            let kind = noun(kind, &mut facts);
            if game.world.names.contains(member) {
                facts.extend([
                    Term::apply("nameString", [symbol(member), text(member)]),
                    Term::apply("isa", [symbol(member), kind]),
                ]);
            } else if symbol(member) != kind {
                facts.extend([
                    Term::apply("denotes", [text(member), symbol(member)]),
                    Term::apply("genls", [symbol(member), kind]),
                ]);
            }
        }
    }
    let source = |terms: &[Term]| {
        Source::new(
            format!("the words of {}", game.name),
            &terms.iter().map(Term::to_string).collect::<Vec<_>>().join("\n"),
        )
    };
    // A name that is also an everyday word is known by its capital, and could not be a typo anyway.
    let is_common =
        |name: &&String| kb.forms(&name.to_lowercase()).any(|(word, _)| !kb.is_proper(word) && kb.frequency(word) > 2);
    let names: Vec<Term> =
        game.world.names.iter().filter(|name| !is_common(name)).map(|name| Term::apply("name", [text(name)])).collect();
    ((!names.is_empty()).then(|| source(&names)), (!facts.is_empty()).then(|| source(&facts)))
}
