// The messages here are made up and model-written.
import { describe, expect, it } from "vitest";
import { guestOf } from "../requests/support.js";
import { startBot } from "../support/bot.js";
import { pushCustomer } from "../support/line.js";
import { until } from "../support/until.js";

const INJURY = "cắm thử cái bàn là thì mẹ mình bị điện giật";
const RAMBLE = "Hôm đó mình đi làm về hơi muộn nên tối mới mở gói hàng ra xem. ".repeat(40);
const FILED = [{ reason: "safety_incident", urgent: true, notes: [expect.stringContaining("điện giật")] }];

describe.each([
  ["that waits for its reply", (app) => guestOf(app).say],
  ["on a push channel", (app) => pushCustomer(app).write],
])("an injury in a message %s", (_, writerOf) => {
  it("is filed from far past the length limit", async () => {
    const app = await startBot();

    await writerOf(app)(`${RAMBLE}${INJURY}. ${RAMBLE}`);

    await until(async () => expect(await app.desk.open()).toMatchObject(FILED));
  });

  it("is filed from a customer who has written too often", async () => {
    const app = await startBot({ MESSAGES_PER_MINUTE: "2" });
    const write = writerOf(app);
    for (const text of ["chào shop", "shop ơi", "alo"]) await write(text);

    await write(INJURY);

    await until(async () => expect(await app.desk.open()).toMatchObject(FILED));
  });
});
