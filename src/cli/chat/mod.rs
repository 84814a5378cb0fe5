//! `listener chat`: talk to a character, at a terminal or through a pipe.

mod interrupt;
mod play;
mod speech;
mod terminal;
mod views;

use std::io::{self, IsTerminal};

use super::Failure;
use super::case_files::failure;
use super::input::{self, Line};
use super::memory::describe;
use super::opening::Opening;
use super::proof::show_answer;
use super::report::{Report, printable};
use crate::logic::Source;
use crate::{Engine, ErrorCode, Forgotten, MAX_TEXT, Observe, Say, Turn};

/// Each command, with what it does.
const COMMANDS: &[(&str, &str)] = &[
    ("/help", "show this list"),
    ("/new", "end this conversation and start another"),
    ("/memory", "list what the character believes; `/memory WORD` lists only what has that word"),
    ("/ask", "answer a question, in English or in logic, with its proof and without remembering it"),
    ("/recall", "find the turns that bear on some words or a question"),
    ("/why", "show how the last reply was chosen"),
    ("/undo", "take back your last line, and what it did"),
    ("/forget", "erase a turn by its number in /memory; `/forget all` erases all that you have said"),
    ("/goals", "show the game's storyline and your objectives"),
    ("/talk", "turn to another character; alone, it lists them"),
    ("/facts", "list the game's facts"),
    ("/event", "do as a host would: `/event trap_sprung A dart hit you. {\"place\": \"crypt\"}`"),
    ("/wav", "say what is spoken in a WAV file, given --speech-model"),
    ("/reload", "read the game's files again, and keep the memory"),
    ("/quit", "leave, as do Ctrl-C and Ctrl-D; every line is already saved"),
];

/// Talk to a character (the default)
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The character [default: the game's first]
    #[arg(long, value_name = "NAME")]
    npc: Option<String>,
    /// Who you are; a character remembers each player apart
    #[arg(long, value_name = "NAME", default_value = "player")]
    player: String,
    #[command(flatten)]
    opening: Opening,
}

struct Chat {
    engine: Engine,
    opening: Opening,
    npc: String,
    player: String,
    interrupt: Option<interrupt::Interrupt>,
}

/// What a line leads to.
enum Outcome {
    Reply(Box<Turn>),
    Notes(Report),
    Forgot(Forgotten),
    /// The line was refused, and the chat can go on.
    Refused(String),
    Nothing,
    Quit,
}

pub(super) fn run(arguments: Arguments) -> Result<(), Failure> {
    let Arguments { npc, player, opening, .. } = arguments;
    let (engine, memory) = (opening.open()?, opening.memory()?);
    let npc = play::character(&engine, npc.as_deref()).map_err(failure)?;
    let interrupt = (opening.llm.is_set() && io::stdin().is_terminal()).then(interrupt::Interrupt::new).transpose()?;
    let mut chat = Chat { engine, opening, npc, player, interrupt };
    // A run that was killed has left its conversation open.
    chat.end()?;
    let talked = if io::stdin().is_terminal() { terminal::talk(&mut chat, memory) } else { piped(&mut chat) };
    talked.and(chat.end())
}

/// Replies to each line. A refused line is reported, the rest are still heard, and the run then fails.
fn piped(chat: &mut Chat) -> Result<(), Failure> {
    let mut input = input::standard_input();
    let (mut number, mut refused) = (0, 0);
    'input: while let Some(line) = input::next_line(&mut input, |_| false)? {
        // Decoding turns a lone carriage return into a line break, so one read can hold several lines.
        let decoded = match line {
            Line::Whole(bytes) => Source::read("input", &bytes).map_err(|error| error.message),
            Line::TooLong => Err(format!("the line has more than {MAX_TEXT} characters")),
        };
        let lines: Vec<Result<&str, &String>> =
            decoded.as_ref().map_or_else(|why| vec![Err(why)], |source| source.text().split('\n').map(Ok).collect());
        for line in lines {
            number += 1;
            match line.map_or_else(|why| Ok(Outcome::Refused(why.clone())), |line| chat.hear(line, false))? {
                Outcome::Reply(turn) => {
                    let (said, mut report) = (format!("{}> {}", chat.npc, turn.reply), Report::default());
                    said.lines().map(str::to_owned).chain(play::after_reply(&turn)).for_each(|line| report.line(line));
                    report.print()?;
                }
                Outcome::Notes(report) => report.print()?,
                Outcome::Forgot(forgotten) => views::note(&describe(&forgotten)).print()?,
                Outcome::Refused(reason) => {
                    eprintln!("error: line {number}: {}", printable(&reason));
                    refused += 1;
                }
                Outcome::Nothing => {}
                Outcome::Quit => break 'input,
            }
        }
    }
    if refused == 0 { Ok(()) } else { Err(format!("{refused} of {number} lines got no reply").into()) }
}

