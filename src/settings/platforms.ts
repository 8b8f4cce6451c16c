import { z } from "zod";
import { type OrderStatus, orderStatusSchema } from "../domain/order.js";
import { isLoopback } from "./loopback.js";

/** It goes into a header, where anything else would fail with an error that quotes it. */
export const credential = z
  .string()
  .trim()
  .regex(/^[!-~]+$/, "must have no spaces or accents; copy it again")
  .optional();

function isSafeForCredentials(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, hostname, username, password } = new URL(address);
  return !username && !password && (protocol === "https:" || (protocol === "http:" && isLoopback(hostname)));
}

const secureAddress = (example: string) =>
  z.string().trim().refine(isSafeForCredentials, `must be an https address with no password in it, such as ${example}`);
export const addressOr = (usual: string) => secureAddress(usual).default(usual);

export const countUpTo = (most: number) => {
  const error = `must be a whole number from 1 to ${most}`;
  return z.coerce.number({ error }).int({ error }).min(1, { error }).max(most, { error });
};

const statusPairs = z.string().transform((written, context) => {
  const statuses = new Map<string, OrderStatus>();
  for (const pair of written.split(",")) {
    const [theirs, ours] = pair.split("=").map((half) => half.trim());
    const { data: status } = orderStatusSchema.safeParse(ours);
    if (theirs && status) statuses.set(theirs.replace(/^wc-/, ""), status);
    else context.addIssue(`must be pairs such as packed=confirmed, ending in ${orderStatusSchema.options.join(", ")}`);
  }
  return statuses;
});

/** The variables of the shop platforms and the carriers. */
export const platformVariables = {
  CATALOG_SYNC_MINUTES: countUpTo(1440).default(15),

  HARAVAN_TOKEN: credential,
  HARAVAN_ORDER_DAYS: countUpTo(3650).optional(),
  HARAVAN_STOREFRONT_URL: secureAddress("https://shop.example.com").optional(),
  HARAVAN_API_URL: addressOr("https://apis.haravan.com"),

  WOOCOMMERCE_URL: secureAddress("https://shop.example.com").optional(),
  WOOCOMMERCE_KEY: credential,
  WOOCOMMERCE_SECRET: credential,
  WOOCOMMERCE_STATUSES: statusPairs.optional(),

  GHN_TOKEN: credential,
  GHN_API_URL: addressOr("https://online-gateway.ghn.vn"),

  GHTK_TOKEN: credential,
  GHTK_PARTNER_CODE: credential,
  GHTK_API_URL: addressOr("https://services.giaohangtietkiem.vn"),
};

export type PlatformSettings = z.output<z.ZodObject<typeof platformVariables>>;

export function platformRules(env: PlatformSettings & { SHOP_DIR?: string }): [broken: unknown, problem: string][] {
  const woo = ["WOOCOMMERCE_URL", "WOOCOMMERCE_KEY", "WOOCOMMERCE_SECRET"] as const;
  const hasWoo = woo.some((name) => env[name]);
  return [
    ...woo.map((name): [unknown, string] => [hasWoo && !env[name], `${name} is not set: WooCommerce needs it.`]),
    [
      hasWoo && env.HARAVAN_TOKEN,
      "HARAVAN_TOKEN and WOOCOMMERCE_URL are both set: a shop has one, so unset the other.",
    ],
    [
      (hasWoo || env.HARAVAN_TOKEN) && !env.SHOP_DIR,
      "SHOP_DIR is not set, so real orders would meet the demo shop's policies and bank account: set it to your shop's folder.",
    ],
    [env.GHTK_TOKEN && !env.GHTK_PARTNER_CODE, "GHTK_PARTNER_CODE is not set: GHTK needs it with GHTK_TOKEN."],
  ];
}
