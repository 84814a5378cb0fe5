//! Turns the facts of one description into a case: expands names and checks each expression.

use rustc_hash::FxHashMap;

use super::{items, keyword, symbol};
use crate::analogy::vocabulary::fold;
use crate::analogy::{Case, Vocabulary};
use crate::logic::{Node, ReadError, Real, Shape, Source, Symbol, Term};

/// Names can nest expressions more deeply than parentheses may, so the reader's limit is applied again.
const MAX_DEPTH: u32 = 256;

/// A few names that each use the last twice describe a fact too long ever to print.
const MAX_ATOMS_THROUGH_NAMES: u64 = 4_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    /// Decimals are 32-bit floats, as SME v4 reads them.
    Lisp,
    /// `(isa x Dog)` is the attribute `(Dog x)`, so that it matches dogs and not every `isa`.
    Cyc,
    Ours,
}

/// A case as written.
pub(super) struct Description<'a> {
    pub name: Option<Symbol>,
    pub facts: Vec<&'a Node>,
}

#[derive(Clone)]
struct Expanded {
    term: Term,
    depth: u32,
    atoms: u64,
}

enum Named<'a> {
    Waiting(&'a Node),
    /// Given to different expressions on these lines, which is harmless until it is used.
    Ambiguous(u32, u32),
    Expanding,
    Done(Expanded),
}

struct Reader<'a> {
    source: &'a Source,
    dialect: Dialect,
    vocabulary: &'a Vocabulary,
    /// Whether every predicate must be declared.
    strict: bool,
    /// The first spelling of each symbol, by its folded form.
    spellings: FxHashMap<Symbol, Symbol>,
    names: FxHashMap<Term, Named<'a>>,
    atoms_through_names: u64,
    /// The line of the fact being read.
    line: u32,
}

pub(super) fn read(
    source: &Source,
    description: &Description,
    dialect: Dialect,
    vocabulary: &Vocabulary,
    strict: bool,
) -> Result<Case, ReadError> {
    let (spellings, names) = Default::default();
    let mut reader = Reader { source, dialect, vocabulary, strict, spellings, names, atoms_through_names: 0, line: 1 };
    let written: Vec<_> = description.facts.iter().map(|fact| reader.enrol(fact)).collect::<Result<_, _>>()?;
    let facts = written.into_iter().map(|fact| {
        reader.line = fact.line;
        Ok(reader.expression(fact, 0)?.term)
    });
    let case = Case::new(&facts.collect::<Result<Vec<Term>, ReadError>>()?, vocabulary);
    Ok(match &description.name {
        Some(name) => case.named(name.clone()),
        None => case,
    })
}

