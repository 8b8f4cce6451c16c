import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { expect, it } from "vitest";
import { reduce } from "../../src/dialogue/reducer.js";
import { situationOf } from "../../src/dialogue/situation.js";
import { purchaseIn } from "../../src/domain/frames.js";
import { emptyMemory } from "../../src/domain/memory.js";
import { commandOf } from "../../src/understanding/commands.js";
import { startBot } from "../support/bot.js";

const BUSINESS = [
  "lấy 2 polo nam trắng M",
  "thêm 1 hoodie",
  "size L",
  "bỏ áo polo",
  "tên Diệu, 0935555817",
  "9 Hùng Vương, Huế",
  "hủy đơn NM10257 0866555973",
  "mình muốn đổi địa chỉ",
  "trả hàng đơn NM10241 0356555509",
];
const DIGRESSIONS = [
  "shop mở cửa mấy giờ",
  "khăn lụa giá bao nhiêu",
  "đầm maxi còn size M không",
  "ship ra Đà Nẵng hết bao nhiêu?",
  "có xuất hóa đơn không",
  "1m62 55kg mặc size nào",
];
const NOISE = ["ok", "không", "hả", "cảm ơn", "qwe zxc", "👍", "alo"];
const talk = fc.array(fc.constantFrom(...BUSINESS, ...BUSINESS, ...DIGRESSIONS, ...NOISE), {
  minLength: 1,
  maxLength: 7,
});
const RUNS = { seed: 20270102, numRuns: 60 };

/** Plays some messages through the bot, and gives its replies and the state that they led to. */
async function played({ switchboard, store }, texts) {
  const conversation = randomUUID();
  const replies = [];
  for (const text of texts) {
    const { turn } = await switchboard.handle({ id: randomUUID(), conversation, customer: conversation, text });
    replies.push(turn.reply.text);
  }
  const { memory = emptyMemory() } = await store.conversations.load(conversation, "");
  return { replies, memory };
}

function reduced({ interpreter, shop, dialogs }, memory, text, change = {}) {
  const { catalog } = shop;
  const setting = { situation: situationOf(memory), goods: catalog.vocabulary.goods };
  const clauses = interpreter.clausesOf(shop.reader.read(text), setting);
  const commands = clauses.map((clause) => ({ ...commandOf(clause, catalog.lexicon), ...change }));
  return reduce(memory, commands, { intents: dialogs.intents, catalog }).state;
}

it("changes no frame for a digression, and never what it is given", async () => {
  const bot = await startBot();
  let withFrames = 0;
  await fc.assert(
    fc.asyncProperty(talk, fc.constantFrom(...DIGRESSIONS), async (texts, digression) => {
      const { memory } = await played(bot, texts);
      const before = structuredClone(memory);
      withFrames += Number(before.frames.length > 0);

      expect(reduced(bot, memory, digression).frames).toEqual(before.frames);
      expect(memory).toEqual(before);
    }),
    RUNS,
  );
  expect(withFrames).toBeGreaterThan(RUNS.numRuns / 3);
});

it("changes a cart's lines only for a command on the cart, whatever goods the words name", async () => {
  const bot = await startBot();
  const kinds = fc.constantFrom(
    "ask",
    "start",
    "note",
    "review",
    "resume",
    "hold",
    "reject",
    "staff",
    "chat",
    "withhold",
  );
  await fc.assert(
    fc.asyncProperty(talk, fc.constantFrom(...BUSINESS), kinds, async (texts, words, kind) => {
      const { memory } = await played(bot, ["lấy 1 cà vạt xanh navy", ...texts]);
      const before = purchaseIn(memory.frames);
      fc.pre(before?.lines.length > 0);

      expect(purchaseIn(reduced(bot, memory, words, { kind }).frames)?.lines).toEqual(before.lines);
    }),
    RUNS,
  );
});

it("never gives the same reply twice running, even to the same words", async () => {
  const bot = await startBot();
  const insistent = fc
    .tuple(talk, fc.integer({ min: 1, max: 5 }))
    .map(([texts, times]) => [...texts, ...Array(times).fill(texts.at(-1))]);
  await fc.assert(
    fc.asyncProperty(insistent, async (texts) => {
      const { replies } = await played(bot, texts);

      expect(replies.filter((reply, at) => reply === replies[at - 1])).toEqual([]);
    }),
    RUNS,
  );
});
