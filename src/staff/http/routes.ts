import type { Response } from "restify";
import { Refusal, readBody, sendJson } from "../../server/http.js";
import type { Routes } from "../../server/routes.js";
import type { StaffConsole } from "../console.js";
import { type Endpoint, FileAnswer } from "../endpoint.js";
import { ConsoleGate, type ConsoleParts, readInput } from "./gate.js";
import { addLive } from "./live.js";
import { addConsolePage } from "./page.js";
import { addSignIn } from "./sign-in.js";

function sendFile(response: Response, { type, content, name }: FileAnswer): void {
  if (name) response.setHeader("content-disposition", `attachment; filename="${name.replace(/[^\w.-]/g, "_")}"`);
  response.sendRaw(200, content, { "content-type": type });
}

function addEndpoint(gate: ConsoleGate, { audit }: StaffConsole, endpoint: Endpoint): void {
  const { method, path, ownersOnly, subject, isUnrecorded, mostBytes } = endpoint;
  gate.add(method, path, async ({ member }, request, response) => {
    if (ownersOnly && member.role !== "owner") throw new Refusal(403, "Only an owner may do this.", "owners-only");
    const input = await readInput(request, endpoint.input, mostBytes !== undefined);
    const file = mostBytes === undefined ? undefined : await readBody(request, mostBytes);
    const answer = await endpoint.handle(input, member, file);
    if ((method === "post" && !isUnrecorded) || subject) await audit.record(member.name, path, subject?.(input));
    if (answer instanceof FileAnswer) sendFile(response, answer);
    else sendJson(response, 200, answer ?? {});
  });
}

/** Serves the staff console and starts its background work. Gives what stops both. */
export function addConsole(routes: Routes, parts: ConsoleParts): () => Promise<void> {
  const { staff } = parts;
  const gate = new ConsoleGate(routes, staff.sessions);
  addConsolePage(routes);
  addSignIn(gate, parts);
  for (const endpoint of staff.features.flatMap(({ endpoints }) => endpoints)) addEndpoint(gate, staff, endpoint);
  const stops = [addLive(gate, staff), ...staff.features.flatMap(({ start }) => start?.() ?? [])];
  return async () => void (await Promise.all(stops.map((stop) => stop())));
}
