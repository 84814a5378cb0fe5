// The feeling in each of the player's lines, and the character's own mood and trust.

/** @import { Remembered } from "../protocol.js" */
/** @import { Talk } from "./talk.js" */
import { fill, html, part, quiet, svg } from "./dom.js";

const MOST_PLOTTED = 40;
const HEIGHT = 132;
/** The room around the plot, for the axis and the labels. */
const INSET = { x: 26, y: 16 };
/** About how wide a letter of a label is. */
const GLYPH = 6.2;

/** @param {Talk} talk */
export function showEmotion(talk) {
  const container = part("emotion");
  const lines = talk.turns.filter((turn) => turn.witness === "told" && turn.valence !== undefined).slice(-MOST_PLOTTED);
  const { mood, trust } = talk.standing.facts ?? {};
  fill(
    container,
    lines.length === 0
      ? quiet("The feeling in each of your lines is plotted here.")
      : [
          container.clientWidth > 0 && chart(lines, container.clientWidth),
          html(
            "p",
            { class: "legend" },
            "Your lines:",
            html("span", { class: "valence" }, "pleasant"),
            html("span", { class: "arousal" }, "worked up"),
          ),
        ],
    typeof mood === "number" && gauge(`${talk.name}'s mood`, mood, -1),
    typeof trust === "number" && gauge("Trust in you", trust, 0),
  );
}

/**
 * @param {string} name
 * @param {number} value
 * @param {number} min
 */
const gauge = (name, value, min) =>
  html("label", { class: "gauge" }, name, html("meter", { min, max: 1, value }), html("span", {}, value.toFixed(2)));

/**
 * @param {Remembered[]} lines
 * @param {number} width
 */
function chart(lines, width) {
  const step = (width - INSET.x - 8) / lines.length;
  /** @param {number} index */
  const x = (index) => INSET.x + (index + 0.5) * step;
  const y = (value = 0) => HEIGHT / 2 - value * (HEIGHT / 2 - INSET.y);
  /** @param {"valence" | "arousal"} measure */
  const curve = (measure) =>
    svg("polyline", {
      class: measure,
      points: lines.map((line, index) => `${x(index)},${y(line[measure])}`).join(" "),
    });
  const summary = lines.map(({ turn, emotion }) => `turn ${turn}, ${emotion}`).join("; ");
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": `Emotion over time: ${summary}` },
    [1, 0, -1].flatMap((level) => [
      svg("line", { x1: INSET.x, x2: width, y1: y(level), y2: y(level) }),
      svg("text", { class: "axis", x: INSET.x - 8, y: y(level) + 4 }, ["−1", "0", "+1"][level + 1]),
    ]),
    curve("arousal"),
    curve("valence"),
    lines.map(({ turn, emotion, valence, text }, index) =>
      svg("circle", { cx: x(index), cy: y(valence), r: 3.5 }, svg("title", {}, `Turn ${turn}, ${emotion}: ${text}`)),
    ),
    labels(
      lines.map(({ emotion = "neutral", valence = 0 }, index) => ({ emotion, valence, x: x(index), y: y(valence) })),
      width,
    ),
  );
}

/**
 * Names the emotions that there is room for, the strongest first.
 * @param {{ emotion: string, valence: number, x: number, y: number }[]} points
 * @param {number} width
 */
function labels(points, width) {
  /** @type {{ emotion: string, half: number, x: number, y: number }[]} */
  const placed = [];
  for (const { emotion, valence, ...point } of points.toSorted((a, b) => Math.abs(b.valence) - Math.abs(a.valence))) {
    const half = (emotion.length * GLYPH) / 2;
    const x = Math.min(Math.max(point.x, INSET.x + half), width - half);
    const y = point.y + (valence < 0 ? 15 : -7);
    const isCrowded = placed.some((it) => Math.abs(it.x - x) < it.half + half + 4 && Math.abs(it.y - y) < 12);
    if (emotion !== "neutral" && !isCrowded) placed.push({ emotion, half, x, y });
  }
  return placed.map(({ emotion, x, y }) => svg("text", { x, y }, emotion));
}
