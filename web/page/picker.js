// Choosing the game, the character and the player. The choice lives in the address, so it can be reloaded or shared.

/** @import { Game, Pair, Responses } from "../protocol.js" */
import { control, fill, html, part } from "./dom.js";

const fields = {
  game: control("game", HTMLSelectElement),
  npc: control("npc", HTMLSelectElement),
  npcName: control("npc-name", HTMLInputElement),
  player: control("player", HTMLInputElement),
};

/** @returns {Partial<Pair>} */
export const addressed = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/**
 * The nearest pair to the one wished for that the game has. The defaults are those of `listener chat`.
 * @param {Game} game
 * @param {Partial<Pair>} wish
 * @returns {Pair}
 */
export function settle(game, wish) {
  const cast = game.npcs.find(({ id }) => id === wish.npc) ?? game.npcs.at(0);
  return { game: game.name, npc: cast?.id ?? (wish.npc || "wub"), player: wish.player || "player" };
}

/**
 * @param {Responses["games"]} served
 * @param {Game} game
 * @param {Pair} pair
 */
export function showPicker({ games, player }, game, pair) {
  fill(
    fields.game,
    games.map(({ name, title }) => html("option", { value: name }, title || name)),
  );
  fill(
    fields.npc,
    game.npcs.map(({ id, name }) => html("option", { value: id }, name || id)),
  );
  fields.game.value = pair.game;
  fields.npc.value = fields.npcName.value = pair.npc;
  fields.player.value = pair.player;
  fields.player.readOnly = player !== null;
  part("npc-field").hidden = game.npcs.length === 0;
  part("npc-name-field").hidden = game.npcs.length > 0;
  part("picker").hidden = false;
  history.replaceState(null, "", `#${new URLSearchParams({ ...pair })}`);
}

/** @param {(wish: Partial<Pair>) => void} choose */
export function onPick(choose) {
  fields.game.addEventListener("change", () => choose({ game: fields.game.value, npc: "" }));
  fields.npc.addEventListener("change", () => choose({ npc: fields.npc.value }));
  fields.npcName.addEventListener("change", () => choose({ npc: fields.npcName.value.trim() }));
  fields.player.addEventListener("change", () => choose({ player: fields.player.value.trim() }));
  addEventListener("hashchange", () => choose(addressed()));
}

const toggle = part("toggle-picker");
toggle.addEventListener("click", () => (toggle.ariaExpanded = String(toggle.ariaExpanded !== "true")));
