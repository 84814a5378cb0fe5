//! Reads other people's knowledge into a [`Pack`].
//!
//! Each format has a reader, which hands facts to [`Reader::fact`]. That stores them as written and, by way of
//! `kb/imports.krf`, in our vocabulary too. Nothing is dropped: a form that inference cannot use is kept as text.

mod conceptnet;
mod cycles;
mod format;
mod horn;
mod names;
#[cfg(feature = "rdf")]
mod rdf;
mod sexpr;
mod translations;

use std::borrow::Cow;

pub use format::Format;
use smallvec::SmallVec;
use translations::Translations;

use super::Pack;
use super::pack::{Builder, Origin};
use super::vocabulary::{GENL_MT, GENLS, KEPT_FORM, RULE, name_position, text_of};
use crate::logic::{NOT_TEXT, ReadError, Source, Term};

/// A file with this many errors is probably in some other format, and the rest of it is not read.
const MAX_ERRORS: usize = 100;
/// How many cycles are reported one by one, and how many kinds of each are named.
const MAX_LISTED: usize = 10;
/// How many forms are read between calls that report progress.
const PROGRESS_STEP: usize = 4096;

/// What an import found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// Top-level forms, triples or rows.
    pub forms: usize,
    /// Distinct facts, as they were written.
    pub facts: usize,
    /// Horn rules. One implication may give several.
    pub rules: usize,
    /// Forms that are stored but not reasoned with.
    pub kept: usize,
    /// Faults. If there is one, there is no pack.
    pub errors: Vec<ReadError>,
    /// What was kept or changed, and cycles of kinds.
    pub warnings: Vec<ReadError>,
}

/// Compiles any number of sources into one pack.
#[derive(Default)]
pub struct Import {
    builder: Builder,
    report: Report,
    files: Vec<String>,
    links: cycles::Links,
    #[cfg(feature = "rdf")]
    short_names: rdf::ShortNames,
}

impl Import {
    /// An import that has read nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads a source. Facts that name no microtheory go into one called after the file: `OldRoadsMt` for
    /// `maps/old-roads.krf`.
    pub fn read(&mut self, source: &Source, format: Format) {
        self.read_with_progress(source, format, &mut |_| {});
    }

    /// Now and then it calls `progress` with how many bytes of the text are done.
    pub(crate) fn read_with_progress(&mut self, source: &Source, format: Format, progress: &mut dyn FnMut(usize)) {
        self.files.push(source.name().into());
        let (first_error, first_form) = (self.report.errors.len(), self.report.forms);
        let mut reader = Reader {
            import: self,
            source,
            progress,
            first_error,
            line: 1,
            microtheory: None,
            file_microtheory: None,
            notes: Vec::new(),
            #[cfg(feature = "rdf")]
            checksum: None,
        };
        match format {
            Format::Krf => reader.read_forms(),
            Format::ConceptNet => reader.read_assertions(),
            #[cfg(feature = "rdf")]
            Format::NQuads | Format::Turtle => reader.read_rdf(format),
            #[cfg(not(feature = "rdf"))]
            Format::NQuads | Format::Turtle => reader.error(1, "reading RDF needs the `rdf` feature"),
        }
        let notes = reader.notes;
        // A string may hold NUL, so only one in a line that cannot be read shows that the file is not text.
        let has_nul = |error: &ReadError| {
            source.text().lines().nth(error.line.saturating_sub(1) as usize).is_some_and(|line| line.contains('\0'))
        };
        if self.report.errors[first_error..].iter().take(3).any(has_nul) {
            self.report.errors.truncate(first_error);
            return self.report.errors.push(source.error(1, NOT_TEXT));
        }
        for Note { message, line, count } in notes {
            let more = if count > 1 { format!(" (and {} more like it)", count - 1) } else { String::new() };
            self.report.warnings.push(source.error(line, format!("{message}{more}")));
        }
        if (self.report.errors.len(), self.report.forms) == (first_error, first_form) {
            self.report.warnings.push(source.error(1, "this file holds no forms"));
        }
    }

    /// The pack, unless any source had an error, and the report. `name` is what statistics call the pack.
    pub fn finish(self, name: &str) -> (Option<Pack>, Report) {
        let Self { mut builder, mut report, files, links, .. } = self;
        let cycles = links.cycles();
        for (number, ((file, line), kinds)) in cycles.iter().enumerate().take(MAX_LISTED + 1) {
            let message = if number < MAX_LISTED {
                let listed: Vec<_> =
                    kinds.iter().take(MAX_LISTED).map(|&kind| abbreviated(builder.term(kind))).collect();
                let more = if kinds.len() > MAX_LISTED { " and more" } else { "" };
                format!("a cycle in `genls` makes these kinds the same: {}{more}", listed.join(", "))
            } else {
                format!("another cycle in `genls` (and {} more like it)", cycles.len() - MAX_LISTED - 1)
            };
            report.warnings.push(ReadError { file: files[*file as usize].clone(), line: *line, message });
        }
        names::derive(&mut builder);
        let Some(pack) = builder.finish(name) else {
            let message = "this is too much for one pack, which holds 4 GB of text; import it in parts".into();
            report.errors.push(ReadError { file: name.into(), line: 1, message });
            return (None, report);
        };
        report.facts = pack.counts().map(|count| count.facts).sum();
        (report.rules, report.kept) = (pack.rows_of(RULE), pack.rows_of(KEPT_FORM));
        (report.errors.is_empty().then_some(pack), report)
    }
}

