import type { CallLimits } from "../../resilience/guard.js";
import { UpstreamError } from "../../resilience/upstream-error.js";
import type { PlatformSettings } from "../../settings/platforms.js";
import { carriersOf, platformOf } from "./connect.js";

export interface ServiceCheck {
  status: "ok" | "fail";
  subject: string;
  /** What was found and, after a failure, what to do. */
  text: string;
}

interface Service {
  name: string;
  check(bounds: CallLimits): Promise<void>;
}

const ADVICE: Record<string, { credentials: string; address: string }> = {
  Haravan: {
    credentials: "Check HARAVAN_TOKEN, and that its private app may read products and orders.",
    address: "Check HARAVAN_API_URL, and that the shop sells in đồng.",
  },
  WooCommerce: {
    credentials: "Check WOOCOMMERCE_KEY and WOOCOMMERCE_SECRET, and that the host passes the Authorization header on.",
    address:
      "Check that WOOCOMMERCE_URL is the site's final address, that permalinks are on and that it sells in đồng.",
  },
  GHN: { credentials: "Check GHN_TOKEN.", address: "Check GHN_API_URL." },
  GHTK: { credentials: "Check GHTK_TOKEN and GHTK_PARTNER_CODE.", address: "Check GHTK_API_URL." },
};

async function checkService(service: Service): Promise<ServiceCheck> {
  const { name } = service;
  try {
    await service.check({ signal: new AbortController().signal, timeoutMs: 10_000, once: true });
    return { status: "ok", subject: name, text: "It accepts the credentials." };
  } catch (error) {
    if (!(error instanceof UpstreamError)) throw error;
    const isRefused = error.fault === "denied" || error.status === 403;
    return {
      status: "fail",
      subject: name,
      text: `${error.message} ${ADVICE[name]?.[isRefused ? "credentials" : "address"]}`,
    };
  }
}

/** Tries the credentials of each platform and carrier that is set up. It only reads. */
export async function checkShopServices(settings: PlatformSettings): Promise<ServiceCheck[]> {
  const services: Service[] = [(await platformOf(settings)) ?? [], carriersOf(settings)].flat();
  return Promise.all(services.map(checkService));
}
