import { z } from "zod";
import type { Dialogs } from "../dialogs/dialogs.js";
import type { Intents } from "../dialogs/intents.js";
import { fill } from "../dialogs/replies.js";
import { unique } from "../domain/lists.js";
import type { Reading } from "../domain/reading.js";
import { foldAccents } from "../language/accents.js";
import type { CallOptions, LanguageModel } from "../llm/model.js";
import type { Placeholders } from "../llm/placeholders.js";
import type { Clause } from "./interpreter.js";

export interface Doubt {
  reading: Reading;
  /** What the local reader made of it. */
  clauses: Clause[];
  /** Already behind placeholders. */
  recent: { customer: string; bot: string }[];
  placeholders: Placeholders;
  /** Tags a text as one clause. */
  read(text: string): Clause;
}

const MOST_REQUESTS = 6;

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
function wordsOf(
  asked: Opinion["requests"][number],
  isOnly: boolean,
  { reading, recent, placeholders }: Doubt,
): string {
  const within = (source: string, words: string | null): string => {
    const restored = placeholders.restore(words ?? "");
    return foldAccents(source).includes(foldAccents(restored)) ? restored : "";
  };
  const own = (isOnly ? "" : within(reading.text, asked.quote)) || reading.text;
  const talk = [reading.text, ...recent.flatMap(({ customer, bot }) => [customer, bot])].join("\n");
  const added = [asked.product, asked.place].map((words) => (within(own, words) ? "" : within(talk, words)));
  return [own, ...added.filter(Boolean)].join(", ");
}

/** Asks the model what an unclear message wants: its requests, their order, what they are about and how urgent, in one call. */
export class SecondOpinion {
  readonly #instructions: string;
  readonly #names: string[];
  readonly #intents: Intents;

  constructor(
    private readonly model: LanguageModel,
    { intents, prompts }: Dialogs,
  ) {
    const open = intents.all.filter(({ internal }) => !internal);
    this.#intents = intents;
    this.#names = open.map(({ name }) => name);
    this.#instructions = fill(prompts.router, () => open.map(({ name, about }) => `${name}: ${about}`).join("\n"));
  }

  /** Gives nothing when the model gives nothing usable. */
  async read(
    doubt: Doubt,
    options: Omit<CallOptions, "caller">,
  ): Promise<{ clauses: Clause[]; urgent: boolean } | undefined> {
    const { reading, clauses, recent, placeholders, read } = doubt;
    const likely = unique([
      ...clauses.map(({ intent }) => intent),
      ...clauses.flatMap(({ rivals }) => rivals.map(({ intent }) => intent)),
    ]).map(({ name }) => name);
    const messages = [
      { role: "system", content: this.#instructions },
      { role: "user", content: JSON.stringify({ recent, message: placeholders.hide(reading.text), likely }) },
    ] as const;
    const completion = await this.model.complete(
      {
        messages: [...messages],
        output: { name: "routing", schema: opinionSchema(unique([...likely, ...this.#names])) },
      },
      { ...options, caller: "router" },
    );
    const asked = completion.kind === "output" ? completion.output.requests.slice(0, MOST_REQUESTS) : [];
    if (completion.kind !== "output" || asked.length === 0) return undefined;

    const { urgent } = completion.output;
    // A model that names one of several clauses has not denied the others, and no request may be lost.
    const isPartial =
      asked.length < clauses.length && asked.every(({ intent }, at) => intent === clauses[at]?.intent.name);
    if (isPartial) return { clauses, urgent };
    const named = asked.map((each): Clause => {
      const clause = read(wordsOf(each, asked.length === 1, doubt));
      return { ...clause, intent: this.#intents.get(each.intent), certainty: "likely", after: each.after ?? undefined };
    });
    return { clauses: named, urgent };
  }
}