impl Pack {
    /// Compiles one source, in the [`Format`] that it appears to have. [`Import`] reports more.
    ///
    /// # Errors
    /// The first fault in it.
    pub fn compile(source: &Source) -> Result<Self, ReadError> {
        let mut import = Import::new();
        import.read(source, Format::of(source));
        let (pack, mut report) = import.finish(source.name());
        pack.ok_or_else(|| report.errors.swap_remove(0))
    }
}

/// A warning that is given once for a file, at the first line that calls for it.
struct Note {
    message: Cow<'static, str>,
    line: u32,
    count: usize,
}

/// An import's place in one source.
struct Reader<'a> {
    import: &'a mut Import,
    source: &'a Source,
    progress: &'a mut dyn FnMut(usize),
    /// How many errors earlier sources had.
    first_error: usize,
    line: u32,
    /// Where facts go, if the source has said.
    microtheory: Option<u32>,
    /// Where they go otherwise, once any has.
    file_microtheory: Option<u32>,
    notes: Vec<Note>,
    #[cfg(feature = "rdf")]
    checksum: Option<u32>,
}

impl Reader<'_> {
    fn begin_form(&mut self, line: u32, offset: usize) {
        self.line = line;
        self.import.report.forms += 1;
        if self.import.report.forms.is_multiple_of(PROGRESS_STEP) {
            (self.progress)(offset);
        }
    }

    /// One error to a line is enough, since the rest usually follow from it.
    fn error(&mut self, line: u32, message: impl Into<String>) {
        let errors = &mut self.import.report.errors;
        if errors[self.first_error..].last().is_none_or(|last| last.line != line) {
            errors.push(self.source.error(line, message));
        }
        if errors.len() - self.first_error == MAX_ERRORS {
            errors.push(self.source.error(line, format!("giving up on this file after {MAX_ERRORS} errors")));
        }
    }

    fn has_given_up(&self) -> bool {
        self.import.report.errors.len() - self.first_error > MAX_ERRORS
    }

    fn note(&mut self, message: impl Into<Cow<'static, str>>) {
        let message = message.into();
        match self.notes.iter_mut().find(|note| note.message == message) {
            Some(note) => note.count += 1,
            None => self.notes.push(Note { message, line: self.line, count: 1 }),
        }
    }

    fn enter(&mut self, microtheory: &Term) {
        self.microtheory = Some(self.import.builder.microtheory(&microtheory_name(microtheory)));
    }

    fn home(&mut self) -> u32 {
        self.microtheory.or(self.file_microtheory).unwrap_or_else(|| {
            let file = self.source.name().rsplit(['/', '\\']).next().unwrap_or_default();
            let words = file.split('.').next().and_then(names::spell_out).unwrap_or_else(|| "Imported".into());
            let name = format!("{}Mt", words.replace(' ', "").trim_end_matches("Mt"));
            *self.file_microtheory.insert(self.import.builder.microtheory(&name))
        })
    }

    /// Stores a ground fact as it was written, and again in our vocabulary.
    fn fact(&mut self, predicate: &str, arguments: &[Term]) -> Result<(), String> {
        let entry = Translations::builtin().get(predicate);
        let core = entry.and_then(|entry| entry.core.as_deref());
        if let Some(core) = core {
            check_core(core, arguments)?;
        }
        self.store(core.unwrap_or(predicate), arguments, Origin::Written);
        for ours in entry.into_iter().flat_map(|entry| entry.matching(arguments)) {
            let arguments = ours.order.map(|at| arguments[at].clone());
            if check_core(&ours.predicate, &arguments).is_ok() {
                self.store(&ours.predicate, &arguments, Origin::Derived);
            }
        }
        Ok(())
    }

    fn store(&mut self, predicate: &str, arguments: &[Term], origin: Origin) {
        let home = self.home();
        let Import { builder, links, files, .. } = self.import;
        let numbers: SmallVec<[u32; 4]> = arguments.iter().map(|argument| builder.number(argument)).collect();
        builder.add(predicate, &numbers, home, origin);
        match (predicate, arguments) {
            (GENLS, [_, _]) => links.add([numbers[0], numbers[1]], (files.len() as u32 - 1, self.line)),
            (GENL_MT, [heir, parent]) => builder.inherit(&microtheory_name(heir), &microtheory_name(parent)),
            _ => {}
        }
    }
}

fn check_core(predicate: &str, arguments: &[Term]) -> Result<(), String> {
    if arguments.len() != 2 {
        return Err(format!("`{predicate}` takes 2 arguments, not {}", arguments.len()));
    }
    match name_position(predicate, 2).filter(|&at| text_of(&arguments[at]).is_none()) {
        Some(at) => {
            Err(format!("argument {} of `{predicate}` must be a string, not `{}`", at + 1, abbreviated(&arguments[at])))
        }
        None => Ok(()),
    }
}

fn microtheory_name(term: &Term) -> Cow<'_, str> {
    term.as_symbol().or(text_of(term)).map_or_else(|| term.to_string().into(), Cow::from)
}

/// As much of something as belongs in a message.
fn abbreviated(shown: impl ToString) -> String {
    const LONGEST: usize = 60;
    let text = shown.to_string();
    text.char_indices().nth(LONGEST).map_or_else(|| text.clone(), |(cut, _)| format!("{}...", &text[..cut]))
}
