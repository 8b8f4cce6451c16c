import { apiUrl } from "./api.js";
import { Signal } from "./signal.js";

const RETRY_MS = 3000;

/** The topic that last changed, or `*` for any. */
export const news = new Signal("*");
export const isConnected = new Signal(true);

/** Follows the server's news until the function that it gives is called. */
export function followNews(): () => void {
  let source: EventSource;
  let retry: number | undefined;
  function connect(): void {
    source = new EventSource(apiUrl("live"));
    source.onopen = () => isConnected.set(true);
    source.onmessage = ({ data }) => news.set(data);
    // A browser gives up for good on a proxy's 502, so the retrying is done here.
    source.onerror = () => {
      source.close();
      isConnected.set(false);
      // If the session has ended, the reloads that this starts will find out.
      news.set("*");
      retry = setTimeout(connect, RETRY_MS);
    };
  }
  connect();
  return () => {
    clearTimeout(retry);
    source.close();
  };
}
