// The character's mind: its cards, of which the first says what was understood.

/** @import { Talk } from "./talk.js" */
import { showBeliefs } from "./beliefs.js";
import { button, fill, html, part, quiet, tag } from "./dom.js";
import { showEmotion } from "./emotion.js";
import { showFlow } from "./flow.js";
import { showReasons } from "./reasons.js";
import { showRemindings } from "./remindings.js";

/** @type {Talk | undefined} */
let shown;

// The drawings are laid out for the width that they have, so that their text is never scaled.
new ResizeObserver(() => {
  if (!shown) return;
  showRemindings(shown);
  showEmotion(shown);
}).observe(part("mind"));

/** @param {Talk} talk */
export function showMind(talk) {
  shown = talk;
  const latest = Math.max(...talk.explanations.keys());
  fill(part("mind-title"), `${talk.name}'s mind`);
  fill(
    part("mind-turn"),
    talk.why && `at turn ${talk.why.turn}`,
    talk.why && talk.why.turn < latest && button("latest", { click: () => talk.examine(latest) }, "Show the latest"),
  );
  showUnderstood(talk);
  showRemindings(talk);
  showBeliefs(talk);
  showEmotion(talk);
  showReasons(talk);
  showFlow(talk);
}

/** @param {Talk} talk */
function showUnderstood({ why, name }) {
  if (!why) return fill(part("understood"), quiet(`Say something, and see how ${name} reads it into logic.`));
  const { act, emotions, facts, skipped } = why.reading;
  fill(
    part("understood"),
    html(
      "p",
      { class: "heard" },
      html("q", { dir: "auto" }, why.text),
      tag(act, "accent"),
      emotions.filter((emotion) => emotion !== "neutral").map((emotion) => tag(emotion)),
    ),
    why.restated && quiet(`Restated by the language model: ${why.restated}`),
    facts.length > 0 &&
      html(
        "ul",
        { class: "logic" },
        facts.map((fact) => html("li", {}, highlighted(fact))),
      ),
    skipped.length > 0 && quiet(`Not understood: ${skipped.join(" ")}`),
  );
}

/**
 * Logic, with its content words picked out.
 * @param {string} fact
 */
function highlighted(fact) {
  const pieces = fact.split(/([^\s()|"]+|(?<=\|)[^\s()|][^()|]*)(?=\.[vnarpcm][\s)|])/);
  return html(
    "code",
    {},
    pieces.map((piece, index) => (index % 2 === 1 ? html("b", {}, piece) : piece)),
  );
}
