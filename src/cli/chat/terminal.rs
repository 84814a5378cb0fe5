//! The chat at a terminal: line editing, history, completion and colour.

use std::borrow::Cow;
use std::io::{self, IsTerminal};

use anstyle::{AnsiColor, Style};
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::MemHistory;
use rustyline::validate::Validator;
use rustyline::{CompletionType, Config, Context, Editor, Helper};

use super::{COMMANDS, Chat, Outcome};
use crate::cli::Failure;
use crate::cli::case_files::failure;
use crate::cli::memory::describe;
use crate::cli::opening::Place;
use crate::cli::report::printable;
use crate::{Provenance, Remembered};

const HISTORY: usize = 1000;

/// Plain where colour is not wanted.
#[derive(Clone, Copy, Default)]
struct Palette {
    player: Style,
    npc: Style,
    aside: Style,
    fault: Style,
}

impl Palette {
    fn new() -> Self {
        let refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        if refused || !io::stdout().is_terminal() || std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
            return Self::default();
        }
        Self {
            player: AnsiColor::Green.on_default().bold(),
            npc: AnsiColor::Cyan.on_default().bold(),
            aside: Style::new().dimmed(),
            fault: AnsiColor::Red.on_default(),
        }
    }
}

/// Completes commands, and the words that the player has used.
struct Prompter {
    palette: Palette,
    words: std::collections::BTreeSet<String>,
}

impl Prompter {
    fn learn(&mut self, line: &str) {
        let words = line.split(|c: char| !c.is_alphanumeric()).filter(|word| word.chars().count() > 3);
        self.words.extend(words.map(str::to_owned));
    }
}

impl Completer for Prompter {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = line[..cursor].rsplit(' ').next().unwrap_or_default();
        let start = cursor - typed.len();
        let commands = COMMANDS.iter().map(|(command, _)| *command).filter(|_| start == 0);
        let words = self.words.iter().map(String::as_str).filter(|_| !typed.is_empty());
        Ok((start, commands.chain(words).filter(|word| word.starts_with(typed)).map(str::to_owned).collect()))
    }
}

impl Highlighter for Prompter {
    fn highlight_prompt<'b, 's: 'b, 'p: 'b>(&'s self, prompt: &'p str, _: bool) -> Cow<'b, str> {
        let style = self.palette.player;
        format!("{style}{prompt}{style:#}").into()
    }
}

impl Hinter for Prompter {
    type Hint = String;
}

impl Validator for Prompter {}

impl Helper for Prompter {}

/// The history is the character's own log, so the player's lines are kept in one place only.
fn recall_lines(
    editor: &mut Editor<Prompter, MemHistory>,
    chat: &Chat,
    palette: Palette,
) -> Result<Vec<Remembered>, Failure> {
    let mut prompter = Prompter { palette, words: Default::default() };
    let mut past = chat.engine.history(&chat.npc, &chat.player).map_err(failure)?;
    past.retain(|turn| turn.provenance == Provenance::Told);
    editor.clear_history()?;
    for turn in &past[past.len().saturating_sub(HISTORY)..] {
        editor.add_history_entry(printable(&turn.text))?;
        prompter.learn(&turn.text);
    }
    editor.set_helper(Some(prompter));
    Ok(past)
}

/// Printable paragraphs, broken between words to fit a terminal of these columns and rows.
fn wrapped(text: &str, size: Option<(u16, u16)>) -> String {
    let width = size.map_or(usize::MAX, |(columns, _)| columns.into());
    let options = textwrap::Options::new(width).break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation);
    Vec::from_iter(text.lines().map(|line| textwrap::fill(&printable(line), &options))).join("\n")
}

pub(super) fn talk(chat: &mut Chat, memory: Option<Place>) -> Result<(), Failure> {
    let palette @ Palette { npc, aside, fault, .. } = Palette::new();
    let config = Config::builder().completion_type(CompletionType::List).max_history_size(HISTORY)?.build();
    let mut editor: Editor<Prompter, _> = Editor::with_history(config.clone(), MemHistory::with_config(&config))?;
    let past = recall_lines(&mut editor, chat, palette)?;
    let storyline = super::play::storyline(&chat.engine);
    let width = editor.dimensions();
    for line in super::views::welcome(&chat.npc, storyline, &past, memory.as_ref()) {
        println!("{aside}{}{aside:#}", wrapped(&line, width));
    }

    loop {
        let line = match editor.readline("you> ") {
            Err(ReadlineError::Interrupted | ReadlineError::Eof) => return Ok(()),
            line => line?,
        };
        editor.add_history_entry(&line)?;
        editor.helper_mut().into_iter().for_each(|prompter| prompter.learn(&line));
        match chat.hear(&line, true)? {
            Outcome::Reply(turn) => {
                let (size, prompt) = (editor.dimensions(), format!("{}>", printable(&chat.npc)));
                let said = wrapped(&format!("{prompt} {}", turn.reply), size);
                let (prompt, reply) = said.split_at_checked(prompt.len()).unwrap_or(("", &said));
                println!("{npc}{prompt}{npc:#}{reply}");
                let over = turn.ended.then(|| "(The conversation is over. Another line begins the next.)".into());
                let is_leaving = ["quit", "exit"].iter().any(|word| line.trim().eq_ignore_ascii_case(word));
                let hint = is_leaving.then(|| "(To leave the program, type /quit. Your place is kept.)".into());
                for line in super::play::after_reply(&turn).into_iter().chain(over).chain(hint) {
                    println!("{aside}{}{aside:#}", wrapped(&line, size));
                }
            }
            Outcome::Notes(report) => report.print()?,
            Outcome::Forgot(forgotten) => {
                recall_lines(&mut editor, chat, palette)?;
                println!("{aside}{}{aside:#}", describe(&forgotten));
            }
            Outcome::Refused(reason) => println!("{fault}{}{fault:#}", printable(&reason)),
            Outcome::Nothing => {}
            Outcome::Quit => return Ok(()),
        }
    }
}
