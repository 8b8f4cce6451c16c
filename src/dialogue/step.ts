import type { Intents } from "../dialogs/intents.js";
import { actionNameSchema } from "../domain/change.js";
import type { Command } from "../domain/command.js";
import type { Frame, WaitingOrder } from "../domain/frames.js";
import type { State } from "../domain/memory.js";
import { copyOf } from "../domain/objects.js";
import type { Request } from "../domain/request.js";
import { shorten } from "../language/format.js";
import type { Pages } from "../shop/pages/pages.js";
import type { Catalog } from "../shop/search/catalog.js";
import { focusOf } from "./situation.js";

/** What the reducer may look things up in. It changes neither. */
export interface ReducerLookups {
  intents: Intents;
  catalog: Catalog;
  /** They hold the size charts. */
  pages?: Pages;
  /** Whether the channel lets the bot itself say when goods are back. */
  canNotify?: boolean;
  waitingOrders?: WaitingOrder[];
  /** Whether the shop has discount codes that the bot can apply. */
  hasPromotions?: boolean;
}

const MOST_FRAMES = 6;
const MOST_KEPT = 8;
const LONGEST_KEPT = 300;

/** Adds the customer's words to a story or to remarks, which are kept for staff. */
export function keepWords(words: string[], text: string): void {
  const tidy = shorten(text.replace(/\s+/g, " ").trim(), LONGEST_KEPT);
  if (tidy && !words.includes(tidy)) words.push(tidy);
  if (words.length > MOST_KEPT) words.splice(1, 1);
}

export function isAction({ intent }: Frame, intents: Intents): boolean {
  return actionNameSchema.safeParse(intents.get(intent).skill).success;
}

export function requestFor(
  intent: string,
  { reading, details, after, isHazy, isGuess }: Pick<Command, "reading" | "details" | "after" | "isHazy" | "isGuess">,
  { shopping: { view, recent, measures, budget, unwanted, place } }: State,
): Request {
  const { items, attributes, places, unknownPlace, unexplained } = details;
  return {
    intent,
    reading,
    after,
    isHazy,
    isGuess,
    unexplained,
    places: places.length > 0 || unknownPlace || !place ? places : [place],
    goods: {
      things: items,
      attributes,
      quantity: items[0].count?.way === "designs" ? undefined : items[0].count?.amount,
      measures,
      standing: { budget, unwanted },
      view,
      recent,
    },
  };
}

/** One message's way through the reducer: a copy of the state to write to, and the work that comes of it. */
export class Step {
  readonly state: State;
  readonly requests: Request[] = [];
  /** The frame that had asked the last question when the message came. */
  readonly focus?: Frame;

  constructor(
    before: State,
    readonly world: ReducerLookups,
  ) {
    this.state = copyOf(before);
    this.focus = focusOf(this.state);
  }

  /** Work that needs no frame. */
  ask(intent: string, command: Command, more?: Partial<Request>): void {
    this.requests.push({ ...requestFor(intent, command, this.state), ...more });
  }

  /** Has a frame's specialist take it a step on, once however many commands touch it. */
  work(frame: Frame, command: Command, more?: Partial<Request>): Request {
    const earlier = this.requests.find((request) => request.frame === frame);
    const request = earlier ?? { ...requestFor(frame.intent, command, this.state), frame };
    if (!earlier) this.requests.push(request);
    return Object.assign(request, { intent: frame.intent }, more);
  }

  isWorkedOn(frame: Frame): boolean {
    return this.requests.some((request) => request.frame === frame);
  }

  open<Opened extends Frame>(frame: Opened): Opened {
    const { frames } = this.state;
    frames.push(frame);
    const oldest = frames.find(({ kind }) => kind !== "purchase");
    if (frames.length > MOST_FRAMES && oldest) this.close(oldest);
    return frame;
  }

  close(frame: Frame): void {
    this.state.frames = this.state.frames.filter((each) => each !== frame);
    const at = this.requests.findIndex((request) => request.frame === frame);
    if (at >= 0) this.requests.splice(at, 1);
  }
}
