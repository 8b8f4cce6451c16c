import type { Alerts } from "../../jobs/alerts.js";
import type { Log } from "../../telemetry/log.js";
import type { Metrics, Sample } from "../../telemetry/metrics.js";
import type { SocialChannel } from "./social-channel.js";

/** Anyone can post to a webhook, so only a body that is addressed to the shop's account suggests a wrong key. */
function isForShop(channel: SocialChannel, body: Buffer): boolean {
  try {
    return channel.eventsIn(JSON.parse(body.toString())).length > 0;
  } catch {
    return false;
  }
}

/** Keeps watch on webhooks' signatures, since a wrong key loses every message and breaks nothing else. */
export class SignatureWatch {
  readonly #wrong = new Map<string, number>();
  readonly #failing = new Set<string>();

  constructor(
    metrics: Metrics,
    private readonly alerts: Alerts,
    private readonly log: Log,
  ) {
    metrics.counter("wrong_signatures_total", "Webhooks dropped for their signature.", ["channel"], () =>
      [...this.#wrong].map(([channel, count]): Sample => [{ channel }, count]),
    );
  }

  /** The channels on which this instance has dropped an event for the shop, and seen no right signature since. */
  get failing(): string[] {
    return [...this.#failing];
  }

  noteRight({ name }: SocialChannel): void {
    this.#failing.delete(name);
  }

  noteWrong(channel: SocialChannel, body: Buffer): void {
    const { name, signedWith } = channel;
    this.#wrong.set(name, (this.#wrong.get(name) ?? 0) + 1);
    this.log.warn({ channel: name }, `a webhook with a missing or wrong signature was dropped: check ${signedWith}`);
    if (!isForShop(channel, body)) return;
    this.#failing.add(name);
    void this.alerts.send({
      key: `${name}:signature`,
      title: `A message on ${name} was dropped`,
      text: `Its signature was wrong. Check ${signedWith}, and answer the customer from ${name}'s own inbox.`,
    });
  }
}
