import { createInterface } from "node:readline";
import { isCancel, text } from "@clack/prompts";
import type { z } from "zod";
import { SetupError } from "../../domain/setup-error.js";

export interface Prompter {
  /** An empty answer stands for `usual`. */
  ask<Value>(question: string, schema: z.ZodType<Value>, usual?: string): Promise<Value>;
  close(): void;
}

const mistakeIn = (answer: string, schema: z.ZodType): string | undefined =>
  schema.safeParse(answer).error?.issues[0]?.message;

/** Asks until the answer is good. */
function terminalPrompts(): Prompter {
  return {
    async ask(message, schema, usual = "") {
      const validate = (answer?: string): string | undefined => mistakeIn(answer?.trim() || usual, schema);
      const answer = await text({ message, placeholder: usual, validate });
      if (isCancel(answer)) throw new SetupError(["Đã dừng, chưa ghi tệp nào."]);
      return schema.parse(answer.trim() || usual);
    },
    close() {},
  };
}

/** A script gives one answer on each line. It cannot be asked again, so a bad answer stops it. */
function pipedPrompts(): Prompter {
  const input = createInterface({ input: process.stdin });
  const answers = input[Symbol.asyncIterator]();
  return {
    async ask(question, schema, usual = "") {
      const answer: string = (await answers.next()).value?.trim() || usual;
      const mistake = mistakeIn(answer, schema);
      if (mistake) throw new SetupError([`${question}: ${mistake}.`]);
      return schema.parse(answer);
    },
    close: () => input.close(),
  };
}

export const openPrompts = (): Prompter => (process.stdin.isTTY ? terminalPrompts() : pipedPrompts());
