import { learnRecipients, placeholdersFor, recentTalk } from "../agents/personal.js";
import type { Turn } from "../agents/skill.js";
import type { Intents } from "../dialogs/intents.js";
import { readPayload } from "../domain/payload.js";
import type { Routing } from "../domain/request.js";
import { hasMark, isMarked } from "../language/spans.js";
import type { LanguageModel } from "../llm/model.js";
import type { Deadline } from "../resilience/deadline.js";
import type { ServiceLevel } from "../resilience/service-level.js";
import { type LocalRouter, SURE } from "../understanding/router.js";
import type { SecondOpinion } from "../understanding/second-opinion.js";

export interface Routers {
  intents: Intents;
  router: LocalRouter;
  level: ServiceLevel;
  model?: LanguageModel;
  secondOpinion?: SecondOpinion;
}

/** Routing may take this share of the time left, so that the specialists still have theirs. */
const MODEL_SHARE = 0.4;
const UNCLEAR_TURNS_BEFORE_STAFF = 2;

/** "alo Nắng Mai ơi": the shop's name may be made of words that mean something else. */
function onlyCallsShop({ reading, shop }: Turn): boolean {
  const name = shop.reader.lexicon.words(shop.profile.name).map(({ key }) => key);
  const rest = reading.words.filter((_, at) => !isMarked(reading, at, "opener", "closer", "hello"));
  return hasMark(reading, "hello") && rest.length > 1 && rest.every(({ key }) => name.includes(key));
}

/** Decides what a message asks for: locally, and with the model only when that leaves doubt. */
export async function routeTurn(
  turn: Turn,
  { intents, router, model, secondOpinion, level }: Routers,
  deadline: Deadline,
): Promise<Routing> {
  const { message, reading, memory, shop, meter } = turn;
  const only = (intent: string): Routing => ({ requests: [{ intent, reading }], routedBy: "none", confidence: 1 });
  if (message.photos?.length && reading.words.length === 0) return only("photo");

  if (onlyCallsShop(turn)) return only("greeting");

  const { reader } = shop;
  const local = router.route({ reading, payload: readPayload(message.payload), memory, reader, intents }, shop.pages);
  let routing: Routing = local;
  // Planning is optional work, which a lower level does without.
  const wantsPlan = local.isTangled && level.current === "full";
  if ((local.confidence < SURE || wantsPlan) && secondOpinion && model?.isAvailable) {
    const placeholders = placeholdersFor(turn);
    const doubt = {
      reading,
      local,
      recent: (await learnRecipients(turn, placeholders, deadline.signal)) ? await recentTalk(turn, placeholders) : [],
      reader,
      placeholders,
    };
    routing = await secondOpinion.route(doubt, {
      signal: deadline.signal,
      timeoutMs: deadline.remainingMs * MODEL_SHARE,
      meter,
    });
  }
  if (message.photos?.length) {
    const words = routing.choices ? [] : routing.requests;
    return { ...routing, choices: undefined, requests: [...only("photo").requests, ...words] };
  }
  const isStuck = routing.choices && memory.unclearTurns + 1 >= UNCLEAR_TURNS_BEFORE_STAFF;
  return isStuck ? { ...routing, requests: only("stuck").requests, choices: undefined } : routing;
}
