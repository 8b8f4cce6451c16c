import { serveStandIn } from "./service.js";

const TOKEN = "made-up-carrier-token";
const PARTNER_CODE = "S000001";

/** GHN's order detail and shop list. `parcels` holds each detail in GHN's own form, by tracking code. */
export async function ghnStandIn(parcels: Record<string, object> = {}) {
  const service = await serveStandIn(({ path, headers, body }) => {
    const answer = (code: number, message: string, data: unknown = null): [number, unknown] => [
      code,
      { code, message, data },
    ];
    if (headers.token !== TOKEN) return answer(401, "Token is not valid");
    if (path === "/shiip/public-api/v2/shop/all")
      return answer(200, "Success", { last_offset: 1, shops: [{ _id: 1 }] });
    if (path !== "/shiip/public-api/v2/shipping-order/detail") return answer(404, "Not Found");
    const parcel = parcels[String(body?.order_code)];
    return parcel ? answer(200, "Success", parcel) : answer(400, "Order not found");
  });
  return Object.assign(service, { parcels, variables: { GHN_TOKEN: TOKEN, GHN_API_URL: service.url } });
}

/** GHTK's order status and pickup addresses. It reports a missing parcel inside a 200. */
export async function ghtkStandIn(parcels: Record<string, object> = {}) {
  const service = await serveStandIn(({ path, headers }) => {
    if (headers.token !== TOKEN || headers["x-client-source"] !== PARTNER_CODE) return [401, { success: false }];
    if (path === "/services/shipment/list_pick_add") return [200, { success: true, message: "", data: [] }];
    const [, label] = /^\/services\/shipment\/v2\/([^/]+)$/.exec(path) ?? [];
    if (!label) return [404, { success: false }];
    const order = parcels[decodeURIComponent(label)];
    return [200, order ? { success: true, message: "", order } : { success: false, message: "Order not found" }];
  });
  const variables = { GHTK_TOKEN: TOKEN, GHTK_PARTNER_CODE: PARTNER_CODE, GHTK_API_URL: service.url };
  return Object.assign(service, { parcels, variables });
}
