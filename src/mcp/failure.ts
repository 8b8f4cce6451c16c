import type { McpAddress } from "./servers.js";

interface Clues {
  code?: unknown;
  status?: unknown;
  cause?: { code?: unknown };
}

/** Why a connection failed and what to mend. The error's own message is left out, since it may quote a secret. */
export function describeFailure(error: unknown, address: McpAddress): string {
  const { code, status, cause } = (error ?? {}) as Clues;
  if (code === "REQUEST_TIMEOUT") return "it did not answer the handshake in time; check that it speaks MCP";
  if ("command" in address) {
    return code === "ENOENT" || code === "EACCES"
      ? `"${address.command}" cannot be run; install it, or give its full path as command`
      : "it did not complete the handshake; run its command in the shop's folder to see why";
  }
  if (status === 401 || status === 403) return `it refused the credentials (${status}); check tokenFrom or headersFrom`;
  if (status) return `it answered ${status}; check that url is its Streamable HTTP endpoint`;
  if (cause?.code) return `${address.url.host} cannot be reached (${cause.code}); check url and that it is running`;
  return `${address.url.host} did not complete the handshake; check url and the headers`;
}
