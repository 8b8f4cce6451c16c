import type { IncomingHttpHeaders } from "node:http";
import { sendJson, serveLoopback } from "../loopback.js";

export interface Call {
  method: string;
  path: string;
  query: Record<string, string>;
  headers: IncomingHttpHeaders;
  body?: Record<string, unknown>;
}

export type Answer = [status: number, body: unknown, headers?: Record<string, string>];

/** `hang` never answers. `drop` carries the call out and then cuts the connection. */
export type Trouble = Answer | "hang" | "drop";

/** A vendor's JSON API on loopback. It records its calls, and `trouble` can spoil any of them. */
export async function serveStandIn(answer: (call: Call) => Answer) {
  const service = {
    url: "",
    calls: [] as Call[],
    trouble: undefined as ((call: Call) => Trouble | undefined | false) | undefined,
    goDown() {
      service.trouble = () => [502, { message: "Bad Gateway" }];
    },
    recover() {
      service.trouble = undefined;
    },
  };
  service.url = await serveLoopback(async ({ method = "", url = "", headers }, raw, response, bytes) => {
    const type = headers["content-type"] ?? "";
    const form =
      type.startsWith("multipart/") && (await new Response(bytes, { headers: { "content-type": type } }).formData());
    const { pathname: path, searchParams } = new URL(url, service.url);
    const call = {
      method,
      path,
      query: Object.fromEntries(searchParams),
      headers,
      body: form ? Object.fromEntries(form) : raw ? JSON.parse(raw) : undefined,
    };
    service.calls.push(call);
    const trouble = service.trouble?.(call);
    if (trouble === "hang") return;
    if (raw && !form && !type.startsWith("application/json")) return sendJson(response, 400, {});
    const given = Array.isArray(trouble) ? trouble : answer(call);
    return trouble === "drop" ? response.destroy() : sendJson(response, ...given);
  });
  return service;
}

export const pageOf = <Item>(items: Item[], page: string | undefined, size: number) =>
  items.slice((Number(page ?? 1) - 1) * size, Number(page ?? 1) * size);

/** Only the fields that a comma-separated list names, or all when there is no list. */
export const withFields = (item: object, fields?: string) =>
  Object.fromEntries(Object.entries(item).filter(([name]) => fields?.split(",").includes(name) ?? true));

export const asHtml = (text: string) => `<p>${text.replaceAll("&", "&amp;")}</p>\n`;
