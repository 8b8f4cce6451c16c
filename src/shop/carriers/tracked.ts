import { LRUCache } from "lru-cache";
import type { Order, OrderStatus, Parcel, ParcelStage } from "../../domain/order.js";
import { MINUTE_MS } from "../../domain/time.js";
import type { Level } from "../../domain/turn.js";
import { foldAccents } from "../../language/accents.js";
import type { Log } from "../../telemetry/log.js";
import type { ShopBackEnd } from "../back-end.js";
import { BackEndWrapper } from "../live/wrapper.js";
import type { Carrier } from "./carrier.js";

/** The order has already been found, so a carrier is not waited on for long. */
const TIMEOUT_MS = 1500;
const TRACKING_CODE = /^\w[\w.-]{2,63}$/;

/** The stages that settle where the goods are. Under any other, the shop's own status stands. */
const STATUS_AT: Partial<Record<ParcelStage, OrderStatus>> = {
  in_transit: "shipping",
  out_for_delivery: "shipping",
  delayed: "shipping",
  delivery_failed: "shipping",
  returning: "shipping",
  delivered: "delivered",
  returned: "returned",
};

function withParcel(order: Order, parcel: Parcel): Order {
  // A status that is not understood may be a dispute or a hold, which the parcel's progress does not lift.
  const status = order.status === "unknown" ? order.status : (STATUS_AT[parcel.stage] ?? order.status);
  const deliveredOn = status === "delivered" ? (parcel.deliveredOn ?? order.deliveredOn) : undefined;
  return { ...order, status, deliveredOn, parcel };
}

/** Adds the carrier's latest event to the orders of any back end. Where the carrier fails, the order comes without it. */
export class TrackedBackEnd extends BackEndWrapper {
  readonly #parcels = new LRUCache<string, { parcel?: Parcel }>({ max: 10_000, ttl: MINUTE_MS });

  constructor(
    inner: ShopBackEnd,
    private readonly carriers: Carrier[],
    private readonly log: Log,
  ) {
    super(inner);
  }

  override get level(): Level {
    const isWell = this.carriers.every((carrier) => carrier.isWell);
    return super.level === "full" && !isWell ? "degraded" : super.level;
  }

  override async findOrder(code: string, signal: AbortSignal): Promise<Order | undefined> {
    const order = await super.findOrder(code, signal);
    if (!order || order.status === "cancelled" || order.status === "returned") return order;
    const parcel = await this.#parcelOf(order, signal);
    return parcel ? withParcel(order, parcel) : order;
  }

  async #parcelOf(
    { carrier: written = "", trackingCode = "" }: Order,
    signal: AbortSignal,
  ): Promise<Parcel | undefined> {
    const name = foldAccents(written).replace(/[^a-z]/g, "");
    const carrier = this.carriers.find(({ knownAs }) => knownAs.test(name));
    if (!carrier || !TRACKING_CODE.test(trackingCode)) return undefined;
    const key = `${carrier.name} ${trackingCode}`;
    const recent = this.#parcels.get(key);
    if (recent) return recent.parcel;
    try {
      const parcel = await carrier.track(trackingCode, { signal, timeoutMs: TIMEOUT_MS });
      this.#parcels.set(key, { parcel });
      return parcel;
    } catch (err) {
      this.log.warn({ carrier: carrier.name, err }, "a parcel could not be tracked");
      return undefined;
    }
  }
}
