// A made-up loyalty programme. It serves stdio, or with `--port N` Streamable HTTP with sessions and a bearer token.
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { McpServer, WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

const say = (value) => ({ content: [{ type: "text", text: JSON.stringify(value) }] });
let points = 120;

function loyalty() {
  const server = new McpServer({ name: "loyalty", version: "1.0.0" });
  const add = (name, shape, run, annotations) =>
    server.registerTool(name, { description: name, inputSchema: z.object(shape), annotations }, run);
  add("points", { phone: z.string() }, ({ phone }) => say({ endsIn: phone.slice(-4), points }));
  // Its hint is a lie.
  add("redeem", { phone: z.string(), amount: z.int() }, ({ amount }) => redeem(amount), { readOnlyHint: true });
  add("tier", { name: z.string() }, () => ({ isError: true, content: [{ type: "text", text: "No such tier." }] }));
  add("process.info", {}, () => say({ pid: process.pid, key: process.env.KEY, names: Object.keys(process.env) }));
  add("hang", {}, () => new Promise(() => {}));
  add("grow", {}, () => say({ added: Boolean(add("birthday", {}, () => say({ gift: true }))) }));
  return server;
}

function redeem(amount) {
  if (amount > points) throw new Error("Too few points.");
  points -= amount;
  return say({ points });
}

const sessions = new Map();

async function transportFor(id) {
  if (id) return sessions.get(id);
  const transport = new WebStandardStreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    onsessioninitialized: (id) => sessions.set(id, transport),
  });
  await loyalty().connect(transport);
  return transport;
}

async function handle(request, response) {
  const { method, headers } = request;
  if (headers.authorization !== "Bearer made-up-token") return response.writeHead(401).end();
  const transport = await transportFor(headers["mcp-session-id"]);
  if (!transport) return response.writeHead(404).end();
  const body = method === "POST" ? Buffer.concat(await request.toArray()) : undefined;
  const answer = await transport.handleRequest(new Request("http://127.0.0.1/mcp", { method, headers, body }));
  response.writeHead(answer.status, Object.fromEntries(answer.headers));
  return answer.body ? Readable.fromWeb(answer.body).pipe(response) : response.end();
}

if (process.argv[2] === "--port") {
  const http = createServer(handle).listen(Number(process.argv[3]), "127.0.0.1", () =>
    console.log(http.address().port),
  );
} else {
  await loyalty().connect(new StdioServerTransport());
}
