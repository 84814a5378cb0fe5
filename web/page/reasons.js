// Why the reply was chosen: what it rests on, and what else could have been said.

/** @import { Why } from "../protocol.js" */
/** @import { Talk } from "./talk.js" */
import { fill, folded, html, part, quiet, tag } from "./dom.js";

/** @param {Talk} talk */
export function showReasons({ why, name }) {
  if (!why) return fill(part("reasons"), quiet(`What ${name} could have said is weighed here.`));
  const { proof, grounds, moves } = why;
  const rivals = moves.filter(({ chosen }) => !chosen);
  const chosen = moves.find((it) => it.chosen);
  fill(
    part("reasons"),
    why.reply && html("p", { class: "outcome" }, chosen && tag(chosen.source, "accent"), html("q", {}, why.reply)),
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
    rivals.length > 0 && folded("Other replies weighed", html("ul", { class: "rows" }, rivals.map(rival))),
  );
}

/** @param {Why["proof"][number]} step */
function step({ statement, warrant, turn, microtheory }) {
  const source = turn ? `told in turn ${turn}` : microtheory ? `known from ${microtheory}` : warrant;
  return html("li", {}, statement, html("small", {}, source));
}

/** @param {Why["moves"][number]} move */
const rival = ({ text, source, score }) => html("li", {}, text, html("small", {}, `${source} · ${score.toFixed(2)}`));
