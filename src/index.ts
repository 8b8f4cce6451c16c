// The package's API, for adding a tool, a shop back end or a channel. docs/extending.md shows it in use.
export { channelKey, type Line, openLine, type PushChannel } from "./channels/channel.js";
export type { Change } from "./domain/change.js";
export type { Message, Reply } from "./domain/message.js";
export { codeKey, type Order } from "./domain/order.js";
export type { Product, Variant } from "./domain/product.js";
export { SetupError } from "./domain/setup-error.js";
export { UpstreamError } from "./resilience/upstream-error.js";
export { Refusal, readJson, sendJson } from "./server/http.js";
export { isSameSecret } from "./settings/secrets.js";
export type { ShopBackEnd } from "./shop/back-end.js";
export { CodeShapes } from "./shop/code-shapes.js";
export { Catalog } from "./shop/search/catalog.js";
export { type RunningBot, type StartOptions, start } from "./start.js";
export type { Tool, ToolContext } from "./tools/tool.js";
