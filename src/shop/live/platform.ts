import type { Order } from "../../domain/order.js";
import type { Variant } from "../../domain/product.js";
import type { CallLimits } from "../../resilience/guard.js";
import type { Option } from "../attributes/options.js";
import type { PublishedProduct } from "../attributes/published.js";

export interface ListedVariant extends Pick<Variant, "pool" | "isBackordered"> {
  id: number;
  /** Tells apart the later variants that share one id on the platform. */
  part?: string;
  /** It may be empty, or shared with another variant. */
  sku: string;
  options: Option[];
  price: number;
  oldPrice?: number;
  stock: number;
  pictures: string[];
}

/** A product that is on sale, as its platform has it. */
export interface PlatformListing extends PublishedProduct {
  id: number;
  name: string;
  category: string;
  url: string;
  variants: ListedVariant[];
}

export interface PlatformOrder extends Omit<Order, "lines"> {
  id: number;
  /** The address as the platform keeps it. */
  addressFields?: Record<string, string>;
  lines: { variantId: number; name: string; quantity: number }[];
}

/** What is particular to one shop platform. `LiveBackEnd` makes a back end of it. */
export interface Platform {
  readonly name: string;
  /** Codes of the shapes that a new shop gives out, for use until real ones have been read. */
  readonly usualCodes: string[];
  /** Everything on sale, or only these products. */
  listings(bounds: CallLimits, ids?: number[]): Promise<PlatformListing[]>;
  /** Keeps up with new orders, and gives `learn` codes of every shape in use. It is called every minute. */
  followOrders(bounds: CallLimits, learn: (codes: Iterable<string>) => void): Promise<void>;
  findOrder(code: string, bounds: CallLimits): Promise<PlatformOrder | undefined>;
  /** The newest order under a phone number, where the platform can search by one. */
  latestOrderOf?(phone: string, bounds: CallLimits): Promise<PlatformOrder | undefined>;
  /** Its few newest, where the platform can list them. */
  ordersOf?(phone: string, bounds: CallLimits): Promise<PlatformOrder[]>;
  /** A write gives the order as it then stands. */
  cancel(id: number, bounds: CallLimits): Promise<PlatformOrder>;
  /** Writes and gives nothing if the address does not fit the order's fields. */
  changeAddress?(order: PlatformOrder, address: string, bounds: CallLimits): Promise<PlatformOrder | undefined>;
  /** Reads one product and one order, and rejects if it cannot. */
  check(bounds: CallLimits): Promise<void>;
}

export const joinAddress = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(", ");
