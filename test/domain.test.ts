import { expect, it } from "vitest";
import { copyOf } from "../src/domain/objects.js";
import { remembered } from "../src/domain/remembered.js";

it("works a text out once, and forgets when full", () => {
  const asked = [];
  const lengthOf = remembered(2, (text) => asked.push(text) && text.length);

  expect(["", "áo", "", "quần", "áo"].map(lengthOf)).toEqual([0, 2, 0, 4, 2]);
  expect(asked).toEqual(["", "áo", "quần", "áo"]);
});

it("copies state so that a change to the copy leaves it alone", () => {
  const state = { frames: [{ lines: [{ quantity: 1 }], readBack: undefined }], hold: null };
  const copy = copyOf(state);

  expect(copy).toStrictEqual(state);
  copy.frames[0].lines[0].quantity = 2;
  expect(state.frames[0].lines[0].quantity).toBe(1);
});
