import { useEffect, useRef, useState } from "preact/hooks";
import { apiUrl, call, explain, inTime, type Query } from "./api.js";
import { news } from "./live.js";
import { showToast, type Toast } from "./toasts.js";

export interface Loading<Data> {
  data?: Data;
  error?: unknown;
  reload(): void;
}

/** Reads from the API, and again whenever the server announces the `live` topic. What it has stays while it reloads. */
export function useGet<Data>(path: string, query: Query = {}, live?: string): Loading<Data> {
  const url = apiUrl(path, query);
  const [state, setState] = useState<{ url: string; data?: Data; error?: unknown }>({ url });
  const reload = useRef(() => {});

  useEffect(() => {
    let isWanted = true;
    let asked = 0;
    // One request at a time, and one more if anything changed meanwhile.
    async function load(): Promise<void> {
      if (asked++ > 0) return;
      const result = await call<Data>(url, { signal: inTime() }).then(
        (data) => ({ data, error: undefined }),
        (error: unknown) => ({ error }),
      );
      if (!isWanted) return;
      setState((earlier) => ({ ...(earlier.url === url && earlier), ...result, url }));
      const isStale = asked > 1;
      asked = 0;
      if (isStale) void load();
    }
    reload.current = load;
    void load();
    const stop = news.listen((topic) => live && (topic === live || topic === "*") && load());
    return () => {
      isWanted = false;
      stop();
    };
  }, [url, live]);

  return { ...(state.url === url && state), reload: () => reload.current() };
}

export interface AsyncAction {
  isBusy: boolean;
  /** Why the last try failed, in the reader's language. */
  problem?: string;
  run(work: () => Promise<unknown>): Promise<void>;
}

/**
 * For what a button or a form does, one at a time. `errors` has the page's words for its own codes. If the reader has
 * moved on when it fails, they are told in a toast, which `about` links to the place.
 */
export function useAction(errors?: Record<string, string>, about?: Toast["about"]): AsyncAction {
  const [state, setState] = useState<Omit<AsyncAction, "run">>({ isBusy: false });
  const own = useRef({ isRunning: false, isGone: false }).current;
  useEffect(
    () => () => {
      own.isGone = true;
    },
    [],
  );
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (own.isRunning) return;
    own.isRunning = true;
    setState({ isBusy: true });
    const problem = await work().then(
      () => undefined,
      (error) => explain(error, errors),
    );
    own.isRunning = false;
    if (!own.isGone) setState({ isBusy: false, problem });
    else if (problem) showToast({ text: problem, about, isProblem: true });
  }
  return { ...state, run };
}

/** A value once it has stood still for a moment, so that typing does not ask the server at every key. */
export function useSettled<Value>(value: Value, ms = 250): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), ms);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
