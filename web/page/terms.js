// Reading the engine's s-expressions.

/** @typedef {string | Term[]} Term An atom keeps its quotes, so that no name can be mistaken for a bracket. */

const TOKEN = /[()]|\|(?:\\[^]|[^|\\])*\||"(?:\\[^]|[^"\\])*"|[^\s()]+/g;

/**
 * @param {string} text
 * @returns {Term}
 */
export function readTerm(text) {
  /** @type {Term[][]} */
  const open = [[]];
  for (const token of text.match(TOKEN) ?? []) {
    if (token === "(") open.push([]);
    else if (token !== ")") open[open.length - 1].push(token);
    else if (open.length > 1) open[open.length - 2].push(open.pop() ?? []);
  }
  return open[0][0] ?? "";
}

/**
 * @param {Term} term
 * @returns {string}
 */
export const writeTerm = (term) => (typeof term === "string" ? term : `(${term.map(writeTerm).join(" ")})`);

/** @param {string} atom */
export const unquoted = (atom) => (/^[|"]/.test(atom) ? atom.slice(1, -1).replace(/\\([^])/g, "$1") : atom);
