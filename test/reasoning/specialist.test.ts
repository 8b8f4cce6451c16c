import { describe, expect, it } from "vitest";
import { output, toolCalls } from "../support/model.js";
import { COMPARE, doubtAll, isOpinion, lookingFurther, readAs, says, withModel } from "./support.js";

describe("a specialist with a model", () => {
  it("looks further where the first evidence was too little, having fetched the products first", async () => {
    const advice = "Dạ đi làm thì anh chọn áo polo 279.000đ, còn mặc nhà thì áo thun 179k ạ.";
    const { customer, requests } = await withModel(lookingFurther(() => says(advice)));

    const reply = await customer.say(COMPARE);

    expect(reply).toMatchObject({ llmCalls: 2, agents: ["catalog"], outcome: "answered" });
    expect(reply.text).toContain("anh chọn áo polo 279.000đ");
    expect(requests[1].messages[1].content).toContain("PL01");
  });

  it("is not heard when it invents, and the template goes out", async () => {
    const { customer } = await withModel(lookingFurther(() => says("Dạ áo polo đang có giá 219.000đ ạ.")));

    const { text } = await customer.say(COMPARE);

    expect(text).not.toContain("219.000đ");
    expect(text).toContain("279.000đ");
  });

  it("may speak of policy only on a passage that is really in the page", async () => {
    const passage = "tiệm không nhận đổi trả đồ lót và đồ bơi";
    const answer = "Dạ áo thì đổi trả được, chỉ đồ lót và đồ bơi là không ạ.";
    const script = (quote) => (request) =>
      request.messages.length > 2
        ? says(answer, quote)
        : toolCalls(["search_policies", { question: "hàng không đổi trả đồ lót" }]);

    const honest = await (await withModel(lookingFurther(script(passage)))).customer.say(COMPARE);
    const invented = await (
      await withModel(lookingFurther(script("mọi sản phẩm đều được đổi trả thoải mái")))
    ).customer.say(COMPARE);

    expect(honest.text).toContain("chỉ đồ lót và đồ bơi là không");
    expect(invented.text).not.toContain("đồ bơi");
  });

  it("cannot carry out an action, or use another specialist's tool", async () => {
    const { app, customer, requests } = await withModel(
      lookingFurther(() => toolCalls(["cancel_order", { code: "NM10257" }], ["my_orders", {}])),
    );
    await customer.say("kiểm tra đơn NM10257 sđt 0866555973");

    const reply = await customer.say(COMPARE);

    expect(reply.actions).toEqual([]);
    expect(await app.desk.open(10)).toEqual([]);
    expect(
      requests
        .at(-1)
        .messages.slice(-2)
        .map(({ content }) => content),
    ).toEqual(Array(2).fill('{"error":"There is no such tool."}'));
    expect(reply.llmCalls).toBe(3);
  });

  it("gets no stranger's order, whatever it asks for", async () => {
    const { customer, requests } = await withModel((request, _, count) => {
      if (isOpinion(request)) return readAs({ intent: "shop_services" });
      return request.messages.length > 4
        ? says("Dạ mã vận đơn là VTP98379570 ạ.")
        : toolCalls(["my_orders", count % 2 ? { code: "NM10239" } : {}]);
    });

    const reply = await customer.say("shop có dịch vụ thêu rồng phượng thủ công không");

    expect(requests.some(({ messages }) => messages.some(({ content }) => content === '{"orders":[]}'))).toBe(true);
    expect(JSON.stringify(requests)).not.toContain("VTP98379570");
    expect(reply.text).not.toContain("VTP98379570");
  });

  it("is stopped after a few rounds of tools", async () => {
    const { customer } = await withModel(lookingFurther(() => toolCalls(["search_products", { query: "áo" }])));

    const reply = await customer.say(COMPARE);

    expect(reply.llmCalls).toBe(5);
    expect(reply.text).toContain("279.000đ");
  });
});

