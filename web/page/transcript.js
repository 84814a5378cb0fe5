// The messages, under the game's storyline and with a rule between conversations.

/** @import { Remembered } from "../protocol.js" */
/** @import { Line, Talk } from "./talk.js" */
import { button, fill, html, part, quiet, tag } from "./dom.js";
import { sourceOf } from "./wording.js";

/** How many turns are shown at first, and added by each request for more. */
const PAGE = 100;

const transcript = part("transcript");
/** What was last drawn. The view moves to the end only when that has changed. */
let drawn = { id: "", end: "", limit: PAGE };

/** @type {"newest" | "end" | undefined} What is kept in view when options or a phone's keyboard take room. */
let followed;
/** Where the view was last put, so that the reader's own scrolling can be told from that. */
let placed = { top: 0, height: 0 };

/** A message too long for the view is shown from its start. */
function follow() {
  const newest = [...transcript.children].findLast((it) => !it.matches(".notes"));
  if (followed === "end") transcript.scrollTop = transcript.scrollHeight;
  else if (followed && newest instanceof HTMLElement) transcript.scrollTop = newest.offsetTop - 16;
  placed = { top: transcript.scrollTop, height: transcript.clientHeight };
}

transcript.addEventListener("scroll", () => {
  const { scrollTop, scrollHeight, clientHeight } = transcript;
  if (clientHeight !== placed.height || scrollTop === placed.top) return;
  followed = scrollHeight - scrollTop - clientHeight < 8 ? "end" : undefined;
});
new ResizeObserver(follow).observe(transcript);

/**
 * @param {Talk} talk
 * @param {(turn: number) => void} examine
 */
export function showTranscript(talk, examine) {
  const limit = drawn.id === talk.id ? drawn.limit : PAGE;
  // What other characters passed on was no part of this talk. It shows among the beliefs.
  const all = talk.turns.filter(({ witness }) => witness !== "passed");
  const turns = all.slice(-limit);
  const showEarlier = () => {
    const below = transcript.scrollHeight - transcript.scrollTop;
    drawn.limit += PAGE;
    followed = undefined;
    showTranscript(talk, examine);
    transcript.scrollTop = transcript.scrollHeight - below;
    transcript.focus({ preventScroll: true });
  };
  fill(
    transcript,
    turns.length < all.length
      ? button("earlier", { class: "earlier", click: showEarlier }, "Show earlier lines")
      : storyline(talk),
    turns.flatMap((turn, index) => [
      turn.conversation !== turns[index - 1]?.conversation && rule(`Conversation ${turn.conversation}`),
      ...exchange(talk, turn, examine),
    ]),
    all.length > 0 && !talk.isOpen && rule(`New conversation. ${talk.name} still remembers.`),
    talk.outbox.flatMap((line) => waiting(talk, line)),
    talk.isSending &&
      html(
        "p",
        { class: "bubble theirs typing" },
        unseen(`${talk.name} is thinking`),
        [0, 1, 2].map(() => html("i", {})),
      ),
  );
  const end = JSON.stringify([talk.turns.at(-1)?.turn, talk.outbox.length, talk.isOpen, talk.isSending]);
  if (drawn.id !== talk.id || drawn.end !== end) followed = "newest";
  follow();
  drawn = { id: talk.id, end, limit };
}

/** @param {string} text */
const unseen = (text) => html("span", { class: "unseen" }, text);

/** @param {string} text */
const rule = (text) => html("p", { class: "rule" }, text);

/**
 * @param {string} kind
 * @param {string} speaker
 * @param {string} text
 */
const bubble = (kind, speaker, text) =>
  html("p", { class: `bubble ${kind}` }, unseen(`${speaker}: `), html("span", { class: "words", dir: "auto" }, text));

/** @param {Talk} talk */
function storyline({ game }) {
  return html(
    "div",
    { class: "storyline" },
    html("h3", {}, game.title || game.name),
    quiet(game.storyline || game.description),
  );
}

/**
 * @param {Talk} talk
 * @param {Remembered} turn
 * @param {(turn: number) => void} examine
 */
function exchange(talk, turn, examine) {
  const { events = [], cited } = (talk.showsMind && talk.responses.get(turn.turn)) || {};
  const notes = [...events.map((event) => `event: ${event}`), ...(cited ? [`from ${cited.file}`] : [])];
  const why = talk.explanations.get(turn.turn);
  const isReminded = why?.remindings.some(({ used }) => used);
  const explain =
    why &&
    button(
      `why ${turn.turn}`,
      {
        class: isReminded ? "why reminded" : "why",
        "aria-current": talk.examined === turn.turn && "true",
        click: () => examine(turn.turn),
      },
      isReminded ? "Reminded" : "Why?",
    );
  return [
    turn.witness === "told"
      ? bubble("mine", "You", turn.text)
      : turn.text && html("p", { class: "witnessed" }, html("b", {}, `${sourceOf(talk, turn)}: `), turn.text),
    turn.reply && html("div", { class: "reply" }, bubble("theirs", talk.name, turn.reply), explain),
    notes.length > 0 &&
      html(
        "p",
        { class: "notes" },
        notes.map((note) => tag(note)),
      ),
  ];
}

/**
 * @param {Talk} talk
 * @param {Line} line
 */
function waiting(talk, line) {
  if (talk.isSending) return [bubble("mine", "You", line.text)];
  return [
    bubble("mine unsent", "You", line.text),
    html(
      "p",
      { class: "notes fault" },
      "No reply yet.",
      button(`resend ${line.key}`, { click: () => talk.resume() }, "Send again"),
      button(`edit ${line.key}`, { click: () => talk.withdraw(line) }, "Edit"),
    ),
  ];
}
