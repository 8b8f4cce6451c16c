import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useBackButton } from "./back-button.js";
import type { Chat } from "./chat.js";
import { Composer } from "./composer.js";
import { Icon } from "./icon.js";
import { words } from "./page.js";
import { Transcript } from "./transcript.js";
import { Enlarge, type ViewedPicture, Viewer } from "./viewer.js";

/** Where the panel fills the screen. widget.css has the same query. */
export const isSmallScreen = (): boolean => matchMedia("(max-width: 520px), (max-height: 480px)").matches;

export interface PanelProps {
  chat: Chat;
  isOpen: boolean;
  /** False when a page load reopens the panel, where the page keeps the focus. */
  takesFocus: boolean;
  onClose(): void;
  onClear(): void;
}

/** "Tiệm Nắng Mai" gives "NM": Vietnamese names end with what is their own. */
const initials = (name: string): string => (name.match(/(?<=^|\s)[\p{L}\d]/gu) ?? []).slice(-2).join("").toUpperCase();

/** A phone's keyboard covers fixed elements without resizing them, so the panel follows what is still visible. */
function fitAboveKeyboard(panel: HTMLElement): () => void {
  const view = visualViewport as VisualViewport;
  const fit = (): void => {
    panel.style.setProperty("--visible-height", `${view.height * view.scale}px`);
    panel.style.setProperty("--visible-top", `${view.scale > 1 ? 0 : view.offsetTop}px`);
  };
  const listening = new AbortController();
  for (const type of ["resize", "scroll"]) view.addEventListener(type, fit, { signal: listening.signal });
  return () => listening.abort();
}

export function Panel({ chat, isOpen, takesFocus, onClose, onClear }: PanelProps): JSX.Element {
  const panel = useRef<HTMLDialogElement>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  // On a phone, focusing the field would raise the keyboard over the answer.
  const focus = (): void => (isSmallScreen() ? panel : field).current?.focus();
  const [viewed, setViewed] = useState<ViewedPicture>();

  useBackButton(isOpen && isSmallScreen() ? (viewed ? 2 : 1) : 0, (depth) => {
    setViewed(undefined);
    if (depth === 0) onClose();
  });
  useEffect(() => fitAboveKeyboard(panel.current as HTMLElement), []);
  useLayoutEffect(() => {
    const dialog = panel.current as HTMLDialogElement;
    if (!isOpen) return dialog.close();
    // Filling the screen, it must also keep a screen reader out of the page beneath.
    if (isSmallScreen()) dialog.showModal();
    else dialog.open = true;
    if (takesFocus) focus();
  }, [isOpen]);

  const onKeyDown = (event: KeyboardEvent): void => {
    // The page's own shortcuts must not fire on what is typed here.
    event.stopPropagation();
    if (event.key === "Escape" && !event.isComposing) onClose();
  };
  const { status } = chat;
  return (
    <Enlarge.Provider value={setViewed}>
      <dialog ref={panel} class="panel" aria-label={words.open} tabIndex={-1} onKeyDown={onKeyDown} onCancel={onClose}>
        <header>
          <span class="avatar" aria-hidden="true">
            {initials(SHOP.name)}
          </span>
          <div>
            <h2>{SHOP.name}</h2>
            <p>{words.subtitle}</p>
          </div>
          <a class="round" href={`tel:${SHOP.dial}`} aria-label={words.call} title={words.call}>
            <Icon name="phone" />
          </a>
          {chat.session.isGuest && (
            <button type="button" class="round" aria-label={words.clear} title={words.clear} onClick={onClear}>
              <Icon name="clear" />
            </button>
          )}
          <button type="button" class="round" aria-label={words.close} title={words.close} onClick={onClose}>
            <Icon name="down" />
          </button>
        </header>
        <Transcript
          chat={chat}
          onChosen={(choices) => (isSmallScreen() ? choices : field.current)?.focus({ preventScroll: true })}
        />
        <div role="status">
          {(status === "offline" || status === "unavailable") && <p class="notice">{words[status]}</p>}
        </div>
        <Composer chat={chat} field={field} isOpen={isOpen} />
      </dialog>
      {viewed && <Viewer {...viewed} onClose={() => setViewed(undefined)} />}
    </Enlarge.Provider>
  );
}