impl Chat {
    fn end(&self) -> Result<(), Failure> {
        self.engine.end(&self.npc, &self.player).map_err(failure)
    }

    fn speak(&self, line: &str) -> Result<Outcome, crate::Error> {
        let now = jiff::Zoned::now().strftime("%Y-%m-%dT%H:%M:%S").to_string();
        let say = Say::new(&self.npc, &self.player, line).at(now);
        let turn = match &self.interrupt {
            Some(interrupt) => interrupt.during(say, |say| self.engine.speak(say)),
            None => self.engine.speak(&say),
        };
        turn.map(|turn| Outcome::Reply(turn.into()))
    }

    /// At a terminal, an unknown command is taken for a slip. In a pipe it is text like any other.
    fn hear(&mut self, line: &str, at_terminal: bool) -> Result<Outcome, Failure> {
        let line = line.trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let outcome = match word.to_lowercase().as_str() {
            "" => Ok(Outcome::Nothing),
            "/quit" | "/exit" => Ok(Outcome::Quit),
            "/help" | "/?" => Ok(Outcome::Notes(views::help())),
            "/new" => self
                .engine
                .end(&self.npc, &self.player)
                .map(|()| Outcome::Notes(views::note("A new conversation begins."))),
            "/memory" => self
                .engine
                .history(&self.npc, &self.player)
                .map(|turns| Outcome::Notes(views::memory(&turns, rest.trim()))),
            "/ask" if rest.is_empty() => Ok(Outcome::Refused("/ask needs a question: /ask Is a poodle a dog?".into())),
            "/ask" => self.engine.ask(&self.npc, &self.player, rest).map(|it| Outcome::Notes(show_answer(&it, true))),
            "/recall" if rest.is_empty() => Ok(Outcome::Refused("/recall needs words: /recall my dog".into())),
            "/recall" => self
                .engine
                .recall(&self.npc, &self.player, rest, 5)
                .map(|found| Outcome::Notes(views::recalled(&found))),
            "/undo" => self.engine.undo(&self.npc, &self.player).map(Outcome::Forgot),
            "/forget" => match (rest.trim().trim_start_matches('#').parse(), rest.trim().eq_ignore_ascii_case("all")) {
                (Err(_), false) => Ok(Outcome::Refused("/forget needs a turn's number from /memory, or `all`".into())),
                (turn, _) => self.engine.forget(&self.npc, &self.player, turn.ok()).map(Outcome::Forgot),
            },
            "/goals" | "/objectives" => self.goals(),
            "/talk" => self.talk_to(rest.trim()),
            "/facts" => self.facts(),
            "/event" => self
                .engine
                .react(&Observe::typed(&self.npc, &self.player, rest))
                .map(|turn| Outcome::Reply(turn.into())),
            "/wav" => self.listen_to(rest),
            "/reload" => self.reload(),
            "/why" => self.engine.why(&self.npc, &self.player).map(|why| Outcome::Notes(views::why(&why))),
            command if at_terminal && command.starts_with('/') => {
                Ok(Outcome::Refused(format!("there is no command {command}; /help lists them")))
            }
            _ => self.speak(line),
        };
        outcome.or_else(|error| match error.code {
            ErrorCode::Storage if !at_terminal => Err(failure(error)),
            _ => Ok(Outcome::Refused(error.message.replace("`text`", "the line"))),
        })
    }
}
