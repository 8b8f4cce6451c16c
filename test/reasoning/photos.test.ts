import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { savePhoto } from "../../src/channels/images/photo-store.js";
import { packagePath } from "../../src/settings/paths.js";
import { output } from "../support/model.js";
import { isOpinion, readAs, withModel } from "./support.js";

const bytes = readFileSync(packagePath("manifest/color.png"));

async function seeing(sight: object, variables = { OPENAI_PHOTOS: "true" }) {
  const { app, requests } = await withModel((request) => (isOpinion(request) ? readAs() : output(sight)), variables);
  const photo = await savePhoto(app.store.values, "guest", { type: "image/png", bytes });
  const send = async (text: string, photos?: object[]) => {
    const message = { id: randomUUID(), conversation: "guest", customer: "guest", text, photos };
    const { reply, trace, progress } = (await app.switchboard.handle(message)).turn;
    return { ...reply, ...trace, ...progress };
  };
  return { app, requests, say: send, show: (text = "", shown = photo) => send(text, [shown]) };
}

const HOODIE = { kind: "product", description: "Áo hoodie màu xám", search: "hoodie" };

describe("a photo of goods", () => {
  it("goes to staff and to no model, unless the owner has turned that on", async () => {
    const { show, requests } = await seeing(HOODIE, {});

    expect((await show("bn")).outcome).not.toBe("answered");
    expect(requests).toEqual([]);
  });

  it("brings up its best match to be confirmed, and then the question is answered", async () => {
    const { app, show, say, requests } = await seeing(HOODIE);

    const asked = await show("mẫu này còn size L không");
    const answered = await say("đúng rồi");

    expect(requests[0].messages[1].content[1].image_url.url).toBe(`data:image/png;base64,${bytes.toString("base64")}`);
    expect(asked).toMatchObject({ outcome: "asked", awaits: "product", text: expect.stringContaining("Áo hoodie") });
    expect(answered).toMatchObject({ outcome: "answered", text: expect.stringMatching(/hoodie.*\(L\)/) });
    expect(await app.desk.open(10)).toEqual([]);
  });

  it("is never bought before the customer has said which it is", async () => {
    const { show, say } = await seeing({ ...HOODIE, search: "áo thun" });

    const asked = await show("lấy 2 cái này");
    const picked = await say("2");

    expect(asked).toMatchObject({ cart: [], awaits: "product" });
    expect(picked.cart).toMatchObject([{ product: /^2\. (.*?):/m.exec(asked.text)[1], quantity: 2 }]);
  });

  it("goes to staff when nothing looks like it", async () => {
    const { app, show } = await seeing({ kind: "product", description: "Một chiếc ô tô", search: "Vinfast" });

    expect((await show()).outcome).toBe("handoff");
    expect((await app.desk.open(10))[0].notes.join()).toContain("Một chiếc ô tô");
  });

  it("is not fetched from an address that a message names", async () => {
    const { show, requests, app } = await seeing(HOODIE);

    const reply = await show("", {
      url: `${app.settings.models.providers[0].baseUrl}/chat/completions`,
      type: "image/png",
    });

    expect(reply.outcome).toBe("handoff");
    expect(requests).toEqual([]);
  });
});

describe("any other photo goes to staff with a line on what it shows", () => {
  it.each([
    ["damage", "Áo bị rách ở vai", /xin lỗi/],
    ["receipt", "Biên lai chuyển 354.000đ, đã thành công", /đối chiếu/],
  ])("as %s does", async (kind, description, words) => {
    const { app, show, say } = await seeing({ kind, description, search: "hoodie" });
    await say("đơn NM10257 sđt 0866555973 tới đâu rồi");

    const reply = await show();

    expect(reply).toMatchObject({ outcome: "handoff", actions: [], text: expect.stringMatching(words) });
    expect(reply.text).not.toContain(description);
    expect((await app.desk.open(10))[0].notes).toContainEqual(
      expect.stringContaining(`chưa ai kiểm tra: ${description}`),
    );
    expect((await app.shop.findOrder("NM10257", AbortSignal.timeout(1000))).paymentStatus).toBe("unpaid");
  });
});