impl<'a> Reader<'a> {
    /// Notes the name of a fact, if it has one, and returns its expression.
    fn enrol(&mut self, fact: &'a Node) -> Result<&'a Node, ReadError> {
        let is_name_key = |node| symbol(node).is_some_and(|key| key.eq_ignore_ascii_case(":name"));
        let has_name_key = |node| items(node).is_some_and(|parts| parts.iter().any(is_name_key));
        match items(fact) {
            Some([expression, key, Node { shape: Shape::Atom(atom), .. }])
                if is_name_key(key) && !has_name_key(expression) =>
            {
                self.require_list(expression)?;
                let atom = self.atom(atom);
                let named = self.names.entry(atom).or_insert(Named::Waiting(expression));
                if let Named::Waiting(earlier) = *named
                    && !std::ptr::eq(earlier, expression)
                    && earlier.to_term() != expression.to_term()
                {
                    *named = Named::Ambiguous(earlier.line, expression.line);
                }
                Ok(expression)
            }
            _ if has_name_key(fact) => {
                Err(self.source.error(fact.line, "expected `((PREDICATE ARGUMENT ...) :name NAME)`"))
            }
            _ => self.require_list(fact).map(|()| fact),
        }
    }

    fn require_list(&self, fact: &Node) -> Result<(), ReadError> {
        if items(fact).is_some_and(|items| !items.is_empty()) {
            return Ok(());
        }
        let message = format!("expected a fact such as `(likes Ann tea)`, found `{}`", fact.to_term());
        Err(self.source.error(fact.line, message))
    }

    fn spelling(&mut self, name: &Symbol) -> Symbol {
        let folded = fold(name);
        if let Some(known) = self.spellings.get(folded.as_ref()) {
            return known.clone();
        }
        self.spellings.insert(folded.as_ref().into(), name.clone());
        name.clone()
    }

    fn atom(&mut self, atom: &Term) -> Term {
        match *atom {
            Term::Symbol(ref name) => Term::Symbol(self.spelling(name)),
            Term::Real(Real(value)) if self.dialect == Dialect::Lisp && (value as f32).is_finite() => {
                // Going through the shortest digits keeps 0.1 from printing as 0.10000000149.
                Term::Real(Real((value as f32).to_string().parse().unwrap_or(value)))
            }
            _ => atom.clone(),
        }
    }

    /// Expands a node that has `above` expressions around it.
    fn argument(&mut self, node: &'a Node, above: u32) -> Result<Expanded, ReadError> {
        let atom = match &node.shape {
            Shape::List(_) => return self.expression(node, above),
            Shape::Atom(atom) => self.atom(atom),
        };
        let expanded = match self.names.get_mut(&atom).map(|named| std::mem::replace(named, Named::Expanding)) {
            None => return Ok(Expanded { term: atom, depth: 0, atoms: 1 }),
            Some(Named::Expanding) => {
                return Err(self
                    .source
                    .error(node.line, format!("named expressions form a cycle: `{atom}` contains itself")));
            }
            Some(Named::Ambiguous(first, second)) => {
                let message = format!("`{atom}` names different expressions, on lines {first} and {second}");
                return Err(self.source.error(node.line, message));
            }
            Some(Named::Waiting(expression)) => self.expression(expression, above)?,
            Some(Named::Done(expanded)) => expanded,
        };
        self.check_depth(above + expanded.depth)?;
        self.atoms_through_names += expanded.atoms;
        if self.atoms_through_names > MAX_ATOMS_THROUGH_NAMES {
            let message = format!("named expressions expand to more than {MAX_ATOMS_THROUGH_NAMES} symbols");
            return Err(self.source.error(node.line, message));
        }
        self.names.insert(atom, Named::Done(expanded.clone()));
        Ok(expanded)
    }

    fn expression(&mut self, node: &'a Node, above: u32) -> Result<Expanded, ReadError> {
        self.check_depth(above + 1)?;
        let (predicate, arguments) = match items(node).unwrap_or_default() {
            [isa, instance, kind] if self.dialect == Dialect::Cyc && keyword(isa).as_deref() == Some("isa") => {
                (self.predicate(kind), std::slice::from_ref(instance))
            }
            [head, arguments @ ..] => {
                let predicate = self.predicate(head);
                self.check_declared(node, &predicate, arguments.len())?;
                (predicate, arguments)
            }
            [] => return Ok(Expanded { term: node.to_term(), depth: 0, atoms: 1 }),
        };
        let (mut parts, mut depth, mut atoms) = (vec![Term::Symbol(predicate)], 1, 1);
        for argument in arguments {
            let argument = self.argument(argument, above + 1)?;
            (depth, atoms) = (depth.max(argument.depth + 1), atoms + argument.atoms);
            parts.push(argument.term);
        }
        Ok(Expanded { term: Term::List(parts.into()), depth, atoms })
    }

    /// A compound predicate becomes a name that spells it out.
    fn predicate(&mut self, head: &Node) -> Symbol {
        let name = symbol(head).cloned().unwrap_or_else(|| head.to_term().to_string().into());
        self.spelling(&name)
    }

    fn check_depth(&self, depth: u32) -> Result<(), ReadError> {
        if depth <= MAX_DEPTH {
            return Ok(());
        }
        Err(self.source.error(self.line, format!("named expressions are nested more than {MAX_DEPTH} deep")))
    }

    fn check_declared(&self, node: &Node, name: &Symbol, given: usize) -> Result<(), ReadError> {
        let message = match self.vocabulary.get(name).map(|predicate| predicate.arity) {
            None if self.strict => format!("the vocabulary does not declare `{name}`"),
            Some(Some(arity)) if given > usize::from(arity) => {
                format!("`{name}` has {given} arguments, but is declared with {arity}")
            }
            _ => return Ok(()),
        };
        Err(self.source.error(node.line, message))
    }
}
