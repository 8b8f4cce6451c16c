import { apiUrl } from "./api.js";
import { Signal } from "./signal.js";

const RETRY_MS = 3000;
/** The server speaks every 25 seconds, so a tab that has passed nothing on for longer is frozen or gone. */
const SILENCE_MS = 40_000;

/** What a browser's tabs tell each other. Of two claims to the stream, the later holds. */
type Word = { claim: number } | { topic: string; isConnected: boolean } | { leaves: true };

/** The topic that last changed, or `*` for any. */
export const news = new Signal("*");
export const isConnected = new Signal(true);
/** Whether this is the one tab that listens to the server: the one that was last looked at. */
export const isLeading = new Signal(false);

/** Gives what closes the stream. */
function listen(hear: (topic: string, isUp: boolean) => void): () => void {
  let source: EventSource;
  let retry: number | undefined;
  function connect(): void {
    source = new EventSource(apiUrl("live"));
    source.onmessage = ({ data }) => hear(data, true);
    // A browser gives up for good on a proxy's 502, so the retrying is done here.
    source.onerror = () => {
      source.close();
      // If the session has ended, the reloads that this starts will find out.
      hear("*", false);
      retry = setTimeout(connect, RETRY_MS);
    };
  }
  connect();
  return () => {
    clearTimeout(retry);
    source.close();
  };
}

/**
 * Follows the server's news until the function that it gives is called. Over HTTP/1.1 a browser opens only six
 * connections to a host, so one tab keeps the stream and passes its news to the others.
 */
export function followNews(): () => void {
  const tabs = new BroadcastChannel("tongdai.console.live");
  const tell = (word: Word): void => tabs.postMessage(word);
  const stopped = new AbortController();
  let own: { claim: number; close(): void } | undefined;
  let silence: number | undefined;

  function hear(topic: string, isUp: boolean): void {
    isConnected.set(isUp);
    news.set(topic);
    // The tab that listens waits too, since a connection can die with no error.
    waitFor(SILENCE_MS);
  }

  function waitFor(ms: number): void {
    clearTimeout(silence);
    silence = setTimeout(lead, ms);
  }

  function lead(): void {
    own?.close();
    const close = listen((topic, isUp) => {
      hear(topic, isUp);
      tell({ topic, isConnected: isUp });
    });
    own = { claim: Date.now() + Math.random(), close };
    tell({ claim: own.claim });
    isLeading.set(true);
    waitFor(SILENCE_MS);
  }

  function stepDown(): void {
    own?.close();
    own = undefined;
    isLeading.set(false);
  }

  function leave(): void {
    if (own) tell({ leaves: true });
    clearTimeout(silence);
    stepDown();
  }

  tabs.onmessage = ({ data: word }: MessageEvent<Word>) => {
    if ("topic" in word) return hear(word.topic, word.isConnected);
    if ("leaves" in word) return own ?? waitFor(Math.random() * RETRY_MS);
    if (own && own.claim > word.claim) return tell({ claim: own.claim });
    stepDown();
    waitFor(SILENCE_MS);
  };
  const { signal } = stopped;
  for (const looked of ["focus", "pageshow", "visibilitychange"])
    addEventListener(looked, () => own || document.hidden || lead(), { signal });
  addEventListener("pagehide", leave, { signal });
  lead();
  return () => {
    leave();
    stopped.abort();
    tabs.close();
  };
}
