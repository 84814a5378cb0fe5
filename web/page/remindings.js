// The earlier episodes that came to mind, one at a time, each with its mapping.

/** @import { Reminding, Why } from "../protocol.js" */
/** @import { Talk } from "./talk.js" */
import { button, fill, html, part, quiet, tag } from "./dom.js";
import { drawMapping } from "./mapping.js";
import { turnsNamed } from "./wording.js";

/** @type {WeakMap<Why, Reminding>} */
const picked = new WeakMap();

/** @param {Talk} talk */
export function showRemindings(talk) {
  const { why, name } = talk;
  const container = part("remindings");
  if (!why || why.remindings.length === 0) {
    const advice = `Tell ${name} a story, start a new conversation, and tell one like it.`;
    return fill(container, quiet(why ? `Nothing came to mind. ${advice}` : advice));
  }
  const reminding = picked.get(why) ?? why.remindings.find(({ used }) => used) ?? why.remindings[0];
  /** @param {Reminding} other */
  const choice = (other) => {
    const click = () => {
      picked.set(why, other);
      showRemindings(talk);
    };
    return button(other.turns.join(), { "aria-pressed": String(other === reminding), click }, turnsNamed(other.turns));
  };
  fill(
    container,
    why.remindings.length > 1 &&
      html("div", { class: "choices", role: "group", "aria-label": "Episodes" }, why.remindings.map(choice)),
    html(
      "div",
      { class: "episodes" },
      html(
        "div",
        {},
        html("h4", {}, `Then · ${turnsNamed(reminding.turns)}`),
        html("p", {}, reminding.beliefs.join(" ")),
      ),
      html("div", {}, html("h4", {}, `Now · turn ${why.turn}`), html("p", { dir: "auto" }, why.text)),
    ),
    container.clientWidth > 0 && drawMapping(reminding.mapping, container.clientWidth),
    reminding.used
      ? html("p", { class: "outcome" }, tag("Led to", "inferred"), html("q", {}, why.reply))
      : html("p", { class: "outcome" }, tag("Not used"), "The reply came of something else."),
    why.withheld.map(({ question, reason }) =>
      html(
        "p",
        { class: "outcome" },
        tag("Not asked"),
        html("span", {}, html("q", {}, question), ` because ${reason}.`),
      ),
    ),
  );
}
