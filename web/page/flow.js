// Where the game stands: the flow's state, the objectives, the facts and the conditions last tried.

/** @import { Why } from "../protocol.js" */
/** @import { Talk } from "./talk.js" */
import { fill, folded, html, part, quiet, tag } from "./dom.js";

/** @param {Talk} talk */
export function showFlow(talk) {
  const { state, finished, objectives = [], facts = {} } = talk.standing;
  const { changes = {} } = talk.responses.get(talk.examined ?? -1) ?? {};
  const conditions = talk.why?.conditions ?? [];
  const entries = Object.entries(facts);
  if (!state && objectives.length + entries.length === 0) {
    return fill(part("flow"), quiet(`${talk.name} follows no script.`));
  }
  fill(
    part("flow"),
    state && html("p", { class: "outcome" }, "State", tag(state, "accent state"), finished && tag("finished")),
    objectives.length > 0 &&
      html(
        "ul",
        { class: "objectives", "aria-label": "Objectives" },
        objectives.map(({ text, done }) =>
          html("li", { class: done && "done" }, html("span", { class: "unseen" }, done ? "Done: " : "To do: "), text),
        ),
      ),
    (Object.keys(changes).length > 0 && [html("h4", {}, "Changed by this turn"), table(Object.entries(changes))]) || [],
    entries.length > 0 && folded("Facts", table(entries)),
    conditions.length > 0 && folded("Conditions tried", html("ul", { class: "rows" }, conditions.map(trial))),
  );
}

/** @param {[string, unknown][]} facts */
const table = (facts) =>
  html(
    "dl",
    {},
    facts.flatMap(([name, value]) => [html("dt", {}, name), html("dd", {}, JSON.stringify(value))]),
  );

/** @param {Why["conditions"][number]} condition */
const trial = ({ step, place, fired, reason }) =>
  html(
    "li",
    {},
    html("code", {}, step),
    " ",
    fired && tag("fired", "accent"),
    html("small", {}, reason ? `${place} · ${reason}` : place),
  );
