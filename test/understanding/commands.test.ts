import { describe, expect, it } from "vitest";
import { emptyState } from "../../src/domain/memory.js";
import { readPayload } from "../../src/domain/payload.js";
import { commandOf, consentIn, offerTaken, pickIn } from "../../src/understanding/commands.js";
import { clauseOf, intents, lexicon, reader } from "./notation.js";

describe("a clause's command", () => {
  const rivals = Object.entries({ invoice: 0.4, thanks: 0.3, deposit: 0.2, voucher: 0.1 }).map(([name, chance]) => ({
    intent: intents.get(name),
    chance,
  }));
  const commandFor = (given, more) => commandOf({ ...clauseOf(given), rivals, ...more }, lexicon);

  it("guesses, when unclear, only at likely requests", () => {
    expect(commandFor("invoice?: giấy tờ sao", { certainty: "unclear" }).guesses).toEqual(["invoice", "deposit"]);
  });

  it("is unclear with no guesses, when it is surely vague", () => {
    expect(commandFor("vague: cái vụ kia")).toMatchObject({ kind: "unclear", guesses: [] });
  });

  it.each([
    ["order_late?: lâu ghê", true],
    ["order_late?: DH10234 lâu ghê", false],
    ["order_late: lâu ghê", false],
  ])("is a guess only when nothing bears it out: %s", (given, isGuess) => {
    expect(commandFor(given).isGuess).toBe(isGuess);
  });
});

describe("consent", () => {
  const buying = (awaits) => ({ kind: "purchase", intent: "buy", awaits });
  const returning = (isExchange) => ({ kind: "order", intent: "return_request", awaits: "yes", isExchange });
  const consentTo = (frame, text, payload) =>
    consentIn(reader.read(text), readPayload(payload), { ...emptyState(), frames: [frame] }, intents);

  it.each([
    ["vang", "at a read-back", "yes", buying("yes")],
    ["vang", "where it may be a colour", undefined, buying("variant")],
    ["Vang", "where it may be a name", undefined, buying("contact")],
    ["ok đổi đi", "to an exchange", "yes", returning(true)],
    ["ok đổi đi", "to a refund", undefined, returning(false)],
    ["thôi khỏi đặt", "at a read-back", "no", buying("yes")],
    ["thôi đặt đi", "at a read-back", undefined, buying("yes")],
  ])("in %j, %s, is %s", (text, _, kind, frame) => {
    expect(consentTo(frame, text)?.kind).toBe(kind);
  });

  it("that is tapped is for its own read-back", () => {
    expect(consentTo(buying("contact"), "Đồng ý", "yes:a1")).toMatchObject({ kind: "yes", token: "a1" });
  });
});

describe("an offer", () => {
  const offer = { intents: ["invoice", "deposit"], asked: false };
  const asked = { offer: { ...offer, asked: true } };
  const ofGoods = { offer: { intents: ["take_offer"], asked: true }, offeredGoods: {} };

  it.each([
    ["is taken by its button", { offer }, "Đặt cọc", "deposit", "intent:deposit"],
    ["is taken by its number", { offer, awaits: "choice" }, "2", "deposit"],
    ["is taken by a yes, if it was asked", asked, "ừ", "invoice"],
    ["is not taken by a yes otherwise", { offer }, "ừ", undefined],
    ["of goods is taken by the verb of an order", ofGoods, "ừ lấy đi", "take_offer"],
    ["of goods is not taken by taking leave", ofGoods, "ok cảm ơn nha", undefined],
  ])("%s", (_, last, text, taken, payload = "text") => {
    expect(offerTaken(reader.read(text), readPayload(payload), { ...emptyState(), last })).toBe(taken);
  });
});

it.each([
  ["2", ["Váy", "Đầm"], 1],
  ["đúng rồi", ["Váy"], 0],
  ["đúng rồi", ["Váy", "Đầm"], undefined],
])("%j picks, of the list %j, place %s", (text, listed, position) => {
  const state = { last: { awaits: "product" }, shopping: { view: { listed } } };

  expect(pickIn(reader.read(text), state, intents)?.details.items[0].position).toBe(position);
});
