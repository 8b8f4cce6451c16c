import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { InboxView } from "../../../../src/staff/inbox/wire.js";
import { ICONS, Icon } from "../../kit/icon.js";
import { KeptValues, useKept } from "../../kit/kept.js";
import { isLeading } from "../../kit/live.js";
import { linkTo, route } from "../../kit/route.js";
import { isMine } from "./customer.js";
import { t } from "./strings.js";

/** Two rising notes, in hertz. */
const CHIME = [660, 880];
const NOTE_S = 0.16;
const QUIET_MS = 3000;

const muted = new KeptValues<true>("muted");
let audio: AudioContext | undefined;
let rungAt = 0;

// A browser lets a page make a sound only once the reader has touched it.
for (const touched of ["pointerup", "keydown"]) {
  addEventListener(touched, () => {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => undefined);
  });
}

function chime(context: AudioContext): void {
  CHIME.forEach((frequency, at) => {
    const begins = context.currentTime + at * NOTE_S;
    const [note, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context)];
    volume.gain.setValueAtTime(0.2, begins).exponentialRampToValueAtTime(0.001, begins + 2 * NOTE_S);
    note.connect(volume).connect(context.destination);
    note.start(begins);
    note.stop(begins + 2 * NOTE_S);
  });
}

/** A browser offers notifications only to a page that is served over HTTPS, or from this machine. */
const permission = (): NotificationPermission =>
  isSecureContext && "Notification" in window ? Notification.permission : "denied";

/** It may show on a locked screen, so it says nothing of the customer. */
function notify(title: string, href: string): void {
  try {
    new Notification(title, { tag: "tongdai", silent: true }).onclick = () => {
      focus();
      location.assign(href);
    };
  } catch {
    // Chrome on Android grants the permission, and then shows notifications only from a service worker.
  }
}

function newsIn(view: InboxView, before: InboxView): [title: string, href: string] | undefined {
  const [, , chosen] = route.value;
  const written = view.waiting.find((each) => {
    const earlier = before.waiting.find(({ conversation }) => conversation === each.conversation);
    if (!earlier || (each.conversation === chosen && document.hasFocus())) return false;
    const isPassed = isMine(each) && earlier.holder !== undefined && !isMine(earlier);
    return isPassed || ((isMine(each) || !each.holder) && each.unanswered > 0 && each.heard > earlier.heard);
  });
  if (written) return [t.bell.written, linkTo("inbox", "waiting", written.conversation)];
  if (view.newestAt <= before.newestAt) return undefined;
  const isRequest = view.requests.some(({ openedAt }) => openedAt === view.newestAt);
  return isRequest ? [t.bell.request, linkTo("inbox", "requests")] : [t.bell.waiting, linkTo("inbox", "waiting")];
}

/** Rings for whatever is new since the inbox was last read. Of several tabs only one does. */
export function ringFor(view: InboxView, before: InboxView): void {
  const news = isLeading.value && !muted.get("all") && newsIn(view, before);
  if (!news || Date.now() - rungAt < QUIET_MS) return;
  rungAt = Date.now();
  if (audio) chime(audio);
  if (permission() === "granted" && !document.hasFocus()) notify(...news);
}

/** Turns the sound and notifications on and off. The browser's permission must be asked for from a press. */
export function Bell(): JSX.Element {
  const isMuted = useKept(muted, "all");
  const [mayAsk, setMayAsk] = useState(permission() === "default");
  function press(): void {
    if (mayAsk) void Notification.requestPermission();
    muted.put("all", isMuted || mayAsk ? undefined : true);
    setMayAsk(false);
  }
  const label = isMuted ? t.bell.turnOn : mayAsk ? t.bell.allow : t.bell.turnOff;
  return (
    <button type="button" class="button quiet bell" title={label} aria-label={label} onClick={press}>
      {mayAsk && <span class="small">{label}</span>}
      <Icon path={isMuted ? ICONS.bellOff : ICONS.bell} />
    </button>
  );
}
