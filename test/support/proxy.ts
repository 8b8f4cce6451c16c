import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type RequestListener, request } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { programForSuite } from "./programs.js";
import { scratchDir } from "./scratch.js";

/** For `it.skipIf(!hasOpenssl)`. */
export const hasOpenssl = programForSuite("openssl") !== undefined;

function selfSigned() {
  const file = join(scratchDir(), "proxy.pem");
  const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", `${file}.key`];
  execFileSync("openssl", ["req", "-x509", ...key, "-subj", "/CN=127.0.0.1", "-out", file], { stdio: "ignore" });
  return { key: readFileSync(`${file}.key`), cert: readFileSync(file) };
}

/** A reverse proxy on loopback that deals requests to these bots in turn, over a line that the test can make bad. */
export async function startProxy(urls: string[], { isSecure = false } = {}) {
  const line = {
    latencyMs: 0,
    /** Requests to such a path get a 502, and never reach a bot. */
    refuses: undefined as RegExp | undefined,
    /** The next request to such a path is carried out, and its answer lost. */
    losesNext: undefined as RegExp | undefined,
  };
  let dealt = 0;
  const pass: RequestListener = async (incoming, response) => {
    const { url = "", method, headers } = incoming;
    const isLost = line.losesNext?.test(url);
    if (isLost) line.losesNext = undefined;
    // restify replaces `writeHead` in every server of the process, with one that returns nothing.
    const begin = (statusCode: number, own = {}) => response.writeHead(statusCode, own) ?? response;
    if (line.refuses?.test(url)) return void begin(502).end();
    const forwarded = { ...headers, "x-forwarded-proto": isSecure ? "https" : "http" };
    const outgoing = request(urls[dealt++ % urls.length] + url, { method, headers: forwarded }, async (answer) => {
      answer.on("error", () => response.destroy());
      await sleep(line.latencyMs);
      if (isLost) begin(504).end();
      else answer.pipe(begin(answer.statusCode, answer.headers));
    });
    outgoing.on("error", () => response.destroy());
    response.on("close", () => outgoing.destroy());
    incoming.pipe(outgoing);
  };
  const server = isSecure ? createSecureServer(selfSigned(), pass) : createServer(pass);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const { port } = server.address() as { port: number };
  return { url: `${isSecure ? "https" : "http"}://127.0.0.1:${port}`, line };
}
