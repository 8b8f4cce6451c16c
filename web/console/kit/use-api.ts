import { useEffect, useRef, useState } from "preact/hooks";
import { apiUrl, call, explain, type Query } from "./api.js";
import { news } from "./live.js";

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
      const result = await call<Data>(url).then(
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

export interface Action {
  isBusy: boolean;
  /** Why the last try failed, in the reader's language. */
  problem?: string;
  run(work: () => Promise<unknown>): Promise<void>;
}

/** For what a button or a form does. `errors` has the page's words for its own codes. */
export function useAction(errors?: Record<string, string>): Action {
  const [state, setState] = useState<Omit<Action, "run">>({ isBusy: false });
  async function run(work: () => Promise<unknown>): Promise<void> {
    setState({ isBusy: true });
    const problem = await work().then(
      () => undefined,
      (error) => explain(error, errors),
    );
    setState({ isBusy: false, problem });
  }
  return { ...state, run };
}
