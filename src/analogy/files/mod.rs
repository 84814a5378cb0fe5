//! Cases and vocabularies as text: SME v4's `.dgr` and `.vcb`, Cyc-style `.meld` and `.krf`, and our own `.case`.
//!
//! The forms in a file say which it is, so a file reads the same under any name.

mod declarations;
mod facts;
mod writer;

use std::borrow::Cow;

pub use writer::write_cases;

use self::facts::{Description, Dialect};
use super::vocabulary::fold;
use super::{Case, Vocabulary};
use crate::logic::{Assertion, Node, ReadError, Shape, Source, Symbol, Term};

/// The head of the form that starts a file in our own format, and the version that follows it.
const HEADER: &str = "listener-cases";
const VERSION: i64 = 1;

/// Forms that tell a Lisp or a knowledge base how to load a file, and state nothing.
const DIRECTIVES: [&str; 4] = ["in-package", "defentity", "defpredicate", "defubiquitous-predicate"];

/// Reads every case in a file. Names ignore letter case, and keep their first spelling.
///
/// With a `vocabulary`, every predicate must be declared there or in the file. A case that the
/// file does not name has an empty name.
///
/// ```
/// use listener::analogy::read_cases;
/// use listener::logic::Source;
///
/// let text = "(sme:defdescription rain expressions (((falls rain) :name fall) (cause fall (wet street))))";
/// let cases = read_cases(&Source::new("rain.dgr", text), None)?;
/// assert_eq!(cases[0].roots().next().unwrap().to_string(), "(cause (falls rain) (wet street))");
/// # Ok::<(), listener::logic::ReadError>(())
/// ```
///
/// # Errors
/// Malformed text, an undeclared predicate, surplus arguments, a cycle among named expressions,
/// nesting past 256, or a version of our format that this release does not know.
pub fn read_cases(source: &Source, vocabulary: Option<&Vocabulary>) -> Result<Vec<Case>, ReadError> {
    let forms = source.nodes()?;
    let mut declared = vocabulary.map_or_else(Cow::default, Cow::Borrowed);
    if declarations::are_among(&forms) {
        declarations::read(source, &forms, declared.to_mut())?;
    }
    let (dialect, descriptions) = if is_ours(source, &forms)? {
        (Dialect::Ours, our_descriptions(source, &forms[1..])?)
    } else if forms
        .iter()
        .any(|form| matches!(head(form).as_deref(), Some("defdescription" | "defentity" | "defpredicate")))
    {
        let descriptions = forms.iter().filter(|form| head(form).as_deref() == Some("defdescription"));
        (Dialect::Lisp, descriptions.map(|form| lisp_description(source, form)).collect::<Result<_, _>>()?)
    } else {
        (Dialect::Cyc, microtheories(source, &forms)?)
    };
    let strict = vocabulary.is_some();
    descriptions.iter().map(|description| facts::read(source, description, dialect, &declared, strict)).collect()
}

/// Adds the declarations in a `.vcb` file, or in a file of our own format, to `vocabulary`.
///
/// # Errors
/// Malformed text, a predicate that is declared twice, or a file that declares nothing.
pub fn read_vocabulary(source: &Source, vocabulary: &mut Vocabulary) -> Result<(), ReadError> {
    let forms = source.nodes()?;
    if !declarations::are_among(&forms) {
        return Err(source.error(1, "this is not a vocabulary: it has no `defpredicate`"));
    }
    declarations::read(source, &forms, vocabulary)
}

/// Whether a file has SME v4's descriptions, which mean little without the declarations of their predicates.
#[cfg(feature = "cli")]
pub(crate) fn needs_vocabulary(source: &Source) -> bool {
    let is_description = |form: &Node| head(form).as_deref() == Some("defdescription");
    source.text().to_ascii_lowercase().contains("defdescription")
        && source.nodes().is_ok_and(|forms| forms.iter().any(is_description))
}

fn items(node: &Node) -> Option<&[Node]> {
    match &node.shape {
        Shape::List(items) => Some(items),
        Shape::Atom(_) => None,
    }
}

fn symbol(node: &Node) -> Option<&Symbol> {
    match &node.shape {
        Shape::Atom(Term::Symbol(name)) => Some(name),
        _ => None,
    }
}

/// A symbol as a keyword: folded, and without its colon or Lisp package.
fn keyword(node: &Node) -> Option<String> {
    Some(fold(symbol(node)?.rsplit(':').next()?).into_owned())
}

fn head(form: &Node) -> Option<String> {
    keyword(items(form)?.first()?)
}

/// The items of a form after its head.
fn tail(form: &Node) -> &[Node] {
    items(form).and_then(|items| items.get(1..)).unwrap_or_default()
}

fn is_text(node: &Node) -> bool {
    matches!(node.shape, Shape::Atom(Term::Text(_)))
}

