import { expect, vi } from "vitest";
import { CONVERSATION } from "../support/line.js";
import { until } from "../support/until.js";

export const CANCEL = "hủy đơn NM10255, sđt 0888555598";
export const HOURS = "shop mở cửa mấy giờ";
export const transcript = ({ store }) => store.conversations.transcript(CONVERSATION, 99);
export const turnsTaken = (app, count: number) => until(async () => expect(await transcript(app)).toHaveLength(count));
export const intentsOf = ({ delivered }) => delivered.map(({ trace }) => trace.intents.join());

/** Stops the next turn that looks up an order, in the middle of its work. */
export function stallShop({ backEnd }) {
  const findOrder = backEnd.findOrder.bind(backEnd);
  return new Promise<() => void>((stalled) => {
    vi.spyOn(backEnd, "findOrder").mockImplementationOnce((...given) =>
      new Promise<void>(stalled).then(() => findOrder(...given)),
    );
  });
}
