import type { Lexicon } from "../language/lexicon.js";
import { loadMcpServers, type McpServerEntry } from "../mcp/servers.js";
import { readVariables, type Settings } from "../settings/settings.js";
import type { ShopBackEnd } from "../shop/back-end.js";
import { FileBackEnd, type FileOptions } from "../shop/files/file-back-end.js";
import type { ShopFolder } from "../shop/folder/folder.js";
import { connectPlatform, withTracking } from "../shop/live/connect.js";
import { LastKnownBackEnd } from "../shop/live/last-known.js";
import { BackEndWrapper } from "../shop/live/wrapper.js";
import type { Store } from "../store/ports.js";
import type { Log } from "../telemetry/log.js";
import { type McpServers, startMcpServers } from "../tools/mcp-servers.js";

export type OpenBackEnd = (lexicon: Lexicon) => Promise<ShopBackEnd>;

export interface SourceChoices {
  backEnd?: ShopBackEnd;
  openBackEnd?: OpenBackEnd;
  mcpServers?: McpServerEntry[];
  /** For trying things out: nothing is changed in the shop's systems, and each is tried before anyone is answered. */
  isTrial?: boolean;
}

interface SourceParts {
  settings: Settings;
  log: Log;
  lexicon: Lexicon;
  folder: ShopFolder;
  watching: FileOptions;
  store: Store;
}

interface Sources {
  backEnd: ShopBackEnd;
  /** What reads the product and order files, where those are the source. */
  tables?: FileBackEnd;
  mcp: McpServers;
}

export class ReadOnlyBackEnd extends BackEndWrapper {
  override async apply(): Promise<"accepted"> {
    return "accepted";
  }
}

/** Where the shop's goods, orders and tools come from: an MCP server, a platform, or else its files. */
export async function openSources(parts: SourceParts, given: SourceChoices): Promise<Sources> {
  const { settings, log, lexicon, folder, watching, store } = parts;
  const named = given.mcpServers ?? loadMcpServers(settings.SHOP_DIR, readVariables());
  const servers = given.isTrial ? named.map((server) => ({ ...server, writes: false })) : named;
  const mcp = await startMcpServers(servers, { lexicon, values: store.values, log });
  if (given.isTrial) await mcp.settled();

  const source =
    given.backEnd ??
    (await given.openBackEnd?.(lexicon)) ??
    (mcp.backEnd && new LastKnownBackEnd(mcp.backEnd, log)) ??
    (await connectPlatform(settings, lexicon, log)) ??
    (await FileBackEnd.open(folder, lexicon, watching));
  const tracked = withTracking(source, settings, log);
  const backEnd = given.isTrial ? new ReadOnlyBackEnd(tracked) : tracked;
  return { backEnd, tables: source instanceof FileBackEnd ? source : undefined, mcp };
}
