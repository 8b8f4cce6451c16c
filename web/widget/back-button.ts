import { useEffect, useRef } from "preact/hooks";

const depthNow = (): number => history.state?.tongdai ?? 0;

/**
 * Makes Back close what covers the page. Each of `depth` layers gets an entry in the history, with the same address and
 * the site's own state, so the site's router sees no change.
 */
export function useBackButton(depth: number, onBack: (depth: number) => void): void {
  const latest = useRef({ depth: 0, onBack, isGoingBack: false }).current;
  latest.onBack = onBack;
  const addEntries = (): void => {
    while (depthNow() < latest.depth) history.pushState({ ...history.state, tongdai: depthNow() + 1 }, "");
  };

  useEffect(() => {
    const isClosing = depth < latest.depth && depth < depthNow();
    latest.depth = depth;
    if (latest.isGoingBack) return;
    latest.isGoingBack = isClosing;
    if (isClosing) history.go(depth - depthNow());
    else addEntries();
  }, [depth]);

  useEffect(() => {
    const onPop = (): void => {
      if (latest.isGoingBack) addEntries();
      else if (depthNow() < latest.depth) latest.onBack(depthNow());
      latest.isGoingBack = false;
    };
    addEventListener("popstate", onPop);
    return () => removeEventListener("popstate", onPop);
  }, []);
}
