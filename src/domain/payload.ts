/** What a tapped choice means. */
export type Payload =
  | { kind: "yes" | "no"; token: string }
  | { kind: "intent"; intent: string }
  /** The choice's label is the value of an option, such as a size. */
  | { kind: "option" }
  /** The same as typing the choice's label. */
  | { kind: "text" };

export function writePayload(payload: Payload): string {
  if (payload.kind === "text" || payload.kind === "option") return payload.kind;
  return `${payload.kind}:${payload.kind === "intent" ? payload.intent : payload.token}`;
}

/** Payloads come back from the customer's side, so anything unknown counts as plain text. */
export function readPayload(written = ""): Payload {
  const [kind, value = ""] = written.split(":");
  if (kind === "yes" || kind === "no") return { kind, token: value };
  if (kind === "option") return { kind };
  return kind === "intent" ? { kind, intent: value } : { kind: "text" };
}
