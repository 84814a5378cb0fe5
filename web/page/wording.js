// Phrases that more than one part of the page uses.

/** @import { Remembered } from "../protocol.js" */
/** @import { Talk } from "./talk.js" */

/**
 * How the character came by a turn.
 * @param {Talk} talk
 * @param {Remembered} turn
 */
export function sourceOf(talk, { witness, speaker = "", hearer = "" }) {
  switch (witness) {
    case "seen":
      return "Seen";
    case "overheard":
      return `Overheard from ${talk.nameOf(speaker)}`;
    case "passed":
      return `Passed on by ${talk.nameOf(hearer)}`;
    case "announced":
      return "You announced";
    default:
      return "You said";
  }
}

/** @param {number[]} turns */
export const turnsNamed = (turns) => `${turns.length === 1 ? "turn" : "turns"} ${turns.join(", ")}`;
