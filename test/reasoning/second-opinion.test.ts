import { describe, expect, it, vi } from "vitest";
import { customerOf, startBot } from "../support/bot.js";
import { sendJson } from "../support/loopback.js";
import { output } from "../support/model.js";
import { COMPARE, caseOf, doubtAll, goods, POLO, readAs, withModel } from "./support.js";

const UNCLEAR = "vụ bữa hổm á";
const RECIPIENT = "Lưu Tuyết Sương 0938555612, 77 đường Mận Hậu, phường Hải Châu, Đà Nẵng";
const HOODIE = "Áo hoodie nỉ unisex";

const answering = (intent: string, names: string[], answer: object) =>
  readAs({ intent, details: goods(...names), answer: { kind: "answer", ...answer } });
const buying = (...cart: [product: string, options: string[], quantity: number][]) =>
  output({
    requests: [{ intent: "buy" }],
    cart: cart.map(([product, options, quantity]) => ({ product, options, quantity })),
  });

/** A model that reads every message, and gives `opinion.next` once. Otherwise it keeps the draft. */
async function withOpinions() {
  const opinion = { next: undefined };
  const started = await withModel(() => {
    const given = opinion.next ?? readAs();
    opinion.next = undefined;
    return given;
  });
  doubtAll(started.app);
  const say = (text: string, next?: object) => {
    opinion.next = next;
    return started.customer.say(text);
  };
  return { ...started, say };
}

describe("the model is asked", () => {
  it.each([
    ["words that were not made out", UNCLEAR],
    ["an I-don't-know", "shop có nhận thêu tên rồng phượng lên áo không"],
    ["a word that the reply passes over", "áo hoodie giá bao nhiêu, giặt có xù lông hông"],
    ["a quoted passage", "đồ bơi có được đổi trả không"],
  ])("on %s", async (_, text) => {
    const { customer } = await withModel(() => readAs());

    expect(await customer.say(text)).toMatchObject({ routedBy: "llm", llmCalls: 1 });
  });

  it.each(["áo hoodie giá bao nhiêu", "cảm ơn shop", "cho mình gặp nhân viên", "máy sấy bốc khói làm con tôi bị bỏng"])(
    "nothing about %j",
    async (text) => {
      const { customer, requests } = await withModel(() => readAs());

      await customer.say(text);

      expect(requests).toEqual([]);
    },
  );

  it("with the evidence, the turns, the state and the draft, after instructions that never change", async () => {
    const { say, requests, app } = await withOpinions();
    await say("lấy 1 áo hoodie size L");
    await say("áo polo có mấy màu vậy?");
    await customerOf(app).say("do you have t-shirts?");

    expect(caseOf(requests[1])).toMatchObject({
      products: expect.arrayContaining([expect.stringMatching(/^Áo polo nam cá sấu .*279\.000đ in stock/)]),
      recent: [{ customer: "lấy 1 áo hoodie size L" }],
      state: { cart: [{ product: HOODIE, options: ["L"], quantity: 1 }], botAwaits: "contact" },
      draft: { reply: expect.stringContaining(POLO) },
    });
    expect(
      new Set(requests.map(({ messages, response_format }) => JSON.stringify([messages[0], response_format]))).size,
    ).toBe(1);
  });
});

describe("the draft stands", () => {
  it.each([
    ["when the model keeps it", readAs()],
    ["on prose", { content: "Tôi nghĩ là giao hàng." }],
    ["on an intent that there is not", readAs({ intent: "wire_money" })],
    ["on an intent that only code may choose", readAs({ intent: "take_offer" })],
  ])("%s", async (_, message) => {
    const local = await customerOf(await startBot()).say(UNCLEAR);

    const reply = await (await withModel(() => message)).customer.say(UNCLEAR);

    expect(reply).toMatchObject({ routedBy: "llm", text: local.text });
  });

  it("and one that is overruled has called nobody", async () => {
    const { say, app } = await withOpinions();

    const reply = await say("chiều mình ghé tiệm lấy luôn nha, kịp không", readAs({ intent: "store_hours" }));

    expect(reply.outcome).toBe("answered");
    expect(await app.desk.open(10)).toEqual([]);
  });
});

