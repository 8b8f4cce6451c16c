import { join } from "node:path";
import { z } from "zod";
import { readYaml } from "../dialogs/yaml-file.js";
import { isLoopback } from "../settings/loopback.js";

type Variables = Record<string, string | undefined>;

export type McpAddress =
  | { command: string; args: string[]; env: Record<string, string>; cwd: string }
  | { url: URL; headers: Record<string, string> };

/** It has no `_`, so that `<server>_<tool>` can be read only one way. */
const SERVER_NAME = /^[a-z][a-z\d-]{0,23}$/i;
const VARIABLE_NAME = /^[A-Z_][A-Z\d_]*$/;

const yesOrNo = z.stringbool("must be true or false").default(false);
const count = z
  .string()
  .regex(/^[1-9]\d{0,8}$/, "must be a whole number above 0")
  .transform(Number)
  .optional();
const limits = { timeoutMs: count, concurrency: count, callsPerMinute: count };

const toolSchema = z
  .strictObject({ readOnly: yesOrNo, cacheMs: count, ...limits })
  .refine(({ readOnly, cacheMs }) => readOnly || !cacheMs, "only a tool with readOnly: true can have cacheMs");

const backEndSchema = z.strictObject(
  { orderCodes: z.array(z.string().min(1)).min(1, "needs an example of your order codes"), refreshMs: count },
  { error: ({ code }) => (code === "invalid_type" ? "needs orderCodes under it, such as [DH10231]" : undefined) },
);

const mcpIdentitySchema = z.enum(["customer", "phone", "orderCode"], "must be customer, phone or orderCode");
export type McpIdentity = z.output<typeof mcpIdentitySchema>;

const webAddress = z
  .url({ protocol: /^https?$/, error: "must be a web address, such as https://example.com/mcp" })
  .transform((written) => new URL(written))
  .refine(({ username, password }) => !username && !password, "must not hold a password; use tokenFrom or headersFrom");

function serverSchema(shopDir: string, variables: Variables) {
  // What fails the first check may be a secret written by mistake, so no message repeats it.
  const variable = z
    .string()
    .regex(VARIABLE_NAME, "must be the name of an environment variable, such as CRM_TOKEN, and not its value")
    .transform((name) => variables[name]?.trim() ?? "")
    .refine(Boolean, "names an environment variable that is not set; set it");
  const fields = z.strictObject({
    command: z.string().min(1, "is empty; fill it in").optional(),
    args: z.array(z.string()).optional(),
    envFrom: z.record(z.string(), variable).optional(),
    url: webAddress.optional(),
    tokenFrom: variable.optional(),
    headersFrom: z.record(z.string(), variable).optional(),
    allowHttp: yesOrNo,
    /** With false, nothing that would change the server's data is ever sent to it. */
    writes: z.stringbool("must be true or false").default(true),
    backEnd: backEndSchema.optional(),
    /** Arguments that the conversation fills in, and with what. */
    identity: z.record(z.string(), mcpIdentitySchema).default({}),
    tools: z.record(z.string(), toolSchema).default({}),
    ...limits,
  });
  return fields.transform(({ command, args, envFrom, url, tokenFrom, headersFrom, allowHttp, ...rest }, context) => {
    const refuse = (problem: string): never => {
      context.addIssue(problem);
      return z.NEVER;
    };
    const at = (address: McpAddress) => ({ ...rest, address });
    if (command && !url && !tokenFrom && !headersFrom) {
      return at({ command, args: args ?? [], env: envFrom ?? {}, cwd: shopDir });
    }
    if (!url || command || args || envFrom) {
      return refuse("needs either command (with args, envFrom) or url (with tokenFrom, headersFrom)");
    }
    if (url.protocol === "http:" && !isLoopback(url.hostname) && !allowHttp) {
      return refuse("would be reached unencrypted; use https, or add allowHttp: true on a private network");
    }
    return at({ url, headers: { ...headersFrom, ...(tokenFrom && { authorization: `Bearer ${tokenFrom}` }) } });
  });
}

/** A server as shop.yaml describes it. Its `address` holds secrets, so it is never logged. */
export type McpServerEntry = z.output<ReturnType<typeof serverSchema>> & { name: string };

/** The servers under `mcp` in shop.yaml. */
export function loadMcpServers(shopDir: string, variables: Variables): McpServerEntry[] {
  const servers = z
    .record(z.string().regex(SERVER_NAME), serverSchema(shopDir, variables), {
      error: ({ code }) =>
        code === "invalid_key" ? "name a server with up to 24 letters, digits and -" : "must list servers by name",
    })
    .transform((byName) => Object.entries(byName).map(([name, server]) => ({ name, ...server })))
    .refine((all) => all.filter(({ backEnd }) => backEnd).length <= 1, "only one server can be the backEnd");
  return readYaml(join(shopDir, "shop.yaml"), z.object({ mcp: servers.default([]) })).mcp;
}
