import { describe, expect, it } from "vitest";
import { bothWays, found } from "./reading.js";

describe("measures", () => {
  it.each(
    bothWays([
      ["nặng 52kg", 52, "kg"],
      ["52 ký", 52, "kg"],
      ["cao 1m65", 1.65, "m"],
      ["chai 1,5 lít", 1.5, "l"],
      ["700 ml", 700, "ml"],
      ["cho 4 người", 4, "người"],
      ["bé 3 tuổi", 3, "tuổi"],
    ]),
  )("reads %j", (text, amount, unit) => {
    expect(found("measure", text)).toMatchObject([{ amount, unit }]);
  });
});
