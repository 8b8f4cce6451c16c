import { describe, expect, it } from "vitest";
import { nearestAnswers } from "../../src/conversation/turn/written-answers.js";
import { AnswerWeigher } from "../../src/understanding/answers/weigher.js";
import { customerOf } from "../support/bot.js";
import { signIn } from "../support/console.js";
import { SLOW, servePupil, shopWithoutScripts } from "./support.js";

const lesson = (title: string, vi: string, ...messages: string[]) => ({ messages, answer: { title, vi } });
const RESELLERS = lesson(
  "Cộng tác viên",
  "Bên em nhận cộng tác viên, hoa hồng 12%.",
  "shop có tuyển cộng tác viên bán hàng không ạ",
  "mình muốn bán hàng giúp shop ăn hoa hồng",
  "đăng ký cộng tác viên thế nào",
);
const ISLANDS = lesson(
  "Phí ship",
  "Đơn ra đảo có phí 75.000đ.",
  "gửi ra đảo thì phí ship bao nhiêu",
  "ở ngoài hải đảo tiền ship tính sao",
  "ship ra huyện đảo có tốn thêm không",
);
const SEWING = lesson(
  "Đơm lại cúc áo",
  "Bên em đơm lại cúc miễn phí.",
  "áo đứt cúc shop đơm lại được không",
  "có nhận khâu lại cúc áo không",
  "rớt cúc thì shop đính lại giúp không",
);
const CLEANING = lesson(
  "Vệ sinh giày",
  "Bên em vệ sinh giày 90.000đ một đôi.",
  "shop có nhận vệ sinh giày không",
  "giặt giày bao nhiêu một đôi",
  "giày bẩn đem qua làm sạch được không",
);
const CARS = lesson(
  "Gửi ô tô",
  "Ô tô gửi ở hầm chợ ạ.",
  "shop có chỗ đậu ô tô không",
  "có chỗ gửi xe ô tô không",
  "tới cửa hàng thì đậu xe hơi chỗ nào",
);

async function startPupil() {
  const bot = await servePupil({ SHOP_DIR: shopWithoutScripts() });
  const staff = await signIn(bot);
  return {
    ...bot,
    staff,
    teach: async (draft: object) => (await staff.post("teaching/teach", draft)).body,
    overview: async () => (await staff.get("teaching")).body,
    replyTo: async (text: string) => (await customerOf(bot.app).say(text)).text,
  };
}

