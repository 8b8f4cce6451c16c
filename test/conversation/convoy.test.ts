import { expect, it } from "vitest";
import { Convoy, keepInStep } from "../../src/conversation/convoy.js";
import { customerOf, startBot } from "../support/bot.js";

it("takes turns through each step together, in their order, and a crowd in several convoys", async () => {
  const convoy = new Convoy();
  const steps: string[] = [];
  const turns = Array.from({ length: 40 }, (_, at) => at);
  await Promise.all(
    turns.map(async (turn) => {
      await convoy.join();
      steps.push(`read ${turn}`);
      await keepInStep();
      steps.push(`answer ${turn}`);
    }),
  );

  const stepsOf = (some: number[]) => ["read", "answer"].flatMap((step) => some.map((turn) => `${step} ${turn}`));
  expect(steps).toEqual([...stepsOf(turns.slice(0, 32)), ...stepsOf(turns.slice(32))]);
});

it("gives customers who write at once the replies that each would get alone", async () => {
  const app = await startBot();
  const texts = ["shop mở cửa mấy giờ", "mã otp của em là 482913", "ship về Huế bao nhiêu", "đổi trả thế nào"];
  const replyTo = async (text: string) => (await customerOf(app).say(text)).text;
  const alone: string[] = [];
  for (const text of texts) alone.push(await replyTo(text));

  expect(await Promise.all(texts.map(replyTo))).toEqual(alone);
});