describe("the model's commands", () => {
  it("take only values that were said, and are kept as a correction", async () => {
    const { say, app } = await withOpinions();
    const fee = (value) => readAs({ intent: "shipping_fee", details: [{ tag: "place", value }] });

    expect((await say(UNCLEAR, fee("Cần Thơ"))).text).not.toContain("Cần Thơ");
    const reply = await say("vụ bữa hổm á, tui ở Cần Thơ", fee("Cần Thơ"));

    expect(reply.text).toContain("Cần Thơ");
    const [conversation] = await app.store.directory.recent(1);
    const [first] = await app.store.conversations.transcript(conversation, 2);
    expect(first.corrections).toMatchObject([{ text: UNCLEAR, meant: "shipping_fee" }]);
  });

  it("plan a tangled request, and a circle in the plan is refused", async () => {
    const { say } = await withOpinions();

    const reply = await say(
      "đơn NM10259 sđt 0834555121 nếu chưa đi thì hủy luôn, rồi hoàn tiền lại momo",
      readAs({ intent: "cancel_order", after: 1 }, { intent: "refund_policy", after: 0 }),
    );

    expect(reply).toMatchObject({ routedBy: "llm", agents: ["shipping", "payment"], outcome: "asked", actions: [] });
    expect(reply.tasks.map(({ result }) => result)).toEqual(["completed", "completed"]);
  });

  it("fill a cart from a rambling message, and change it", async () => {
    const { say } = await withOpinions();

    const first = await say(
      "ông xã mình chê trắng mau dơ nên polo thôi thì navy L hai cái, à mà hoodie M cho thằng nhỏ nữa",
      buying([POLO, ["Xanh navy", "L"], 2], [HOODIE, ["M"], 1]),
    );
    const second = await say("mà thằng nhỏ nó hổng chịu mặc hoodie đâu?", buying([POLO, ["Xanh navy", "L"], 2]));

    expect(first.text).toMatch(/2 × Áo polo nam cá sấu \(Xanh navy, L\).*\n.*1 × Áo hoodie nỉ unisex \(M\)/);
    expect(second.text).toContain("2 × Áo polo");
    expect(second.text).not.toContain("hoodie");
  });

  it("put in a cart no option, quantity or goods that nobody spoke of", async () => {
    const { say } = await withOpinions();

    const guessed = await say("chốt áo polo đi shop", buying([POLO, ["Xanh navy", "XL"], 7]));
    const invented = await say("vậy được chưa shop?", buying([POLO, [], 1], ["Đồng hồ Rolex", [], 1]));

    expect(guessed.text).toContain(`1 × ${POLO}:`);
    expect(guessed.outcome).toBe("asked");
    expect(invented.text).not.toContain("Rolex");
  });

  it("leave a cart as it is when they give it unchanged, and take one that comes with no request to buy", async () => {
    const { say } = await withOpinions();
    await say("lấy 2 áo hoodie size L");

    await say("thêm 1 cái nữa được hông ta? à thôi khỏi", buying([HOODIE, ["L"], 2]));
    const total = await say("tổng bao nhiêu?");
    const cart = [{ product: HOODIE, options: ["L"], quantity: 1 }];
    const fewer = await say(
      "áo này có túi không, à bớt còn 1 cái thôi?",
      output({ requests: [{ intent: "product_details" }], cart }),
    );

    expect(total.text).toContain(`2 × ${HOODIE}`);
    expect(fewer.text).toContain(`1 × ${HOODIE}`);
  });

  it("do not withdraw a request that the customer has confirmed", async () => {
    const { say, app } = await withOpinions();
    await say("hủy đơn NM10259 sđt 0834555121");
    await say("đồng ý");

    await say("áo hoodie giá nhiêu ta", readAs({ intent: "keep_order" }));

    expect(await app.desk.open(10)).toMatchObject([{ reason: "cancel_order" }]);
  });

  it("do not keep a customer from staff, or lose a recipient", async () => {
    const { say } = await withOpinions();

    const bought = await say(
      `lấy 1 hoodie L, ${RECIPIENT}, ship mấy ngày`,
      output({
        requests: [
          { intent: "buy", words: "lấy 1 hoodie L" },
          { intent: "delivery_time", words: "ship mấy ngày" },
        ],
        cart: [{ product: HOODIE, options: ["L"], quantity: 1 }],
      }),
    );
    const called = await say("cho mình gặp nhân viên, với hoodie giá nhiêu ta", readAs({ intent: "product_price" }));

    expect(bought.text).toContain("Lưu Tuyết Sương");
    expect(called.outcome).toBe("handoff");
  });

  it.each(["acknowledge", "checkout", "resume", "buy"])("confirm nothing as %s", async (intent) => {
    const { say, app } = await withOpinions();
    await say(`lấy 1 áo hoodie size L, ${RECIPIENT}`);

    const reply = await say("ờ để coi, chắc là vậy đó", readAs({ intent }));

    expect(reply).toMatchObject({ llmCalls: 1, actions: [] });
    expect(await app.desk.open(10)).toEqual([]);
  });

  it.each([
    ["emptying it", buying()],
    ["giving up", readAs({ intent: "never_mind" })],
    ["starting over", readAs({ intent: "start_over" })],
    ["a bare edit", readAs({ intent: "remove_item" })],
    ["goods that nobody sells", buying(["túi", [], 1])],
  ])("do not drop a cart by %s, on the model's word alone", async (_, opinion) => {
    const { say } = await withOpinions();
    await say("lấy 1 áo hoodie size L");

    expect((await say("áo này có túi không?", opinion)).outcome).toBe("asked");
    expect((await say("tổng bao nhiêu?")).text).toContain("369.000đ");
  });
});