describe("a written answer", SLOW, () => {
  it("reaches rewordings, leaves other questions alone, and is not moved by another lesson", async () => {
    const { app, teach, replyTo } = await startPupil();
    await teach(RESELLERS);
    const rewordings = ["shop có tuyển ctv không", "co nhan cong tac vien ko", "em muốn làm ctv thì hoa hồng sao ạ"];
    const chances = () =>
      rewordings.map(
        (text) => AnswerWeigher.of(app.dialogs, app.interpreter.models).weigh(text, app.dialogs)[0]?.chance,
      );
    const before = chances();

    expect((await teach(ISLANDS)).lesson).toBeDefined();
    await teach(SEWING);
    expect(chances()).toEqual(before);
    for (const text of rewordings) expect(await replyTo(text)).toContain("12%");
    expect(await replyTo("nhà mình ở đảo thì ship hết nhiêu")).toContain("75.000đ");
    for (const text of ["phí ship", "phí ship bao nhiêu", "ship về Huế hết bao nhiêu"])
      expect(await replyTo(text)).not.toContain("75.000đ");
    expect(await replyTo("có tuyển ctv không, với shop mở cửa mấy giờ")).toMatch(/12%[\s\S]*9h00/);
    expect(await replyTo("đơn NM10258 gửi ra đảo thì phí ship bao nhiêu")).not.toContain("75.000đ");
    expect(nearestAnswers(app.shop.reader.read("ctv cần vốn không"), app)[0]).toMatchObject({ title: "Cộng tác viên" });
  });

  it("is not given to someone who shops with its words", async () => {
    const { teach, replyTo } = await startPupil();
    await teach(SEWING);

    expect(await replyTo("áo mình rớt mất cái nút, nhờ shop đơm lại giùm được không")).toContain("đơm lại cúc");
    for (const text of ["có bán kim chỉ để khâu cúc áo không", "áo này cài cúc hay kéo khóa"])
      expect(await replyTo(text)).not.toContain("đơm lại cúc");
  });

  it("is not given for one phrase, when what is asked for is something else", async () => {
    const { teach, replyTo } = await startPupil();
    await teach(CLEANING);

    expect(await replyTo("giày mình dơ quá, shop có nhận vệ sinh không")).toContain("90.000đ");
    for (const text of ["cho mình hỏi nhà vệ sinh ở đâu", "shop có nhận vệ sinh máy lạnh không"])
      expect(await replyTo(text)).not.toContain("90.000đ");
  });

  it("leaves to a page the case that the page has and it has not", async () => {
    const { teach, replyTo } = await startPupil();
    await teach({ ...CARS, insist: true });

    expect(await replyTo("xe hơi thì gửi ở đâu shop")).toContain("hầm chợ");
    expect(await replyTo("shop có chỗ đậu xe máy không")).not.toContain("hầm chợ");
  });

  it("says first that it would take over everyday questions, and then outranks the page", async () => {
    const { teach, replyTo } = await startPupil();
    const returns = lesson(
      "Đổi trả",
      "Từ nay được đổi trả trong 45 ngày.",
      "chính sách đổi trả sao shop",
      "được đổi hàng trong mấy ngày",
      "mua rồi có trả lại được không",
    );
    const { lesson: id, preview } = await teach(returns);
    expect(id).toBeUndefined();
    expect(preview.taken.map(({ said }) => said)).toContain("chính sách đổi trả thế nào");
    expect(await replyTo("quy định đổi trả của shop là gì")).not.toContain("45 ngày");

    await teach({ ...returns, insist: true });
    expect(await replyTo("quy định đổi trả của shop là gì")).toContain("45 ngày");
  });

  it("is one card, which can be edited whole, told what it is not for, and saved twice", async () => {
    const { staff, teach, overview, replyTo } = await startPupil();
    const id = "0123456789abcdef";
    await teach({ ...RESELLERS, id });
    await teach({ ...RESELLERS, id });
    const [{ intent, changes }, ...others] = (await overview()).lessons;
    expect([changes, others]).toEqual([1, []]);

    const lookAlike = "cộng tác viên của shop nói chuyện hỗn quá";
    await teach({ intent, messages: [lookAlike] });
    expect(await replyTo(lookAlike)).toContain("12%");
    await teach({ intent, isWhole: true, messages: RESELLERS.messages.slice(1), except: [lookAlike] });
    expect((await overview()).lessons).toMatchObject([
      { messages: RESELLERS.messages.slice(1), except: [lookAlike], answer: RESELLERS.answer },
    ]);
    expect(await replyTo("ctv của shop nói chuyện hỗn")).not.toContain("12%");
    expect((await staff.post("teaching/try", { text: "có tuyển ctv không" })).body.intents).toEqual([intent]);

    await staff.post("teaching/forget", { intent });
    expect(await replyTo("có tuyển ctv không")).not.toContain("12%");
  });
});

describe("a reply that was wrong", SLOW, () => {
  it("is listed with its question when the customer rejects it, or staff mark it", async () => {
    const { app, staff, overview } = await startPupil();
    const say = async (conversation: string, text: string) =>
      (await app.switchboard.handle({ id: text, conversation, customer: conversation, text })).turn;
    await say("terminal:a", "shop mở cửa mấy giờ");
    await say("terminal:a", "sai rồi");
    const { trace } = await say("terminal:b", "mình là Trần Thu Hà, có ship cod không");

    expect((await staff.post("teaching/wrong", { conversation: "terminal:b", turn: "none" })).status).toBe(404);
    await staff.post("teaching/wrong", { conversation: "terminal:b", turn: trace.turnId });
    const { groups } = await overview();
    expect(groups).toMatchObject([
      { why: "wrong", conversation: "terminal:b" },
      { why: "rejected", messages: [{ text: "shop mở cửa mấy giờ" }], reply: expect.stringContaining("9h00") },
    ]);
    expect(JSON.stringify(groups)).not.toContain("Thu Hà");
  });
});
