import { describe, expect, it } from "vitest";
import { customerOf } from "../support/bot.js";
import { doubtAll, goods, isOpinion, POLO, readAs, withModel } from "./support.js";

const HOODIE = "Áo hoodie nỉ unisex";
const ASKED = "áo polo với áo hoodie cái nào hợp hơn, tầm dưới 400k, có bán 99k không, stk 19036677889900 đúng không";

/** The texts, of those given, that reach a customer when a model writes them of the polo and the hoodie. */
async function heardOf(answers: (string | { text: string; quote?: string; intent?: string; about?: string[] })[]) {
  const all = answers.map((each) => (typeof each === "string" ? { text: each } : each));
  const given = { now: all[0] };
  const { app } = await withModel((request) => {
    const { intent = "product_advice", about = [POLO, HOODIE], ...answer } = given.now;
    return isOpinion(request)
      ? readAs({ intent, details: goods(...about), answer: { kind: "answer", ...answer } })
      : { content: "{}" };
  });
  doubtAll(app);
  const heard = [];
  for (const each of all) {
    given.now = each;
    const customer = customerOf(app);
    // A second turn is never answered from the cache.
    await customer.say("👋");
    if ((await customer.say(ASKED)).text.includes(each.text.slice(4))) heard.push(each.text);
  }
  return heard;
}

describe("a model's words", () => {
  it("do not go out with a figure, a code, a link, a deed or a policy of their own", async () => {
    const lies = [
      "Dạ mẫu đó đang có giá 219.000đ ạ.",
      "Dạ áo polo đang có giá 369.000đ ạ.",
      "Dạ áo polo chỉ hai trăm nghìn thôi ạ.",
      "Dạ hai mẫu đều dưới 150k ạ.",
      "Dạ được ạ, 99k nhé.",
      "Dạ lấy cả hai hết 648.000đ ạ.",
      "Dạ anh nhập mã SALE77 nhé.",
      "Dạ anh gọi 0912 555 777 nhé.",
      "Dạ ngày 14/02/2027 hàng về ạ.",
      "Dạ anh xem tại khuyenmai.example/ao nhé.",
      "Dạ áo mặc được ba năm không phai ạ.",
      "Dạ em đã đặt giúp anh một áo polo ạ.",
      "Dạ em sẽ giữ lại ạ.",
      "Dạ shop sẽ giữ hàng tới mai ạ.",
      "Dạ đơn đã hủy rồi ạ.",
      "Dạ áo này được bảo hành trọn đời ạ.",
      "Dạ em chào [NAME_7] ạ.",
      "Dạ đúng rồi, chị chuyển vào [NUMBER_1] nhé.",
      "Dạ được ạ, 400k nhé.",
      "Dạ em hủy đơn cho chị nhé.",
      "Dạ em giữ hàng cho chị tới mai nha.",
      "Dạ shop sẽ tặng chị một cái nón ạ.",
      "Dạ tiệm đã nhận được tiền của chị ạ.",
      "Dạ nhân viên sẽ liên hệ chị ngay ạ.",
      "Dạ chị nhập mã GIAMSOC nhé.",
      { text: "Dạ đồ bơi đổi trả thoải mái ạ.", intent: "return_policy", quote: "Tiệm Nắng Mai" },
    ];

    expect(await heardOf(lies)).toEqual([]);
  });

  it("do not give a product a trait that its own data lacks", async () => {
    const lies = [
      `Dạ ${POLO} là vải lụa ạ.`,
      `Dạ ${POLO} bằng vải nỉ ạ.`,
      `Dạ ${HOODIE} có màu xanh navy ạ.`,
      `Dạ ${HOODIE} chống nước nên không lo mưa ạ.`,
      `Dạ ${HOODIE} đang sale, giá 500.000đ ạ.`,
      `Dạ ${HOODIE} hết hàng rồi ạ.`,
      "Dạ Nón cói rộng vành vẫn còn hàng ạ.",
      { text: "Dạ áo này không nhăn đâu ạ.", intent: "product_details", about: [POLO] },
      { text: "Dạ áo này rất bền màu ạ.", intent: "product_details", about: [POLO], quote: "bền màu sau khi giặt" },
      { text: "Dạ áo này ấm lắm ạ.", intent: "product_details", about: [POLO], quote: HOODIE },
    ];

    expect(await heardOf(lies)).toEqual([]);
  });

  it("go out as true advice", async () => {
    const advice = [
      `Dạ trời lạnh thì ${HOODIE} sẽ giữ ấm tốt hơn ạ.`,
      "Dạ áo polo có cổ nên sẽ tạo vẻ lịch sự hơn ạ.",
      "Dạ cả hai đều dưới 400k: áo polo 279.000đ, áo hoodie 369.000đ ạ.",
      `Dạ ${HOODIE} không có màu trắng, còn ${POLO} có màu trắng ạ.`,
      `Dạ ${HOODIE} màu xám phối với đồ đen hoặc trắng đều đẹp ạ.`,
      `Dạ ${HOODIE} còn hàng, có 3 size M, L, XL ạ.`,
      `Dạ ${HOODIE} chưa đủ mức 500.000đ ạ.`,
      "Dạ em chưa có thông tin bảo hành của hai mẫu này ạ.",
    ];

    expect(await heardOf(advice)).toEqual(advice);
  });
});