describe("the model's own answer", () => {
  it("goes out in one call, and puts its goods in view", async () => {
    const { say } = await withOpinions();
    const text = `Dạ đi làm thì anh chọn ${POLO} 279.000đ ạ.`;

    const reply = await say(COMPARE, answering("product_advice", [POLO], { text }));

    expect(reply).toMatchObject({ llmCalls: 1, agents: ["catalog"], outcome: "answered" });
    expect(reply.text).toContain(`anh chọn ${POLO} 279.000đ`);
    expect((await say("lấy 1 cái trắng L")).text).toContain(`1 × ${POLO} (Trắng, L)`);
  });

  it("says that the evidence does not answer, and offers staff", async () => {
    const { say } = await withOpinions();
    const text = "Dạ em chưa có thông tin về trả góp ạ.";

    const reply = await say("đổi trả mà mua trả góp thì sao", answering("instalments", [], { kind: "unknown", text }));

    expect(reply).toMatchObject({ outcome: "declined", text: expect.stringContaining("chưa có thông tin về trả góp") });
    expect(reply.choices).toHaveLength(1);
  });

  it("can offer goods, which a yes takes with no second call", async () => {
    const { say } = await withOpinions();
    const offer = { product: HOODIE, options: ["M"], quantity: 1 };
    const advice = answering("product_advice", [HOODIE], { text: `Dạ ${HOODIE} hợp ạ. Chị lấy size L nhé?`, offer });

    const offered = await say("áo hoodie mặc đi học hợp không", advice);
    const taken = await say("ừ");

    expect(offered.text).toMatch(/Em lên đơn 1 × Áo hoodie nỉ unisex \(M\).*\?$/);
    expect(taken).toMatchObject({ llmCalls: 0, actions: [], text: expect.stringContaining(`1 × ${HOODIE} (M)`) });
  });

  it("can ask, and reads the answer itself, which is no yes to an earlier read-back", async () => {
    const { say, requests, app } = await withOpinions();
    await say(`lấy 1 áo hoodie size L, ${RECIPIENT}`);
    await say("còn cái kia thì sao ta?", answering("vague", [], { kind: "what_meant", text: "Ý chị là áo polo ạ?" }));

    const reply = await say("ừ", readAs({ intent: "product_price", details: goods("áo polo") }));

    expect(caseOf(requests.at(-1)).recent.at(-1).bot).toContain("Ý chị là áo polo ạ?");
    expect(reply).toMatchObject({ actions: [], text: expect.stringContaining("279.000đ") });
    expect(await app.desk.open(10)).toEqual([]);
  });

  it("is read by the model again when it is one question and nothing else", async () => {
    const { say } = await withOpinions();
    await say(
      "áo hoodie mặc đi học hợp không",
      answering("product_advice", [HOODIE], { text: "Dạ hợp lắm ạ, em lên đơn size M nhé?" }),
    );

    expect((await say("ừ", buying([HOODIE, ["M"], 1]))).text).toContain(`1 × ${HOODIE} (M)`);
  });

  it("is shared for half an hour, and served stale when the model is down", async () => {
    let isDown = false;
    const { app, requests } = await withModel((_, response) =>
      isDown ? sendJson(response, 400, {}) : answering("product_advice", [POLO], { text: "Dạ anh chọn áo polo ạ." }),
    );
    await customerOf(app).say(COMPARE);

    expect(await customerOf(app).say(COMPARE)).toMatchObject({
      llmCalls: 0,
      text: expect.stringContaining("nh chọn áo polo ạ"),
    });
    isDown = true;
    const later = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 31 * 60_000);
    const stale = await customerOf(app)
      .say(COMPARE)
      .finally(() => later.mockRestore());

    expect(requests).toHaveLength(2);
    expect(stale.text).toContain("nh chọn áo polo ạ");
  });
});
