// A mapping as rows to draw: what stood in the old episode, beside what stands for it in the new one.

/** @import { Mapping } from "../protocol.js" */
/** @import { Term } from "./terms.js" */
import { readTerm, unquoted, writeTerm } from "./terms.js";

/** @typedef {{ text: string, kind: string }} Piece A run of a label, with the CSS class that colours it. */

/**
 * @typedef {object} Row
 * @property {"entity" | "statement" | "inference"} kind
 * @property {Piece[][]} labels The old episode's, then the new one's.
 * @property {number[]} parts The rows of the statements that this one is about.
 */

const HUES = 5;
/** Wraps a thing of the old episode that has no counterpart. */
const SKOLEM = "AnalogySkolemFn";

/** @param {string} atom */
const predicateName = (atom) =>
  unquoted(atom)
    .replace(/\.[a-z]$/, "")
    .replaceAll("~", " ");

/** @param {string} atom */
const bareName = (atom) =>
  unquoted(atom)
    .replace(/^:/, "")
    .replace(/-(\d+|kind|some)$/, "");

/**
 * @param {Term} term
 * @returns {number}
 */
const depth = (term) => (typeof term === "string" ? 0 : 1 + Math.max(0, ...term.map(depth)));

/**
 * Whether a statement says only what its subject's label does, as `(wolf.n wolf-1)`.
 * @param {Term} term
 */
function isLabel(term) {
  const [head, subject] = term;
  if (typeof term === "string" || typeof head !== "string" || typeof subject !== "string") return false;
  return term.length === 2 && head.endsWith(".n") && predicateName(head) === bareName(subject);
}

/**
 * @param {Mapping} mapping
 * @returns {Row[]} Entities, then statements with parts before wholes, then inferences.
 */
export function rowsOf({ entities, expressions, inferences }) {
  const origins = new Map([...entities, ...expressions].map(([base, target]) => [target, base]));
  /** @type {(term: Term) => Term} The statement of the old episode that an inference was carried over from. */
  const origin = (term) => {
    const known = origins.get(writeTerm(term));
    if (known !== undefined) return readTerm(known);
    if (typeof term === "string") return term;
    return term[0] === SKOLEM ? term[1] : [term[0], ...term.slice(1).map(origin)];
  };
  const statements = expressions.map((pair) => pair.map(readTerm)).filter((pair) => !pair.every(isLabel));
  statements.sort(([one], [other]) => depth(one) - depth(other));
  const guesses = inferences
    .map(readTerm)
    .map((term) => [origin(term), term])
    .filter(([base]) => !isLabel(base));

  /** @type {(term: Term, side: number) => number} */
  const rowOf = (term, side) => statements.findIndex((pair) => writeTerm(pair[side]) === writeTerm(term));
  /** @type {(term: Term, side: number, isWhole: boolean) => Piece[]} */
  const label = (term, side, isWhole) => {
    if (typeof term === "string") {
      const index = entities.findIndex((pair) => pair[side] === term);
      const hasNamesake = entities.some((pair) => pair[side] !== term && bareName(pair[side]) === bareName(term));
      return [{ text: hasNamesake ? unquoted(term) : bareName(term), kind: index < 0 ? "" : `hue-${index % HUES}` }];
    }
    const [head = "", ...rest] = term;
    if (head === SKOLEM) return [{ text: `${bareName(writeTerm(rest[0]))}?`, kind: "skolem" }];
    const predicate = { text: predicateName(writeTerm(head)), kind: "predicate" };
    if (!isWhole && rowOf(term, side) >= 0) return [predicate];
    /** @param {string} text */
    const mark = (text) => ({ text, kind: "mark" });
    const within = rest.flatMap((it, index) => [...(index > 0 ? [mark(", ")] : []), ...label(it, side, false)]);
    return [predicate, mark("("), ...within, mark(")")];
  };
  /** @type {(term: Term) => number[]} */
  const partsOf = (term) =>
    typeof term === "string"
      ? []
      : term.flatMap((it) => (rowOf(it, 0) < 0 ? partsOf(it) : [entities.length + rowOf(it, 0)]));
  /** @type {(kind: Row["kind"]) => (pair: Term[]) => Row} */
  const row = (kind) => (pair) => ({
    kind,
    labels: pair.map((term, side) => label(term, side, true)),
    parts: partsOf(pair[0]),
  });
  return [...entities.map(row("entity")), ...statements.map(row("statement")), ...guesses.map(row("inference"))];
}
