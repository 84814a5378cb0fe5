import assert from "node:assert/strict";
import { test } from "node:test";
import { rowsOf } from "../page/correspondences.js";

/** @param {Partial<import("../protocol.js").Mapping>} mapping */
const rows = (mapping) =>
  rowsOf({ score: 0, entities: [], expressions: [], inferences: [], ...mapping }).map(({ labels, parts }) => [
    ...labels.map((pieces) => pieces.map(({ text }) => text).join("")),
    ...parts,
  ]);

test("a quoted name may hold brackets, bars and spaces", () => {
  const name = String.raw`|a) \| (b|`;
  assert.deepEqual(rows({ entities: [[name, ":player"]], inferences: ["(not~rich.a :player)"] }), [
    ["a) | (b", "player"],
    ["not rich(a) | (b)", "not rich(player)"],
  ]);
});

test("an inference is traced back through near predicates, and points at the statement that it is about", () => {
  assert.deepEqual(
    rows({
      entities: [["Ann", "Bob"]],
      expressions: [["(author.v Ann)", "(write.v Bob)"]],
      inferences: ["(cause (write.v Bob) (own.v Bob (AnalogySkolemFn yacht-1)))"],
    }).at(-1),
    ["cause(author, own(Ann, yacht))", "cause(write, own(Bob, yacht?))", 1],
  );
});

test("two things of one kind keep their numbers, and a statement that only names a kind is left out", () => {
  assert.deepEqual(
    rows({
      entities: [
        ["dog-1", "cat-1"],
        ["dog-2", "Tom"],
      ],
      expressions: [["(dog.n dog-1)", "(cat.n cat-1)"]],
      inferences: ["(dog.n Tom)", "(pet.n Tom)"],
    }),
    [
      ["dog-1", "cat"],
      ["dog-2", "Tom"],
      ["pet(dog-2)", "pet(Tom)"],
    ],
  );
});
