import { setTimeout as sleep } from "node:timers/promises";
import { clientAfter, consoleClient, PASSWORD } from "../../test/support/console.js";
import type { Server } from "./servers.js";

const OWNERS_LINK = /\/console#\S*\/(\S+) \(works once/;

type Client = ReturnType<typeof consoleClient>;
type Answer = Awaited<ReturnType<Client["get"]>>["body"];

function bodyOf<Body>(path: string, { status, body }: { status: number; body: Body }): Body {
  if (status !== 200) throw new Error(`The console answered ${path} with ${status}: ${JSON.stringify(body)}`);
  return body;
}

/** The owner at the console's API. A call that is refused throws, so that no refusal is timed as work. */
export class Owner {
  private constructor(
    private readonly url: string,
    private readonly client: Client,
  ) {}

  /** Uses the link that a new server prints. */
  static async signIn({ url, printed }: Server): Promise<Owner> {
    // The link is a few lines below the address by which the server was found.
    await sleep(50);
    const [, token] = OWNERS_LINK.exec(printed()) ?? [];
    const joined = await consoleClient(url).post("join", { token, name: "Lan", password: PASSWORD });
    bodyOf("join", joined);
    return new Owner(url, clientAfter(url, joined));
  }

  async get(path: string, query?: Record<string, string>): Promise<Answer> {
    return bodyOf(path, await this.client.get(path, query));
  }

  async post(path: string, body?: object): Promise<Answer> {
    return bodyOf(path, await this.client.post(path, body));
  }

  async upload(path: string, query: Record<string, string>, body: Buffer): Promise<void> {
    const address = `${this.url}/console/api/${path}?${new URLSearchParams(query)}`;
    const response = await fetch(address, { method: "POST", headers: this.client.headers, body });
    bodyOf(path, { status: response.status, body: await response.text() });
  }
}
