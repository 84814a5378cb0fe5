// The two questions that the page asks.

/** @import { Remembered } from "../protocol.js" */
import { control, fill, html, part } from "./dom.js";

/**
 * @param {string} id
 * @returns {Promise<boolean>} Whether it was accepted.
 */
function ask(id) {
  const dialog = control(id, HTMLDialogElement);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

/**
 * @param {boolean} wasRefused Whether a token has been tried.
 * @returns {Promise<string>} Empty if none was given.
 */
export async function askToken(wasRefused) {
  const field = control("token", HTMLInputElement);
  part("token-refused").textContent = wasRefused ? "That token was not accepted." : "";
  const token = (await ask("token-dialog")) ? field.value.trim() : "";
  field.value = "";
  return token;
}

/** @param {Remembered} turn */
export async function confirmForgetting({ text, witness, learned = [] }) {
  const reach = ["passed", "announced"].includes(witness)
    ? "from this character's memory"
    : "wherever it was passed on";
  fill(part("forget-reach"), `It is erased for good, ${reach}, with all that was learned from it:`);
  fill(part("forget-text"), text);
  fill(
    part("forget-beliefs"),
    learned.map((belief) => html("li", {}, belief)),
  );
  const isConfirmed = await ask("forget-dialog");
  fill(part("forget-text"));
  fill(part("forget-beliefs"));
  return isConfirmed;
}
