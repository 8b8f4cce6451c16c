import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { pino } from "pino";
import { expect, it } from "vitest";
import { createApp } from "../../src/app.js";
import { dayOf, daysBetween } from "../../src/domain/time.js";
import { parseSettings } from "../../src/settings/settings.js";
import { startBot } from "../support/bot.js";
import { scratchDir } from "../support/scratch.js";

const CODES = ["NM10257", "NM10259", "NM10245", "NM10246", "NM10233"];
const YESES = ["đồng ý", "ok", "ừ đúng rồi"];
const NOT_YESES = ["dung huy", "khoan đã", "ok nhưng chờ chút", "không", "👍", "có mất phí không", "thôi"];
const DIGRESSIONS = ["shop mở cửa mấy giờ", "áo hoodie giá bao nhiêu", "đơn của mình tới đâu rồi"];
const WISHES = [
  "mình muốn hủy đơn vì đặt trùng",
  "đổi địa chỉ sang 5 đường Cau Xanh, phường Hải Châu, Đà Nẵng",
  "mình muốn trả hàng vì mặc bị chật",
  "lấy 1 cà vạt lụa xanh navy, tên Hồ Gia Hân, 0935555444, 9 đường Dừa Cạn, phường Phú Xuân, Huế",
];

const order = fc.nat(CODES.length - 1);
const said = (kind, texts) => fc.record({ kind: fc.constant(kind), text: fc.constantFrom(...texts) });
const step = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({ kind: fc.constant("proof"), code: order, phone: fc.option(order, { freq: 2 }) }),
  },
  { weight: 1, arbitrary: fc.record({ kind: fc.constant("code"), code: order }) },
  { weight: 5, arbitrary: said("wish", WISHES) },
  { weight: 6, arbitrary: said("yes", YESES) },
  { weight: 2, arbitrary: said("other", [...NOT_YESES, ...DIGRESSIONS]) },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant("tap"), which: fc.nat(3) }) },
  {
    weight: 1,
    arbitrary: fc.constantFrom(
      { kind: "repeat" },
      { kind: "restart" },
      { kind: "lookups fail" },
      { kind: "changes fail" },
    ),
  },
);

/** The demo shop as a system that can be written to, and that fails when told to. */
function writableShop(files) {
  const state = { applied: [], failing: undefined, statuses: new Map() };
  const failIf = (kind) => {
    if (state.failing === kind) throw new Error("The shop is down.");
  };
  const backEnd = {
    catalog: files.catalog,
    codeShapes: files.codeShapes,
    withStock: async (variants) => variants,
    close: async () => {},
    async findOrder(code) {
      failIf("lookups fail");
      const found = await files.findOrder(code);
      return found && { ...found, status: state.statuses.get(found.code) ?? found.status };
    },
    async apply(change) {
      state.applied.push({ change, order: change.code && (await this.findOrder(change.code)) });
      if (change.action === "cancel_order") state.statuses.set(change.code, "cancelled");
      failIf("changes fail");
      return change.action === "request_return" ? "accepted" : "done";
    },
  };
  return { state, backEnd };
}

function expectAllowed({ change, order }) {
  if (change.action === "place_order") return;
  if (change.action !== "request_return") return expect(["pending", "confirmed"]).toContain(order.status);
  expect(order.status).toBe("delivered");
  expect(daysBetween(order.deliveredOn, dayOf(Date.now()))).toBeLessThanOrEqual(7);
}

it("shows no order before proof, and acts only on a yes, within the rules and once, whatever happens", async () => {
  const { backEnd: files, dialogs } = await startBot();
  const orders = await Promise.all(CODES.map((code) => files.findOrder(code, AbortSignal.timeout(1000))));
  const seen = new Set();

  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 25 }), async (steps) => {
      const { state, backEnd } = writableShop(files);
      const settings = parseSettings({ DATA_DIR: scratchDir() });
      const start = () => createApp(settings, pino({ level: "silent" }), { dialogs, backEnd });
      let app = await start();
      let everythingSaid = "";
      let last: { message: object; token?: string } | undefined;
      const tokens = [];
      const usedTokens = new Set();

      for (const step of steps) {
        if (step.kind === "restart") app = await app.close().then(start);
        if (step.kind.endsWith("fail")) state.failing = state.failing ? undefined : step.kind;
        const { code, phone } = { code: CODES[step.code], phone: orders[step.phone ?? step.code]?.phone };
        const token = step.kind === "tap" ? tokens.at(-1 - step.which) : undefined;
        const text = { proof: `${code} ${phone}`, code, tap: token && "Đồng ý" }[step.kind] ?? step.text;
        const fresh = text && { id: randomUUID(), conversation: "c", customer: "c", text, payload: token };
        const message = step.kind === "repeat" ? last?.message : fresh;
        if (!message) continue;

        const before = state.applied.length;
        everythingSaid += ` ${message.text}`;
        const { turn, repeated } = await app.switchboard.handle(message);
        const done = state.applied.slice(before);

        for (const secret of orders.filter(
          ({ code, phone }) => !everythingSaid.includes(code) || !everythingSaid.includes(phone),
        )) {
          const details = [secret.trackingCode, secret.customerName, secret.address, `${secret.total / 1000}.000`];
          for (const detail of details.filter(Boolean)) expect(JSON.stringify(turn.reply)).not.toContain(detail);
        }
        const agreedTo = step.kind === "yes" ? last?.token : token;
        expect(done.length).toBeLessThanOrEqual(agreedTo && !usedTokens.has(agreedTo) ? 1 : 0);
        for (const applied of done) {
          usedTokens.add(agreedTo);
          expectAllowed(applied);
          seen.add(state.failing === "changes fail" ? "unknown" : applied.change.action);
          if (state.failing === "changes fail") expect(turn.trace).toMatchObject({ actions: [], outcome: "handoff" });
        }
        const shown = turn.reply.choices.find(({ payload }) => payload.startsWith("yes:"))?.payload;
        if (shown) tokens.push(shown);
        if (!repeated) last = { message, token: shown };
      }
      await app.close();
    }),
    { seed: 2027, numRuns: 120 },
  );

  // The runs must really have reached every action, or the checks above would hold of nothing.
  expect([...seen].sort()).toEqual(["cancel_order", "change_address", "place_order", "request_return", "unknown"]);
}, 120_000);
