import { z } from "zod";
import type { Dialogs } from "../dialogs/dialogs.js";
import { fill } from "../dialogs/replies.js";
import { unique } from "../domain/lists.js";
import type { Reading } from "../domain/reading.js";
import type { Request, Routing } from "../domain/request.js";
import { foldAccents } from "../language/accents.js";
import type { Reader } from "../language/reader.js";
import { hasEntity } from "../language/spans.js";
import type { CallOptions, LanguageModel } from "../llm/model.js";
import type { Placeholders } from "../llm/placeholders.js";
import type { LocalRouting } from "./router.js";

export interface Doubt {
  reading: Reading;
  local: LocalRouting;
  /** Already behind placeholders. */
  recent: { customer: string; bot: string }[];
  reader: Reader;
  placeholders: Placeholders;
}

const MOST_REQUESTS = 4;

function opinionSchema(intents: string[]) {
  const request = z.object({
    intent: z.enum(intents),
    quote: z.string(),
    product: z.string().nullable(),
    place: z.string().nullable(),
    after: z.number().int().nullable(),
  });
  return z.object({ requests: z.array(request), urgent: z.boolean() });
}

type Opinion = z.output<ReturnType<typeof opinionSchema>>;

/** The model only points at words that were said. Anything else that it writes is dropped. */
function requestOf(
  asked: Opinion["requests"][number],
  isOnly: boolean,
  { reading, recent, reader, placeholders }: Doubt,
): Request {
  const within = (source: string, words: string | null): string => {
    const restored = placeholders.restore(words ?? "");
    return foldAccents(source).includes(foldAccents(restored)) ? restored : "";
  };
  const quote = isOnly ? "" : within(reading.text, asked.quote);
  const own = quote ? reader.read(quote) : reading;
  const talk = [reading.text, ...recent.flatMap(({ customer, bot }) => [customer, bot])].join("\n");
  const added = [
    hasEntity(own, "goods") ? "" : within(talk, asked.product),
    hasEntity(own, "place") ? "" : within(talk, asked.place),
  ].filter(Boolean);
  return {
    intent: asked.intent,
    reading: added.length > 0 ? reader.read([own.text, ...added].join(", ")) : own,
    after: asked.after ?? undefined,
  };
}

/** Asks the model what an unclear message wants: its requests, their order, what they are about and how urgent, in one call. */
export class SecondOpinion {
  readonly #instructions: string;
  readonly #intents: string[];

  constructor(
    private readonly model: LanguageModel,
    { intents, prompts }: Dialogs,
  ) {
    const open = intents.all.filter(({ internal }) => !internal);
    this.#intents = open.map(({ name }) => name);
    this.#instructions = fill(prompts.router, () => open.map(({ name, about }) => `${name}: ${about}`).join("\n"));
  }

  /** Falls back to the local guess when the model gives nothing usable. */
  async route(doubt: Doubt, options: Omit<CallOptions, "caller">): Promise<Routing> {
    const { reading, local, recent, placeholders } = doubt;
    const question = {
      recent,
      message: placeholders.hide(reading.text),
      likely: local.likely,
    };
    const schema = opinionSchema(
      unique([...local.requests.map(({ intent }) => intent), ...local.likely, ...this.#intents]),
    );
    const messages = [
      { role: "system", content: this.#instructions },
      { role: "user", content: JSON.stringify(question) },
    ] as const;
    const completion = await this.model.complete(
      { messages: [...messages], output: { name: "routing", schema } },
      { ...options, caller: "router" },
    );
    const asked = completion.kind === "output" ? completion.output.requests.slice(0, MOST_REQUESTS) : [];
    if (completion.kind !== "output" || asked.length === 0) return { ...local, routedBy: "llm" };
    const requests = asked.map((each) => requestOf(each, asked.length === 1, doubt));
    return {
      ...local,
      requests,
      routedBy: "llm",
      choices: requests.every(({ intent }) => intent === "vague") ? [] : undefined,
      urgent: completion.output.urgent,
    };
  }
}
