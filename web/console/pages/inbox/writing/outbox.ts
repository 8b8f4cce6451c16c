// What the reader has sent. It goes out in order for each conversation, and outlasts a reload and a look elsewhere.
import { MINUTE_MS } from "../../../../../src/domain/time.js";
import type { ConversationView } from "../../../../../src/staff/inbox/wire.js";
import { ApiError, explain, hasCode, newId, postPatiently, session } from "../../../kit/api.js";
import { KeptValues } from "../../../kit/kept.js";
import { showToast, type Toast } from "../../../kit/toasts.js";
import { aboutOf } from "../customer.js";
import { t } from "../strings.js";

/** `kind` is the last part of its endpoint's path. */
export type LetterContent =
  | { kind: "reply" | "note"; text: string }
  | { kind: "product"; product: string }
  | { kind: "photo"; url: string; text: string };

export interface Letter {
  id: string;
  content: LetterContent;
  /** Those behind a failed one stay `sending`, and wait for it. */
  state: "sending" | "sent" | "failed";
  problem?: string;
  at: number;
  /** How many of the customer's messages were on the screen when it was written. */
  heard: number;
  about: NonNullable<Toast["about"]>;
}

/** Words that were left this long, in a tab that was closed, may no longer fit. */
const STALE_MS = 5 * MINUTE_MS;

export const outbox = new KeptValues<Letter[]>("outbox");
const pumps = new Map<string, Promise<void>>();

export const lettersTo = (conversation: string): Letter[] => outbox.get(conversation) ?? [];
export const hasFailed = (conversation: string): boolean =>
  lettersTo(conversation).some(({ state }) => state === "failed");

function change(conversation: string, edit: (letters: Letter[]) => Letter[]): void {
  const letters = edit(lettersTo(conversation));
  outbox.put(conversation, letters.length > 0 ? letters : undefined);
}

const update = (conversation: string, id: string, to: Partial<Letter>): void =>
  change(conversation, (letters) => letters.map((each) => (each.id === id ? { ...each, ...to } : each)));

/** Does what only a holder may, and takes the conversation for it if nobody has it. */
export async function asHolder(conversation: string, path: string, body: object): Promise<void> {
  const ask = (): Promise<unknown> => postPatiently(path, { ...body, conversation });
  await ask().catch(async (error) => {
    if (!hasCode(error, "not-held")) throw error;
    await postPatiently("conversation/take", { conversation });
    await ask();
  });
}

async function sendAll(conversation: string): Promise<void> {
  for (;;) {
    const letter = lettersTo(conversation).find(({ state }) => state !== "sent");
    if (letter?.state !== "sending") return;
    const { id, content, at, about } = letter;
    try {
      if (Date.now() - at > STALE_MS) throw new ApiError("stale");
      await asHolder(conversation, `conversation/${content.kind}`, { ...content, id });
      update(conversation, id, { state: "sent" });
    } catch (error) {
      update(conversation, id, { state: "failed", problem: explain(error, t.errors) });
      const isInView = location.hash === about.href;
      if (hasFailed(conversation) && !isInView) showToast({ text: t.notSent, about, isProblem: true });
    }
  }
}

function pump(conversation: string): Promise<void> {
  const pumping = (pumps.get(conversation) ?? Promise.resolve()).then(() => sendAll(conversation));
  pumps.set(conversation, pumping);
  return pumping;
}

export function send(view: ConversationView, content: LetterContent): void {
  const { conversation, heard } = view;
  const letter: Letter = { id: newId(), content, state: "sending", at: Date.now(), heard, about: aboutOf(view) };
  change(conversation, (letters) => [...letters, letter]);
  void pump(conversation);
}

/** It keeps its id, so the customer gets it once even if the first try did arrive. */
export function retry(conversation: string): void {
  const again = (letter: Letter): Letter => ({ ...letter, state: "sending", problem: undefined, at: Date.now() });
  change(conversation, (letters) => letters.map((each) => (each.state === "sent" ? each : again(each))));
  void pump(conversation);
}

export function forget(conversation: string, ids: string[]): void {
  if (ids.length === 0) return;
  change(conversation, (letters) => letters.filter(({ id }) => !ids.includes(id)));
  void pump(conversation);
}

/** Resolves when everything has been sent, and rejects if something could not be. */
export async function allSent(conversation: string): Promise<void> {
  await pump(conversation);
  if (hasFailed(conversation)) throw new ApiError("unsent");
}

// What a reload or an ended session cut short goes on when its writer is back.
session.listen(() => {
  for (const conversation of Object.keys(outbox.value)) void pump(conversation);
});
