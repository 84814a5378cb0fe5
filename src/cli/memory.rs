//! `listener memory`: what characters remember.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use super::Failure;
use super::case_files::{LARGEST_DATA, failure, read_bytes};
use super::opening::{Access, Opening, Place};
use super::output::{Kind, Output};
use super::report::{Report, print_json};
use crate::logic::files::read_stream;
use crate::logic::{Source, escape_controls};
use crate::{Acquaintance, Engine, Forgotten, Provenance, Remembered};

/// List, show, back up, export, import, forget, reread, verify or adopt what characters remember
#[derive(clap::Args)]
#[command(after_help = "Examples:
  listener memory list
  listener memory show --npc wub --player player
  listener memory backup --output backup.db
  listener memory forget --npc wub --player player --turn 12")]
pub(super) struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Args)]
#[command(mut_args = super::llm::hidden)]
struct Common {
    #[command(flatten)]
    opening: Opening,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
struct Whom {
    /// Only this character
    #[arg(long, value_name = "NAME")]
    npc: Option<String>,
    /// Only this player
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    #[command(flatten)]
    common: Common,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List each character and player that have a history
    List(Whom),
    /// Show the turns, and what is believed of them, in English
    Show(Whom),
    /// Copy the memory into one file that --memory can open, even while it is in use
    Backup {
        /// The file to write
        #[arg(long, short, value_name = "FILE")]
        output: PathBuf,
        #[command(flatten)]
        common: Common,
    },
    /// Write the whole memory as JSON Lines
    Export {
        /// The file to write [default: standard output]
        #[arg(long, short, value_name = "FILE")]
        output: Option<PathBuf>,
        /// What to write
        #[arg(long, value_enum, ignore_case = true, default_value = "snapshot")]
        format: Format,
        #[command(flatten)]
        common: Common,
    },
    /// Fill a memory from an export or a snapshot
    Import {
        /// The file to read, or - for standard input
        file: PathBuf,
        /// Replace what the memory holds already
        #[arg(long)]
        replace: bool,
        /// Take it as the memory of --game, whichever game it was saved from
        #[arg(long, requires = "game")]
        adopt: bool,
        #[command(flatten)]
        common: Common,
    },
    /// Erase one turn, or all that a player has said
    Forget {
        /// The player
        #[arg(long, value_name = "NAME")]
        player: String,
        /// The character [default: every one]
        #[arg(long, value_name = "NAME")]
        npc: Option<String>,
        /// The turn, as `show` numbers it. Without --npc, it must be an announcement [default: every one]
        #[arg(long, value_name = "N")]
        turn: Option<u64>,
        #[command(flatten)]
        common: Common,
    },
    /// Read every turn again with the current grammar and lexicon
    Reread(Whom),
    /// Check the memory and every turn in it
    Verify(Common),
    /// Record the memory as that of --game, whichever game's it was
    #[command(mut_arg("game", |game| game.required(true)))]
    Adopt(Common),
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// Everything, in the form that `import` reads
    Snapshot,
    /// One conversation a line, as the `messages` that chat models are fine-tuned on
    Chat,
}

impl Common {
    /// Only an import may make a memory.
    fn open(&self, access: Access) -> Result<Engine, Failure> {
        self.opening.open_for(access, true)
    }

    /// Comes before the memory is opened, since a look at its file would then drop the locks on it.
    fn output(&self, path: &Path, kind: Kind) -> Result<Output, Failure> {
        if let Some(Place::File(memory)) = self.opening.memory()?
            && path.canonicalize().is_ok_and(|path| memory.canonicalize().is_ok_and(|memory| memory == path))
        {
            return Err(failure(format!("{} is the memory file itself", path.display())));
        }
        Output::new(path, kind)
    }

