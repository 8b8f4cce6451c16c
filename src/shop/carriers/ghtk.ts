import { z } from "zod";
import type { Parcel } from "../../domain/order.js";
import type { CallLimits } from "../../resilience/guard.js";
import { UpstreamError } from "../../resilience/upstream-error.js";
import { looseText, RestClient } from "../live/rest-client.js";
import { type Carrier, dayIn, momentOf, type StageTable, stageOf } from "./carrier.js";

/** 123, 127, 128, 45, 49 and 410 are a courier's own reports, which GHTK has not confirmed, so they stay unknown. */
const STAGES: StageTable = {
  awaiting_pickup: ["1", "2", "8", "12"],
  in_transit: ["3"],
  out_for_delivery: ["4"],
  delivery_failed: ["9"],
  delayed: ["10"],
  delivered: ["5", "6"],
  returning: ["20"],
  returned: ["11", "21"],
  cancelled: ["-1"],
  trouble: ["7", "13"],
};

const resultSchema = z.object({ success: z.boolean() });
const answerSchema = resultSchema.extend({
  order: z.object({ status: z.coerce.string(), modified: looseText, deliver_date: looseText }).nullish(),
});

/** Giao Hàng Tiết Kiệm. */
export class Ghtk implements Carrier {
  readonly name = "GHTK";
  readonly knownAs = /^(ghtk|giaohangtietkiem)/;
  readonly #client: RestClient;

  constructor(site: string, token: string, partnerCode: string) {
    this.#client = new RestClient(site, "/services/shipment", { token, "x-client-source": partnerCode });
  }

  get isWell(): boolean {
    return this.#client.guard.isClosed;
  }

  async track(trackingCode: string, bounds: CallLimits): Promise<Parcel | undefined> {
    const path = `/v2/${encodeURIComponent(trackingCode)}`;
    const { success, order } = (await this.#client.send({ path }, answerSchema, bounds)).body;
    if (!success || !order) return undefined;
    const stage = stageOf(STAGES, order.status);
    const day = dayIn(order.deliver_date);
    // `deliver_date` is the plan until the parcel arrives. After that, `modified` moves when its cash is settled.
    if (stage === "delivered") return { stage, deliveredOn: day };
    return { stage, at: momentOf(`${order.modified.replace(" ", "T")}+07:00`), expectedOn: day };
  }

  async check(bounds: CallLimits): Promise<void> {
    const { body } = await this.#client.send({ path: "/list_pick_add" }, resultSchema, bounds);
    if (!body.success) throw new UpstreamError("denied", "It refused the request.");
  }
}
