// Drawing a mapping: two columns, a line across for each correspondence, and an arrow for each inference.

/** @import { Mapping } from "../protocol.js" */
/** @import { Piece, Row } from "./correspondences.js" */
import { rowsOf } from "./correspondences.js";
import { svg } from "./dom.js";

/** In pixels. The labels are monospaced, so their width is counted and not measured. */
const GLYPH = 7.6;
const LINE = 16;
const PADDING = 7;
const SPACING = 6;
/** The room outside each column for the arcs from a statement to its parts. */
const MARGIN = 16;

const HEADINGS = { entity: "things", statement: "statements", inference: "inferred" };

/** @typedef {{ x: number, y: number, width: number, height: number, lines: Piece[][] }} Box `y` is its middle. */

/** @param {Piece[]} pieces */
const textOf = (pieces) => pieces.map(({ text }) => text).join("");

/**
 * Breaks a label into lines of about so many characters. Punctuation stays with the word before it.
 * @param {Piece[]} pieces
 * @param {number} columns
 */
function wrap(pieces, columns) {
  /** @type {Piece[][]} */
  const lines = [[]];
  const chunk = new RegExp(`.{1,${columns - 1}}(?:\\s|$)|.{1,${columns - 1}}`, "gsu");
  for (const { text: whole, kind } of pieces) {
    for (const text of whole.match(chunk) ?? []) {
      const used = textOf(lines[lines.length - 1]).length;
      if (kind !== "mark" && used > 0 && used + text.length >= columns) lines.push([]);
      lines[lines.length - 1].push({ text, kind });
    }
  }
  return lines;
}

/**
 * @param {Row} row
 * @param {Box} box
 * @param {number} side
 */
function node({ kind, labels }, { x, y, width, height, lines }, side) {
  const hue = kind === "entity" ? labels[side][0].kind : "";
  const rx = kind === "entity" ? LINE / 2 + PADDING : 7;
  return svg(
    "g",
    { class: `node ${kind} ${side === 0 ? "then" : "now"} ${hue}` },
    svg("rect", { x, y: y - height / 2, width, height, rx }),
    lines.map((line, index) =>
      svg(
        "text",
        { x: x + width / 2, y: y + (index - (lines.length - 1) / 2) * LINE + 4 },
        line.map((piece) => svg("tspan", { class: piece.kind }, piece.text)),
      ),
    ),
  );
}

/**
 * @param {Row} row
 * @param {Box[]} boxes
 */
function link({ kind, labels }, [left, right]) {
  const [from, to, y] = [left.x + left.width, right.x, left.y];
  const ends =
    kind === "inference"
      ? [svg("path", { d: `M${to} ${y}l-9 -5v10z` })]
      : [from, to].map((cx) => svg("circle", { cx, cy: y, r: 2.5 }));
  const hue = kind === "entity" ? labels[0][0].kind : "";
  return svg("g", { class: `link ${kind} ${hue}` }, svg("line", { x1: from, x2: to, y1: y, y2: y }), ends);
}

/**
 * @param {Box} whole
 * @param {Box} part
 * @param {number} side
 */
function arc(whole, part, side) {
  const x = whole.x + side * whole.width;
  const reach = x + (side === 0 ? -1 : 1) * Math.min(MARGIN * 1.25, 5 + (whole.y - part.y) / 5);
  return svg("path", { class: "arc", d: `M${x} ${whole.y}C${reach} ${whole.y} ${reach} ${part.y} ${x} ${part.y}` });
}

/** @param {Row} row */
function described({ kind, labels }) {
  const [then, now] = labels.map(textOf);
  return `${then} ${kind === "inference" ? "suggests" : "matches"} ${now}.`;
}

/**
 * @param {Mapping} mapping
 * @param {number} width
 */
export function drawMapping(mapping, width) {
  const rows = rowsOf(mapping);
  const gap = Math.max(22, (width - 330) * 0.3);
  const column = (width - gap) / 2 - MARGIN;
  const columns = Math.max(6, Math.floor((column - 8) / GLYPH));
  /** @type {Element[]} */
  const headings = [];
  let bottom = 0;
  const boxes = rows.map(({ kind, labels }, index) => {
    if (kind !== rows[index - 1]?.kind) {
      headings.push(svg("text", { class: `heading ${kind}`, x: width / 2, y: bottom + 12 }, HEADINGS[kind]));
      bottom += 18;
    }
    const wrapped = labels.map((label) => wrap(label, columns));
    const height = Math.max(...wrapped.map((lines) => lines.length)) * LINE + 2 * PADDING - 2;
    const y = bottom + height / 2;
    bottom += height + SPACING;
    return wrapped.map((lines, side) => {
      const longest = Math.max(...lines.map((line) => textOf(line).length));
      const own = kind === "entity" ? Math.min(column, Math.max(84, longest * GLYPH + 28)) : column;
      return { x: MARGIN + side * (column + gap) + (column - own) / 2, y, width: own, height, lines };
    });
  });
  const label = `The mapping. ${rows.map(described).join(" ")}`;
  return svg(
    "svg",
    { class: "mapping", viewBox: `0 0 ${width} ${bottom}`, role: "img", "aria-label": label },
    headings,
    rows.flatMap((row, index) => [
      ...row.parts.flatMap((part) => boxes[index].map((box, side) => arc(box, boxes[part][side], side))),
      ...boxes[index].map((box, side) => node(row, box, side)),
      link(row, boxes[index]),
    ]),
  );
}
