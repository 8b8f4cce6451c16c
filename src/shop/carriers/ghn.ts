import { z } from "zod";
import type { Parcel } from "../../domain/order.js";
import { dayOf } from "../../domain/time.js";
import type { CallLimits } from "../../resilience/guard.js";
import { looseText, RestClient } from "../live/rest-client.js";
import { type Carrier, dayIn, momentOf, type StageTable, stageOf } from "./carrier.js";

const STAGES: StageTable = {
  awaiting_pickup: ["ready_to_pick", "picking", "money_collect_picking"],
  in_transit: ["picked", "storing", "transporting", "sorting"],
  out_for_delivery: ["delivering", "money_collect_delivering"],
  delivery_failed: ["delivery_fail", "waiting_to_return"],
  delivered: ["delivered"],
  returning: ["return", "return_transporting", "return_sorting", "returning", "return_fail"],
  returned: ["returned"],
  cancelled: ["cancel"],
  trouble: ["exception", "damage", "lost"],
};

const detailSchema = z.object({
  status: z.string(),
  leadtime: looseText,
  log: z.array(z.object({ status: looseText, updated_date: looseText })).nullish(),
});

/** The documentation shows `data` as a list of one, where clients of the live service read an object. */
const answerSchema = z.object({
  data: z.union([detailSchema, z.array(detailSchema).transform(([first]) => first)]).nullish(),
});

/** Giao Hàng Nhanh. */
export class Ghn implements Carrier {
  readonly name = "GHN";
  readonly knownAs = /^(ghn|giaohangnhanh)/;
  readonly #client: RestClient;

  constructor(site: string, token: string) {
    this.#client = new RestClient(site, "/shiip/public-api/v2", { token });
  }

  get isWell(): boolean {
    return this.#client.guard.isClosed;
  }

  async track(trackingCode: string, bounds: CallLimits): Promise<Parcel | undefined> {
    const body = { order_code: trackingCode };
    const request = { method: "POST", path: "/shipping-order/detail", body, tolerates: 400 } as const;
    const { data } = (await this.#client.send(request, answerSchema, bounds)).body;
    if (!data) return undefined;
    const stage = stageOf(STAGES, data.status);
    // The order's own `updated_date` also moves when its cash is settled, days after delivery.
    const at = momentOf(data.log?.findLast(({ status }) => status === data.status)?.updated_date ?? "");
    const deliveredOn = stage === "delivered" && at ? dayOf(at) : undefined;
    return { stage, at, deliveredOn, expectedOn: dayIn(data.leadtime) };
  }

  async check(bounds: CallLimits): Promise<void> {
    const request = { method: "POST", path: "/shop/all", body: { offset: 0, limit: 1 } } as const;
    await this.#client.send(request, z.object({ code: z.literal(200) }), bounds);
  }
}
