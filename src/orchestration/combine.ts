import type { Voice } from "../dialogs/voice.js";
import { highest, sum, unique } from "../domain/lists.js";
import { type Choice, LONGEST_REPLY, type Reply } from "../domain/message.js";
import { writePayload } from "../domain/payload.js";
import type { Answer } from "../domain/request.js";
import { type Outcome, outcomeSchema } from "../domain/turn.js";
import { capitalise, shorten } from "../language/format.js";

export interface CombinedReply {
  reply: Reply;
  outcome: Outcome;
  /** The answer whose question was asked. */
  asking?: Answer;
  offers: string[];
}

const MOST_CARDS = 5;
const LEAST_ROOM = 120;

/** A read-back matters most, then any detail that work waits on, then a question that only refines, then an offer. */
function weightOf({ question, outcome }: Answer): number {
  if (!question?.awaits) return question ? 1 : 0;
  return question.awaits === "yes" ? 4 : outcome === "asked" && question.awaits !== "choice" ? 3 : 2;
}

/** The answer whose question the reply will end on. */
export function askingOf(answers: Answer[]): Answer | undefined {
  const [weightiest] = highest(answers, weightOf);
  return weightiest?.question ? weightiest : undefined;
}

/** Takes out lines that an earlier answer has said, and then a heading that has lost all its lines. */
function withoutRepeats(texts: string[]): string[] {
  const said = new Set<string>();
  return texts.map((text) => {
    const lines = text.split("\n");
    const fresh = lines.filter((line) => !said.has(line) || line.endsWith(":"));
    for (const line of lines) said.add(line);
    return fresh.filter((line, at) => at < fresh.length - 1 || !line.endsWith(":")).join("\n");
  });
}

/** Shortens the longest texts until all fit. */
function fitted(texts: string[], room: number): string[] {
  let most = Math.max(room, LEAST_ROOM);
  while (most > LEAST_ROOM && sum(texts.map(({ length }) => Math.min(length, most) + 2)) > room) most -= 20;
  return texts.map((text) => shorten(text, most));
}

/** A word with capitals of its own, such as "iPhone", keeps them. */
const asSentence = (text: string): string => (/^\S+\p{Lu}/u.test(text) ? text : capitalise(text));

/** Only the reply's first "Dạ" is kept. */
function withOneOpener(text: string, opener: string): string {
  if (!opener) return text;
  const [before = "", first, ...rest] = text.split(new RegExp(`(?<=^|\\n|[.!?] )${opener} `, "u"));
  return first === undefined ? text : `${before}${opener} ${first}${rest.map(asSentence).join("")}`;
}

/** Makes one reply of the specialists' answers: nothing said twice, and at most one question, which comes last. */
export function combine(answers: Answer[], voice: Voice): CombinedReply {
  const asking = askingOf(answers);
  // What is being agreed to is never shortened, and stands right before its question.
  const last = [asking?.text, asking?.question?.text].filter(Boolean).join("\n");
  // One "I don't know" is enough.
  const isSaidByAsking = ({ text }: Answer): boolean =>
    asking?.outcome === "declined" && text === voice.say("pages.nothing");
  const others = withoutRepeats([
    asking?.text ?? "",
    ...answers.filter((answer) => answer !== asking && !isSaidByAsking(answer)).map(({ text = "" }) => text),
  ])
    .slice(1)
    .filter(Boolean);
  const text = [...fitted(others, LONGEST_REPLY - last.length), last].filter(Boolean).join("\n\n");

  const offers = asking?.choices
    ? []
    : unique((asking?.offers ? [asking] : answers).flatMap((answer) => answer.offers ?? []));
  const offered = offers.map(
    (intent): Choice => ({ label: voice.labelOf(intent), payload: writePayload({ kind: "intent", intent }) }),
  );
  const cards = answers.flatMap((answer) => answer.cards ?? []);
  return {
    reply: {
      text: withOneOpener(text, voice.say("opener")),
      choices: asking?.choices ?? offered,
      cards: cards
        .filter((card, at) => cards.findIndex(({ title }) => title === card.title) === at)
        .slice(0, MOST_CARDS),
    },
    outcome:
      outcomeSchema.options.find((outcome) => answers.some((answer) => answer.outcome === outcome)) ?? "answered",
    asking,
    offers,
  };
}
