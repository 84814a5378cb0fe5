// What a newcomer might try next: a story, a new conversation, and a story like the first.

/** @import { Talk } from "./talk.js" */

const FIRST_STORY = "A wolf attacked the farmer because it was hungry. The farmer built a fence.";
const SECOND_STORY = "A dragon attacked the queen because it was hungry.";
/** After this many lines of their own, a player needs no prompting. */
const NEWCOMER_TURNS = 3;

/**
 * @param {Talk} talk
 * @returns {{ advice: string, label: string, act: () => unknown } | undefined}
 */
export function nextHint(talk) {
  if (!talk.isLoaded || talk.outbox.length > 0 || talk.options.length > 0) return undefined;
  /** @type {(advice: string, line: string) => ReturnType<typeof nextHint>} */
  const saying = (advice, line) => ({ advice, label: line, act: () => talk.say(line) });
  const said = talk.turns.filter(({ witness }) => witness === "told").map(({ text }) => text);
  if (said.length === 0 && (talk.game.npcs.length > 0 || !talk.showsMind))
    return saying("Type anything, or try:", "Hello.");
  if (!talk.showsMind) return undefined;
  if (said.at(-1) === FIRST_STORY) {
    return talk.isOpen
      ? { advice: "Now leave, and come back.", label: "Start a new conversation", act: () => talk.end() }
      : saying("Tell a story like the first:", SECOND_STORY);
  }
  if (said.length >= NEWCOMER_TURNS || said.includes(FIRST_STORY)) return undefined;
  return saying(`To see how ${talk.name} is reminded, tell a story:`, FIRST_STORY);
}
