// Connects to the server, and keeps the page in step with the chosen pair's talk.

/** @import { Pair, Responses } from "../protocol.js" */
import { focusComposer, handBack, onLine, showComposer } from "./composer.js";
import { askToken } from "./dialogs.js";
import { control, part } from "./dom.js";
import { keep, kept } from "./kept.js";
import { showMind } from "./mind.js";
import { addressed, onPick, settle, showPicker } from "./picker.js";
import { Failure, asFailure, call } from "./server.js";
import { Talk } from "./talk.js";
import { showTranscript } from "./transcript.js";

/** @type {Responses["games"] | undefined} */
let served;
/** @type {Talk | undefined} */
let talk;
/** @type {Partial<Pair>} The latest choice, which a slower and earlier one must not replace. */
let wished = addressed();

/** @param {string} text What a screen reader is to say. */
const announce = (text) => part("announcer").replaceChildren(text);

/** @param {Failure | undefined} failure */
function showTrouble(failure) {
  const [text, message] = [part("trouble-text"), failure?.message ?? ""];
  part("trouble").hidden = !failure;
  part("try-again").textContent =
    failure?.status === 401 ? "Enter a token" : failure?.isFinal ? "Dismiss" : "Try again";
  if (text.textContent !== message) text.textContent = message;
}

/** @param {"chat" | "mind"} view Which of the two a narrow screen shows. */
function showView(view) {
  document.body.dataset.view = view;
  part("show-chat").ariaPressed = String(view === "chat");
  part("show-mind").ariaPressed = String(view === "mind");
}

/** @param {number} turn */
function examine(turn) {
  showView("mind");
  talk?.examine(turn);
  part("mind").scrollTop = 0;
  part("mind").focus();
}

function show() {
  if (!talk) return;
  const { game, name, pair, showsMind } = talk;
  document.title = `${name} · Listener`;
  part("avatar").textContent = [...name][0].toUpperCase();
  part("partner-name").textContent = name;
  const description = part("partner-description");
  description.textContent = description.title = game.npcs.find(({ id }) => id === pair.npc)?.description ?? "";
  control("end", HTMLButtonElement).disabled = !talk.isOpen || talk.outbox.length > 0;
  part("chat").hidden = false;
  part("chat").toggleAttribute("data-busy", talk.isBusy);
  part("mind").hidden = part("views").hidden = !showsMind;
  showTrouble(talk.failure);
  showComposer(talk);
  showTranscript(talk, examine);
  if (showsMind) showMind(talk);
}

/** @param {Partial<Pair>} wish */
async function open(wish) {
  if (!served) return;
  wished = wish;
  const name = served.games.find((it) => it.name === wish.game)?.name ?? served.default;
  const game = name === talk?.pair.game ? talk.game : await call("game", { game: name }).catch(asFailure);
  if (wish !== wished) return;
  if (game instanceof Failure) return showTrouble(game);
  const pair = settle({ ...game, name }, { ...wish, player: served.player ?? wish.player });
  const left = talk;
  const opened = new Talk(game, pair, served.player === null, {
    changed: () => opened === talk && show(),
    replied: ({ reply, options }) =>
      opened === talk &&
      announce(
        [`${opened.name}: ${reply}`, ...options.slice(0, -1).map((it, index) => `${index + 1}. ${it}`)].join(" "),
      ),
    refused: handBack,
  });
  showPicker(served, game, pair);
  if (left?.id === opened.id) return;
  talk = opened;
  show();
  if (!left) focusComposer();
  // Turning to another character ends the conversation, which is when word gets round.
  if (left?.isOpen && left.pair.game === pair.game && left.pair.player === pair.player) await left.end();
  await opened.resume();
}

async function connect() {
  try {
    served = await call("games", {});
  } catch (error) {
    const failure = asFailure(error);
    const token = failure.status === 401 && (await askToken(kept("token") !== ""));
    if (!token) return showTrouble(failure);
    keep("token", token);
    return connect();
  }
  part("sign-out").hidden = !kept("token");
  talk = undefined;
  await open(wished);
}

const tryAgain = () => (talk?.failure && talk.failure.status !== 401 ? talk.resume() : connect());

async function end() {
  focusComposer();
  if (await talk?.end()) announce("A new conversation starts with your next line.");
}

/**
 * Storylines mention the terminal's `/talk`, so that and `/new` work here too. Anything else is said.
 * @param {string} text
 */
function enter(text) {
  if (!talk) return;
  const wanted = /^\/talk\s+(.+)$/i.exec(text)?.[1].toLowerCase();
  const npc = talk.game.npcs.find(({ id, name }) => [id.toLowerCase(), name.toLowerCase()].includes(wanted ?? "\n"));
  if (npc) open({ ...talk.pair, npc: npc.id });
  else if (text === "/new") end();
  else talk.say(text);
}

onLine(enter);
onPick((wish) => open({ ...addressed(), ...wish }));
part("end").addEventListener("click", end);
part("try-again").addEventListener("click", tryAgain);
part("show-chat").addEventListener("click", () => showView("chat"));
part("show-mind").addEventListener("click", () => showView("mind"));
part("sign-out").addEventListener("click", () => {
  keep("token", "");
  location.reload();
});
addEventListener("online", () => part("trouble").hidden || tryAgain());
connect();
