// The text box, the options and the hint above it.

/** @import { Talk } from "./talk.js" */
import { button, control, fill, html, part } from "./dom.js";
import { nextHint } from "./hints.js";
import { keep, kept } from "./kept.js";

const form = control("composer", HTMLFormElement);
const box = control("line", HTMLTextAreaElement);

/** @param {string} text */
function write(text) {
  box.value = text;
  keep("draft", text);
}

/** Puts the caret in the box, unless that would cover the reply with a phone's keyboard. */
export function focusComposer() {
  if (matchMedia("(pointer: fine)").matches) box.focus();
}

/**
 * Gives a line back, ahead of whatever has been typed since.
 * @param {string} text
 */
export function handBack(text) {
  write([text, box.value].filter(Boolean).join("\n"));
  box.focus();
}

/** @param {(text: string) => void} send */
export function onLine(send) {
  box.value = kept("draft");
  box.addEventListener("input", () => keep("draft", box.value));
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = box.value.trim();
    write("");
    box.focus();
    if (text) send(text);
  });
}

/** @param {Talk} talk */
export function showComposer(talk) {
  /** @param {() => unknown} act What a button does. It then vanishes, so the focus must go elsewhere. */
  const once = (act) => () => {
    act();
    focusComposer();
  };
  box.placeholder = talk.options.length > 0 ? "Or say it in your own words" : `Say something to ${talk.name}`;
  fill(
    part("options"),
    talk.options.map((option, index) =>
      button(
        option,
        { click: once(() => talk.say(option)) },
        html("b", { "aria-hidden": "true" }, `${index + 1}`),
        option,
      ),
    ),
  );
  const hint = nextHint(talk);
  const hide = () => {
    keep("hints", "hidden");
    showComposer(talk);
  };
  fill(
    part("hint"),
    (hint &&
      !kept("hints") && [
        html("p", {}, hint.advice),
        button("hint", { class: "suggestion", click: once(hint.act) }, hint.label),
        button("hide", { class: "close", "aria-label": "Hide hints", click: once(hide) }, "×"),
      ]) ||
      [],
  );
}
