// What the character believes, newest first, each with its source and a way to forget it.

/** @import { Remembered } from "../protocol.js" */
/** @import { Talk } from "./talk.js" */
import { confirmForgetting } from "./dialogs.js";
import { button, control, fill, html, part, quiet } from "./dom.js";
import { sourceOf } from "./wording.js";

const MOST_SHOWN = 100;
/** With fewer, there is nothing to search. */
const FEWEST_FILTERED = 7;

const filter = control("belief-filter", HTMLInputElement);

/** @param {Talk} talk */
export function showBeliefs(talk) {
  const all = talk.turns.flatMap((turn) => (turn.learned ?? []).map((belief) => ({ turn, belief }))).reverse();
  filter.hidden = all.length < FEWEST_FILTERED;
  filter.oninput = () => showBeliefs(talk);
  const wanted = filter.hidden ? "" : filter.value.trim().toLowerCase();
  const found = all.filter(({ belief }) => belief.toLowerCase().includes(wanted));
  fill(
    part("beliefs"),
    found.length === 0
      ? quiet(wanted ? "No belief has those words." : `${talk.name} has learned nothing from you yet.`)
      : html(
          "ul",
          {},
          found.slice(0, MOST_SHOWN).map(({ turn, belief }) => entry(talk, turn, belief)),
        ),
    found.length > MOST_SHOWN && quiet(`These are the latest ${MOST_SHOWN} of ${found.length}.`),
  );
}

/**
 * @param {Talk} talk
 * @param {Remembered} turn
 * @param {string} belief
 */
function entry(talk, turn, belief) {
  const isOutdated = turn.outdated?.includes(belief);
  const forget = async () => {
    if (!(await confirmForgetting(turn))) return;
    part("beliefs-title").focus();
    if (await talk.forget(turn.turn)) fill(part("announcer"), "Forgotten.");
  };
  const source = `${sourceOf(talk, turn)} · turn ${turn.turn}${isOutdated ? " · no longer held" : ""}`;
  return html(
    "li",
    {},
    html("div", {}, html(isOutdated ? "s" : "span", {}, belief), html("small", { title: turn.text }, source)),
    button(`${turn.turn} ${belief}`, { "aria-label": `Forget: ${belief}`, click: forget }, "Forget"),
  );
}