describe("a provider", () => {
  it("sees a customer's phone, name and address only as placeholders", async () => {
    const { app, customer, requests } = await withModel((request) =>
      isOpinion(request) ? readAs({ intent: "product_advice" }) : says("Dạ mẫu này hợp ạ."),
    );
    await customer.say(
      "lấy 1 kẹp tóc càng cua màu nâu, tên Lưu Tuyết Sương, 0938 555 612, 77 đường Mận Hậu, phường Hải Châu, Đà Nẵng",
    );

    doubtAll(app);
    await customer.say("cái này chất liệu gì, Lưu Tuyết Sương tóc dày kẹp được không");

    const sent = JSON.stringify(requests);
    expect(sent).toContain("[NAME_");
    for (const detail of ["Tuyết Sương", "555 612", "0938555612", "Mận Hậu"]) expect(sent).not.toContain(detail);
  });

  it("does not see the recipient that an earlier task of the same turn told", async () => {
    const status = "đơn NM10251 sđt 0934555606 người nhận là ai";
    const advice = "áo thun Mộc hay áo thun Phố hợp hơn";
    const { app, customer, requests } = await withModel((request) =>
      isOpinion(request)
        ? readAs({ intent: "order_status", words: status }, { intent: "product_advice", words: advice, after: 0 })
        : output({ answers: false, reply: "", quote: null }),
    );

    doubtAll(app);
    const { text } = await customer.say(`${status}, nếu đơn tới đâu thì tư vấn size ${advice}`);

    expect(text).toContain("Huỳnh Mỹ Duyên");
    expect(JSON.stringify(requests.at(-1))).toContain("[NAME_");
    expect(JSON.stringify(requests)).not.toMatch(/Duyên|Me Xanh/);
  });

  it.each(["ok", "thôi"])("does not see an address once %j has ended its flow", async (ending) => {
    const { customer, requests } = await withModel(() => readAs());
    await customer.say("đổi địa chỉ đơn NM10258 sđt 0888555128");
    expect((await customer.say("sau lưng quán ông Sáu Lèo, Cần Thơ")).text).toContain("Sáu Lèo");
    await customer.say(ending);

    await customer.say("vụ bữa hổm á");

    expect(JSON.stringify(requests.at(-1))).toContain("[ADDRESS_");
    expect(JSON.stringify(requests)).not.toContain("Sáu Lèo");
  });

  it("does not see an address that was typed a piece at a time", async () => {
    const { customer, requests } = await withModel(() => readAs({ intent: "order_status" }));
    for (const text of ["đổi địa chỉ đơn NM10258 sđt 0888555128", "số 5", "đường Mận Hậu", "Cà Mau", "thôi"])
      await customer.say(text);

    await customer.say("vụ bữa hổm á");

    expect(JSON.stringify(requests.at(-1))).toContain("[ADDRESS_");
    expect(JSON.stringify(requests.at(-1))).not.toContain("Mận Hậu");
  });

  it.each(["cty Pouyuen cổng sau, hỏi chị Thắm kế toán", "gửi cho Thắm chỗ cty Pouyuen cổng sau được không?"])(
    "does not see %j, said when asked where to deliver, then or later",
    async (text) => {
      const { app, customer, requests } = await withModel(() => readAs());
      doubtAll(app);

      for (const each of ["lấy 1 áo hoodie size L", text, "áo này giặt có xù lông không?"]) await customer.say(each);

      expect(JSON.stringify(requests.at(-1))).toContain("xù lông");
      expect(JSON.stringify(requests)).not.toMatch(/Thắm|Pouyuen/);
    },
  );

  it("does see a size, which is no name", async () => {
    const { app, customer, requests } = await withModel(() => readAs());
    await customer.say(
      "lấy 1 áo hoodie size L, Lưu Tuyết Sương 0938555612, 77 đường Mận Hậu, phường Hải Châu, Đà Nẵng",
    );

    doubtAll(app);
    await customer.say("áo này giặt có xù lông không?");

    expect(requests.at(-1).messages[1].content).toContain("Áo hoodie nỉ unisex (L)");
  });

  it("does not see a code that was sent apart from its label", async () => {
    const { customer, requests } = await withModel(() => readAs({ intent: "order_status" }));

    for (const text of ["mã otp của chị là", "73510462", "vụ bữa hổm á"]) await customer.say(text);

    expect(JSON.stringify(requests)).toContain("••••");
    expect(JSON.stringify(requests)).not.toContain("73510462");
  });

  it("does not see an order's recipient, even once the customer has been told it", async () => {
    const { customer, requests } = await withModel(() => readAs({ intent: "order_status" }));
    const { text } = await customer.say("đơn NM10251 sđt 0934555606 giao tới đâu rồi, người nhận ghi ai");
    expect(text).toContain("Huỳnh Mỹ Duyên");

    await customer.say("vụ bữa hổm á");

    expect(JSON.stringify(requests)).toContain("GHN76872229");
    expect(JSON.stringify(requests)).not.toMatch(/Duyên|Me Xanh/);
  });
});
