// Why the reply was chosen: what it rests on, and what else could have been said.

/** @import { Why } from "../protocol.js" */
/** @import { Talk } from "./talk.js" */
import { fill, folded, html, part, quiet, tag } from "./dom.js";

/** @param {Talk} talk */
export function showReasons({ why, name, responses }) {
  if (!why) return fill(part("reasons"), quiet(`What ${name} could have said is weighed here.`));
  const { proof, grounds, moves, monologue, tier, alignment = [], drafts = [] } = why;
  const rivals = moves.filter(({ chosen }) => !chosen);
  // A line of the script is no move, so only the response names its source.
  const source = responses.get(why.turn)?.source ?? moves.find(({ chosen }) => chosen)?.source;
  fill(
    part("reasons"),
    why.reply && html("p", { class: "outcome" }, source && tag(source, "accent"), html("q", {}, why.reply)),
    proof.length > 0
      ? [html("h4", {}, "Proof"), html("ol", {}, proof.map(step))]
      : grounds.length > 0
        ? [
            html("h4", {}, "Rests on"),
            html(
              "ul",
              {},
              grounds.map((it) => html("li", {}, it)),
            ),
          ]
        : [],
    alignment.length > 0 && [html("h4", {}, `Alignment (${tier})`), html("ul", { class: "rows" }, alignment.map(pair))],
    monologue ? [html("h4", {}, "Inner monologue"), html("p", {}, monologue)] : [],
    drafts.length > 0 && folded("The language model's drafts", html("ul", { class: "rows" }, drafts.map(draft))),
    rivals.length > 0 && folded("Other replies weighed", html("ul", { class: "rows" }, rivals.map(rival))),
  );
}

/** @param {[string, string]} aligned */
const pair = ([word, fact]) => html("li", {}, word, html("small", {}, fact));

/** @param {Why["proof"][number]} step */
function step({ statement, warrant, turn, microtheory }) {
  const source = turn ? `told in turn ${turn}` : microtheory ? `known from ${microtheory}` : warrant;
  return html("li", {}, statement, html("small", {}, source));
}

/** @param {NonNullable<Why["drafts"]>[number]} written */
const draft = ({ use, text, fault, reason }) =>
  html("li", {}, text, html("small", {}, `${use} · ${fault ? `refused: ${reason ?? fault}` : "accepted"}`));

/** @param {Why["moves"][number]} move */
const rival = ({ text, source, score }) => html("li", {}, text, html("small", {}, `${source} · ${score.toFixed(2)}`));
