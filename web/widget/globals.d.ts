/** The server wraps the bundle in a function that is given this. */
declare const SHOP: import("../../src/channels/web-chat/direct-line/wire.js").WidgetShop;

declare module "*.css" {
  const text: string;
  export default text;
}
