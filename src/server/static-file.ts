import { hash } from "node:crypto";
import { gzipSync } from "node:zlib";
import type { Request, Response } from "restify";

/** A file that is the same for every caller. It is compressed once, and a browser that has it is told so. */
export class StaticFile {
  readonly #gzipped: Buffer;
  readonly #etag: string;

  constructor(private readonly content: string | Buffer) {
    this.#gzipped = gzipSync(content);
    this.#etag = `W/"${hash("sha256", content, "base64url")}"`;
  }

  send({ headers }: Request, response: Response, ownHeaders: Record<string, string>): void {
    response.set({ ...ownHeaders, vary: "accept-encoding", etag: this.#etag });
    if (headers["if-none-match"] === this.#etag) response.sendRaw(304, "");
    else if (!headers["accept-encoding"]?.includes("gzip")) response.sendRaw(200, this.content);
    else
      response.sendRaw(200, this.#gzipped, { "content-encoding": "gzip", "content-length": `${this.#gzipped.length}` });
  }
}