fn is_ours(source: &Source, forms: &[Node]) -> Result<bool, ReadError> {
    let Some(at) = forms.iter().position(|form| head(form).as_deref() == Some(HEADER)) else {
        let looks_ours = |form: &&Node| head(form).as_deref() == Some("defcase");
        return forms.iter().find(looks_ours).map_or(Ok(false), |form| {
            Err(source.error(form.line, format!("a file with `defcase` must start with `({HEADER} {VERSION})`")))
        });
    };
    match tail(&forms[at]) {
        [Node { shape: Shape::Atom(Term::Integer(VERSION)), .. }] if at == 0 => Ok(true),
        _ if at > 0 => Err(source.error(forms[at].line, format!("`({HEADER} {VERSION})` must be the first form"))),
        _ => Err(source.error(forms[at].line, format!("this release reads only `({HEADER} {VERSION})`"))),
    }
}

/// The name of a form such as `(defcase NAME "documentation" ...)`, and what follows those.
fn name_and_body<'a>(source: &Source, form: &'a Node) -> Result<(Symbol, &'a [Node]), ReadError> {
    let (name, body) = match tail(form) {
        [Node { shape: Shape::Atom(Term::Symbol(name)), .. }, body @ ..] => (name.clone(), body),
        [Node { shape: Shape::Atom(atom), .. }, body @ ..] => (atom.to_string().into(), body),
        _ => return Err(source.error(form.line, "this case has no name")),
    };
    Ok((name, if body.first().is_some_and(is_text) { &body[1..] } else { body }))
}

fn our_descriptions<'a>(source: &Source, forms: &'a [Node]) -> Result<Vec<Description<'a>>, ReadError> {
    let mut descriptions = Vec::new();
    for form in forms.iter().filter(|form| !declarations::is_ours(form)) {
        if head(form).as_deref() != Some("defcase") {
            return Err(source.error(form.line, "expected `(defcase NAME FACT ...)` or a declaration"));
        }
        let (name, body) = name_and_body(source, form)?;
        descriptions.push(Description { name: Some(name), facts: body.iter().collect() });
    }
    Ok(descriptions)
}

fn lisp_description<'a>(source: &Source, form: &'a Node) -> Result<Description<'a>, ReadError> {
    let (name, mut body) = name_and_body(source, form)?;
    let mut facts = Vec::new();
    while let [first, rest @ ..] = body {
        body = match (keyword(first).as_deref(), rest) {
            (Some("expressions"), [list, rest @ ..]) if keyword(list).as_deref() == Some("nil") => rest,
            (Some("expressions"), [list, rest @ ..]) if items(list).is_some() => {
                facts.extend(items(list).unwrap_or_default());
                rest
            }
            (Some("entities" | "documentation" | "notes"), [_, rest @ ..]) => rest,
            _ => {
                facts.push(first);
                rest
            }
        };
    }
    Ok(Description { name: Some(name), facts })
}

/// Each microtheory is a case, however many times the file returns to it.
fn microtheories<'a>(source: &Source, forms: &'a [Node]) -> Result<Vec<Description<'a>>, ReadError> {
    let mut descriptions = vec![Description { name: None, facts: Vec::new() }];
    let mut current = 0;
    for form in forms {
        let assertion = items(form).and_then(|items| Assertion::of(items, |item| Some(symbol(item)?.as_str())));
        match (assertion, head(form).as_deref()) {
            (Some(Assertion { is_denied: true, .. }), _) => {
                return Err(source.error(form.line, "a case cannot hold `:TRUTH :FALSE`; write `(not FACT)`"));
            }
            (Some(Assertion { formula, microtheory, .. }), _) => {
                let at = microtheory.map_or(current, |name| place_of(name, &mut descriptions));
                descriptions[at].facts.push(formula);
            }
            (_, Some("in-microtheory")) => {
                let Some(name) = tail(form).first() else {
                    return Err(source.error(form.line, "`in-microtheory` needs a name"));
                };
                current = place_of(name, &mut descriptions);
            }
            (_, Some(directive)) if DIRECTIVES.contains(&directive) => {}
            _ => descriptions[current].facts.push(form),
        }
    }
    descriptions.retain(|description| !description.facts.is_empty());
    Ok(descriptions)
}

/// The place of a microtheory's description, which is added if there is none.
fn place_of(name: &Node, descriptions: &mut Vec<Description>) -> usize {
    let name = symbol(name).cloned().unwrap_or_else(|| name.to_term().to_string().into());
    let is_it = |known: &Description| known.name.as_ref().is_some_and(|known| fold(known) == fold(&name));
    descriptions.iter().position(is_it).unwrap_or_else(|| {
        descriptions.push(Description { name: Some(name), facts: Vec::new() });
        descriptions.len() - 1
    })
}
