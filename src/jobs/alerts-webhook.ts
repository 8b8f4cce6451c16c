import { Guard } from "../resilience/guard.js";
import { UpstreamError } from "../resilience/upstream-error.js";
import type { Settings } from "../settings/settings.js";

export interface AlertNotice {
  /** What it is about, such as `level`. A trouble and its recovery have the same key. */
  key: string;
  status: "firing" | "resolved" | "news";
  title: string;
  text?: string;
}

type Format = NonNullable<Settings["ALERT_WEBHOOK_FORMAT"]>;

const TIMEOUT_MS = 10_000;

/** With these three escaped, no text can mention a channel or disguise a link. */
const forSlack = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** A `TextRun`, unlike a `TextBlock`, is never read as Markdown. */
const paragraph = (text: string, weight = "Default"): object => ({
  type: "RichTextBlock",
  inlines: [{ type: "TextRun", text, weight }],
});

const BODIES: Record<Format, (notice: AlertNotice, shop: string) => object> = {
  json: (notice, shop) => ({ shop, ...notice, at: new Date().toISOString() }),
  slack: ({ title, text = "" }, shop) => ({
    text: forSlack(`${shop}: ${title}\n${text}`.trim()),
    mrkdwn: false,
    unfurl_links: false,
  }),
  teams: ({ title, text }, shop) => {
    const body = [
      paragraph(`${shop}: ${title}`, "Bolder"),
      ...(text ? text.split("\n") : []).map((line) => paragraph(line)),
    ];
    const content = { type: "AdaptiveCard", version: "1.4", body };
    return { type: "message", attachments: [{ contentType: "application/vnd.microsoft.card.adaptive", content }] };
  },
};

function formatOf(url: string): Format {
  const { hostname } = new URL(url);
  if (hostname === "hooks.slack.com") return "slack";
  return /\.(logic\.azure|powerplatform|webhook\.office)\.com$/.test(hostname) ? "teams" : "json";
}

/** Where alerts go. Its address is a secret, and is in no error. */
export class AlertsWebhook {
  /** Posts go side by side and the breaker is slow to open, so that none waits for another that hangs. */
  readonly guard = new Guard({ retries: 2, failuresToOpen: 25, openMs: 1000 });

  constructor(
    private readonly url: string,
    private readonly shop: string,
    private readonly format: Format = formatOf(url),
  ) {}

  /** Rejects with an `UpstreamError`. */
  post(notice: AlertNotice): Promise<void> {
    const body = JSON.stringify(BODIES[this.format](notice, this.shop));
    const headers = { "content-type": "application/json" };
    return this.guard.run({ signal: new AbortController().signal, timeoutMs: TIMEOUT_MS }, async (signal) => {
      const response = await fetch(this.url, { method: "POST", headers, body, signal, redirect: "manual" }).catch(
        () => {
          throw new UpstreamError("unavailable", "It cannot be reached.");
        },
      );
      await response.body?.cancel();
      if (!response.ok) throw UpstreamError.of(response);
    });
  }
}
