import { isIP } from "node:net";
import { z } from "zod";
import { unique } from "../../domain/lists.js";
import { isLoopback } from "../../settings/loopback.js";
import type { Settings } from "../../settings/settings.js";
import { readValue } from "../../store/parse.js";
import type { ValueStore } from "../../store/ports.js";
import { Denial } from "../endpoint.js";
import { type AddressesView, MOST_SITES } from "./wire.js";

const KEY = "setup:addresses";
const FOLLOW_MS = 2000;
const DOTTED_NAME = /^[a-z\d-]+(\.[a-z\d-]+)+$/;

const savedSchema = z.object({ sites: z.array(z.string()).default([]), publicUrl: z.string().optional() });
type Saved = z.output<typeof savedSchema>;

/** What is left out stays as it is, and a `publicUrl` of `null` is taken back. */
export const addressChangeSchema = z.object({
  sites: z.array(z.string().trim().max(500)).optional(),
  publicUrl: z.string().max(500).nullish(),
});

/** Takes an address as people type or paste it: with no scheme, or as the link to some page. */
function urlOf(typed: string): URL | undefined {
  const written = typed.includes("://") ? typed : `https://${typed}`;
  const url = URL.canParse(written) ? new URL(written) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username) return undefined;
  return DOTTED_NAME.test(url.hostname) || isLoopback(url.hostname) ? url : undefined;
}

function sitesOf(typed: string[]): string[] {
  const sites = typed.flatMap((each) => urlOf(each)?.origin ?? []);
  if (sites.length === typed.length && sites.length <= MOST_SITES) return unique(sites);
  throw new Denial(400, "not-a-site", `Give at most ${MOST_SITES} sites, each such as example.com.`);
}

function publicUrlOf(typed: string): string {
  const url = urlOf(typed);
  if (url?.protocol === "https:" && !isLoopback(url.hostname)) return url.origin;
  throw new Denial(400, "not-public", "The bot's address must be an HTTPS one that other machines can reach.");
}

/** Many a site sends its visitors from one of these two to the other, and its owner never notices. */
function withAndWithoutWww(site: string): string[] {
  const { protocol, host, hostname } = new URL(site);
  if (isIP(hostname) || isLoopback(hostname)) return [site];
  return [site, `${protocol}//${host.startsWith("www.") ? host.slice("www.".length) : `www.${host}`}`];
}

/**
 * `WEB_CHAT_ORIGINS` and `PUBLIC_URL` as an owner sets them, where the server's own settings do not. They are in the
 * store, since they belong to this deployment: a copy of the shop's folder must not make another bot public.
 */
export class Addresses {
  readonly #ofServer: Pick<Settings, "WEB_CHAT_ORIGINS" | "PUBLIC_URL" | "isPublic">;

  constructor(
    private readonly settings: Settings,
    private readonly values: ValueStore,
  ) {
    this.#ofServer = { ...settings };
  }

  /** Puts what is saved into effect on this instance, and gives it. */
  async refresh(): Promise<AddressesView> {
    const { settings } = this;
    const server = this.#ofServer;
    const saved = await this.#saved();
    const fixed = { sites: server.WEB_CHAT_ORIGINS.length > 0, publicUrl: server.PUBLIC_URL !== undefined };
    settings.WEB_CHAT_ORIGINS = fixed.sites ? server.WEB_CHAT_ORIGINS : saved.sites.flatMap(withAndWithoutWww);
    settings.PUBLIC_URL = server.PUBLIC_URL ?? saved.publicUrl;
    settings.isPublic = server.isPublic || saved.sites.length > 0 || saved.publicUrl !== undefined;
    return {
      sites: fixed.sites ? server.WEB_CHAT_ORIGINS : saved.sites,
      publicUrl: settings.PUBLIC_URL?.replace(/\/+$/, ""),
      fixed,
    };
  }

  async change({ sites, publicUrl }: z.output<typeof addressChangeSchema>): Promise<void> {
    if (this.settings.isDemo) throw new Denial(409, "not-open", "The demo shop is not shown to customers.");
    const { fixed } = await this.refresh();
    if ((sites && fixed.sites) || (publicUrl !== undefined && fixed.publicUrl))
      throw new Denial(409, "set-on-server", "The server's settings give this address.");
    const saved = await this.#saved();
    if (sites) saved.sites = sitesOf(sites);
    if (publicUrl !== undefined) saved.publicUrl = publicUrl === null ? undefined : publicUrlOf(publicUrl);
    await this.values.set(KEY, JSON.stringify(saved));
    await this.refresh();
  }

  /** Keeps up with what other instances save, and gives what stops that. A store that is out of reach changes nothing. */
  follow(): () => void {
    const timer = setInterval(() => this.refresh().catch(() => undefined), FOLLOW_MS).unref();
    return () => clearInterval(timer);
  }

  async #saved(): Promise<Saved> {
    return (await readValue(this.values, KEY, savedSchema)) ?? { sites: [] };
  }
}