    fn print(&self, value: serde_json::Value, text: impl FnOnce(&mut Report)) -> Result<(), Failure> {
        if self.json {
            return print_json(&value);
        }
        let mut report = Report::default();
        text(&mut report);
        report.print()
    }
}

fn pairs(engine: &Engine, npc: Option<&str>, player: Option<&str>) -> Result<Vec<Acquaintance>, Failure> {
    let mut pairs = engine.acquaintances().map_err(failure)?;
    pairs.retain(|pair| npc.is_none_or(|npc| pair.npc == npc) && player.is_none_or(|player| pair.player == player));
    if pairs.is_empty() && npc.or(player).is_some() {
        let names: Vec<&str> = npc.into_iter().chain(player).collect();
        return Err(failure(format!(
            "nothing is remembered of `{}`; `listener memory list` has the names",
            names.join("` and `")
        )));
    }
    Ok(pairs)
}

impl Whom {
    fn open(&self, access: Access) -> Result<(Engine, Vec<Acquaintance>), Failure> {
        let engine = self.common.open(access)?;
        let pairs = pairs(&engine, self.npc.as_deref(), self.player.as_deref())?;
        Ok((engine, pairs))
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub(super) fn run(arguments: Arguments) -> Result<(), Failure> {
    match arguments.command {
        Command::List(whom) => list(&whom),
        Command::Show(whom) => show(&whom),
        Command::Export { output, format, common } => export(output, format, &common),
        Command::Import { file, replace, adopt, common } => import(&file, replace, adopt, &common),
        Command::Backup { output, common } => {
            let (output, engine) = (common.output(&output, Kind::Backup)?, common.open(Access::Look)?);
            output.make(|draft| engine.back_up(draft).map_err(io::Error::other))?;
            summarise(&engine, &common, "Backed up")
        }
        Command::Adopt(common) => summarise(&common.open(Access::Adopt)?, &common, "Adopted"),
        Command::Forget { player, npc, turn, common } => forget(&player, npc, turn, &common),
        Command::Reread(whom) => {
            let (engine, pairs) = whom.open(Access::Interpret)?;
            if !whom.common.opening.names_a_game() && engine.recorded_game().map_err(failure)?.is_none() {
                return Err(failure(
                    "the memory does not say which game's words to read it with; name one with --game",
                ));
            }
            let changed = pairs
                .iter()
                .map(|pair| engine.reread(&pair.npc, &pair.player))
                .sum::<Result<usize, _>>()
                .map_err(failure)?;
            whom.common.print(json!({ "changed": changed }), |report| {
                report.line(format!("{} now read differently.", count(changed, "turn")));
            })
        }
        Command::Verify(common) => {
            let engine = common.open(Access::Look)?;
            engine.verify().map_err(failure)?;
            summarise(&engine, &common, "The memory is sound")
        }
    }
}

fn summarise(engine: &Engine, common: &Common, lead: &str) -> Result<(), Failure> {
    let pairs = pairs(engine, None, None)?;
    let turns: usize = pairs.iter().map(|pair| pair.turns).sum();
    common.print(json!({ "pairs": pairs.len(), "turns": turns }), |report| {
        report.line(format!("{lead}: {} of {}.", count(turns, "turn"), count(pairs.len(), "pair")));
    })
}

fn list(whom: &Whom) -> Result<(), Failure> {
    let (_, pairs) = whom.open(Access::Look)?;
    whom.common.print(json!({ "pairs": pairs }), |report| {
        report.line(if pairs.is_empty() { "Nothing is remembered yet.".into() } else { count(pairs.len(), "pair") });
        let row = |pair: &Acquaintance| {
            let last = pair.time.clone().unwrap_or_default();
            [pair.npc.clone(), pair.player.clone(), pair.conversations.to_string(), pair.turns.to_string(), last]
        };
        report.table(["character", "player", "conversations", "turns", "last"], pairs.iter().map(row));
    })
}

fn show(whom: &Whom) -> Result<(), Failure> {
    let (engine, pairs) = whom.open(Access::Look)?;
    let histories = pairs.iter().map(|pair| Ok((pair, engine.history(&pair.npc, &pair.player).map_err(failure)?)));
    let histories: Vec<(&Acquaintance, Vec<Remembered>)> = histories.collect::<Result<_, Failure>>()?;
    let listed =
        histories.iter().map(|(pair, turns)| json!({ "npc": pair.npc, "player": pair.player, "turns": turns }));
    whom.common.print(json!({ "pairs": listed.collect::<Vec<_>>() }), |report| {
        if histories.is_empty() {
            report.line("Nothing is remembered yet.");
        }
        for (pair, turns) in &histories {
            for conversation in turns.chunk_by(|a, b| a.conversation == b.conversation) {
                let time = conversation[0].time.as_ref().map(|time| format!(", {time}")).unwrap_or_default();
                report.line(format!(
                    "{} and {}, conversation {}{time}",
                    pair.npc, pair.player, conversation[0].conversation
                ));
                conversation.iter().for_each(|turn| show_turn(pair, turn, report));
            }
        }
    })
}

fn show_turn(pair: &Acquaintance, turn: &Remembered, report: &mut Report) {
    let speaker = match &turn.provenance {
        Provenance::Told => pair.player.clone(),
        Provenance::Seen => "seen".into(),
        Provenance::Announced => format!("{}, to a crowd", pair.player),
        Provenance::Overheard { speaker } => format!("{speaker}, overheard"),
        Provenance::Passed { hearer } => format!("{}, to {hearer}", pair.player),
    };
    report.line(format!("{:>6}  {speaker}> {}", turn.turn, turn.text));
    turn.restated.iter().for_each(|text| report.line(format!("        restated by a model: {text}")));
    if !turn.reply.is_empty() {
        report.line(format!("        {}> {}", pair.npc, turn.reply));
    }
    for belief in &turn.learned {
        report.line(format!(
            "        {}: {belief}",
            if turn.outdated.contains(belief) { "believed once" } else { "believes" }
        ));
    }
}

fn chats(engine: &Engine) -> Result<Vec<serde_json::Value>, Failure> {
    let mut chats = Vec::new();
    for pair in pairs(engine, None, None)? {
        chats
            .extend(engine.chats(&pair.npc, &pair.player).map_err(failure)?.iter().map(|it| json!({ "messages": it })));
    }
    Ok(chats)
}

fn export(output: Option<PathBuf>, format: Format, common: &Common) -> Result<(), Failure> {
    let (kind, access) = match format {
        Format::Snapshot => (Kind::Snapshot, Access::Look),
        Format::Chat => (Kind::Chats, Access::Interpret),
    };
    let output = output.map(|path| common.output(&path, kind)).transpose()?;
    let engine = common.open(access)?;
    let chats = matches!(format, Format::Chat).then(|| chats(&engine)).transpose()?;
    let snapshot = match &chats {
        Some(chats) => chats.iter().map(|chat| format!("{}\n", escape_controls(&chat.to_string()))).collect(),
        None => engine.save().map_err(failure)?,
    };
    match output {
        Some(output) => output.write(&snapshot).and_then(|()| match chats.map(|chats| chats.len()) {
            Some(chats) => common.print(json!({ "conversations": chats }), |report| {
                report.line(format!("Exported: {}.", count(chats, "conversation")));
            }),
            None => summarise(&engine, common, "Exported"),
        }),
        None if common.json && chats.is_some() => print_json(&json!({ "conversations": chats })),
        None if common.json => print_json(&json!({ "snapshot": snapshot })),
        None => Ok(io::stdout().lock().write_all(snapshot.as_bytes())?),
    }
}

fn import(file: &Path, replace: bool, adopt: bool, common: &Common) -> Result<(), Failure> {
    let source = if file.as_os_str() == "-" {
        let bytes = read_stream(io::stdin()).map_err(|error| format!("cannot read standard input: {error}"))?;
        Source::read("standard input", &bytes)?
    } else {
        Source::read(file.display().to_string(), &read_bytes(file, LARGEST_DATA)?).map_err(failure)?
    };
    // A faulty export must not leave a new, empty file behind.
    Engine::check_snapshot(source.name(), source.text()).map_err(failure)?;
    let engine = common.opening.open_for(Access::Look, false)?;
    if !replace && !engine.acquaintances().map_err(failure)?.is_empty() {
        return Err(failure("the memory is not empty; name a new one with --memory, or add --replace"));
    }
    let engine = if adopt { common.open(Access::Adopt)? } else { engine };
    engine.load(source.text()).map_err(failure)?;
    summarise(&engine, common, "Imported")
}

fn forget(player: &str, npc: Option<String>, turn: Option<u64>, common: &Common) -> Result<(), Failure> {
    let engine = common.open(Access::Interpret)?;
    pairs(&engine, npc.as_deref(), Some(player))?;
    let all = match (npc, turn) {
        (Some(npc), _) => engine.forget(&npc, player, turn),
        (None, Some(turn)) => engine.forget_announcement(player, turn),
        (None, None) => engine.forget_player(player),
    };
    let all = all.map_err(failure)?;
    common.print(json!(all), |report| report.line(describe(&all)))
}

pub(super) fn describe(forgotten: &Forgotten) -> String {
    let what = match forgotten.turns[..] {
        [] => return "There was nothing to forget.".into(),
        [turn] => format!("Turn {turn} is forgotten."),
        _ => format!("{} are forgotten.", count(forgotten.turns.len(), "turn")),
    };
    what + if forgotten.scrubbed { "" } else { " Traces may stay on the disk for a while." }
}
