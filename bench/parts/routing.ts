import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { App } from "../../src/app.js";
import type { Dialogs } from "../../src/dialogs/dialogs.js";
import { dice, SMALL_SHOP } from "../large-shop.js";
import { Mix, stepsOf } from "../mix/mix.js";
import { examplesOf } from "../support/examples.js";
import { inTurn, mean, ms, percent, percentile, timed } from "../support/figures.js";
import { openApp } from "../support/in-process.js";
import { type RealMessage, readRealMessages } from "../support/real-messages.js";
import { type Findings, type Target, table, verdict } from "../support/report.js";
import type { Scope } from "../support/scope.js";
import { installPeers, PEERS } from "../support/servers.js";

/** From a text to the specialist that it goes to, if any. */
type Route = (text: string) => string | undefined | Promise<string | undefined>;

const TARGET_MS = 0.3;
const HALF = "half of the peer's";
const WARM_UP = 5000;
const METHOD = `The time covers spelling, entities, tagging, cutting into clauses and classifying, inside the process. Each
message is timed once, after a warm-up on others.`;
const PEER_METHOD = `node-nlp learns the same examples' intents, and is timed on \`classify\` alone. An error is a message
whose first specialist is not the labelled one.`;

/** All that a first message goes through: spelling, entities, the tagger, the classifier and splitting. */
function ownRoute({ shop: { reader, catalog }, interpreter }: App): Route {
  const setting = { situation: "start", goods: catalog.vocabulary.goods } as const;
  return (text) => interpreter.clausesOf(reader.read(text), setting).find(({ intent }) => intent.agent)?.intent.agent;
}

/** The peer learns badly from sorted examples, and nothing from one without a word. */
async function peerRoute(dialogs: Dialogs): Promise<Route> {
  installPeers();
  const { train } = await import(pathToFileURL(join(PEERS, "node-nlp.mjs")).href);
  const roll = dice(0);
  const examples = examplesOf(dialogs)
    .filter(({ text }) => /[\p{L}\d]/u.test(text))
    .map(({ text, intent }) => ({ text, label: intent, place: roll(1e7) }));
  const classify = await train(examples.sort((a, b) => a.place - b.place));
  return async (text) => dialogs.intents.get(await classify(text)).agent;
}

/** Each message is timed once, after a warm-up on others, so that no cache has seen it. */
async function trial(name: string, route: Route, messages: RealMessage[], warmUp: string[]) {
  for (const text of warmUp) await route(text);
  let wrong = 0;
  const cpuBefore = process.cpuUsage();
  const times = await inTurn(messages, ({ text, agent }) =>
    timed(async () => {
      if ((await route(text)) !== agent) wrong += 1;
    }),
  );
  const { user, system } = process.cpuUsage(cpuBefore);
  const cpuMs = (user + system) / 1000 / messages.length;
  return { name, error: wrong / messages.length, cpuMs, meanMs: mean(times), p99Ms: percentile(times, 0.99) };
}

function timeTarget(input: string, meanMs: number): Target {
  const measure = `Reading and routing a message, ${input}`;
  return { measure, ours: ms(meanMs), target: `under ${ms(TARGET_MS)}`, result: verdict(meanMs < TARGET_MS) };
}

export async function measure(scope: Scope): Promise<Findings> {
  const app = await openApp(scope, { SHOP_DIR: scope.shop(SMALL_SHOP) });
  const examples = examplesOf(app.dialogs);
  const warmUp = examples.slice(0, WARM_UP).map(({ text }) => text);
  const mixed = await trial("tongdai", ownRoute(app), stepsOf(new Mix(SMALL_SHOP).take(1000)), warmUp);
  const onMix = timeTarget("the mix", mixed.meanMs);
  const { messages: path } = scope.options;
  if (!path) return { details: [METHOD], targets: [onMix] };

  const messages = readRealMessages(path, app.dialogs);
  const ours = await trial("tongdai", ownRoute(await openApp(scope)), messages, warmUp);
  const peer = await trial("node-nlp", await peerRoute(app.dialogs), messages, warmUp);
  const half = (measure: string, key: "error" | "meanMs", show: (value: number) => string): Target => ({
    measure: `${measure}, real messages`,
    ours: show(ours[key]),
    against: `${peer.name}: ${show(peer[key])}`,
    target: HALF,
    result: verdict(ours[key] <= peer[key] / 2),
  });
  const rows = [ours, peer].map(({ name, error, meanMs, p99Ms, cpuMs }) => ({
    Router: name,
    Messages: messages.length,
    Error: percent(error),
    "Mean, ms": meanMs,
    "p99, ms": p99Ms,
    "CPU, ms": cpuMs,
  }));
  return {
    details: [`${METHOD} ${PEER_METHOD}`, table(rows)],
    targets: [
      half("Routing error", "error", percent),
      half("Routing time a message", "meanMs", ms),
      timeTarget("real messages", ours.meanMs),
      onMix,
    ],
  };
}
