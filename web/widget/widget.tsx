import { render } from "preact";
import cardsCss from "./cards.css";
import { Chat } from "./chat.js";
import composerCss from "./composer.css";
import { Icon } from "./icon.js";
import { followPages } from "./open-page.js";
import { language, nonce, options, palette, words } from "./page.js";
import { isSmallScreen, Panel } from "./panel.js";
import picturesCss from "./pictures.css";
import { SavedValue } from "./saved.js";
import { ChatSession } from "./session.js";
import transcriptCss from "./transcript.css";
import widgetCss from "./widget.css";

const STYLES = widgetCss + transcriptCss + cardsCss + picturesCss + composerCss;
const WAS_OPEN = new SavedValue<boolean>("sessionStorage", "open");

/** In the top layer, a transform on the page's body cannot carry the widget out of its corner. iOS 16 has none. */
const raise = (element: HTMLElement | null): void => queueMicrotask(() => element?.showPopover?.());

/** The launcher and its panel. They live in a shadow root, out of reach of the page's styles. */
export class Widget {
  readonly host = document.createElement("tongdai-chat");
  readonly #root = this.host.attachShadow({ mode: "open" });
  #chat = this.#newChat(options.signIn);
  /** Counts the chats shown, so that each gets a fresh panel with nothing typed in it. */
  #chats = 0;
  #isOpen = false;
  #takesFocus = false;
  #isRenderDue = false;

  mount(): void {
    document.body.append(this.host);
    followPages();
    addEventListener("online", () => this.#chat.hurry());
    // Another tab may have erased the chat, even while this one slept.
    for (const type of ["storage", "pageshow"]) addEventListener(type, () => this.#render());
    document.addEventListener("visibilitychange", () => {
      this.#chat.hurry();
      this.#render();
    });
    // On a phone the panel would hide the page that the customer has just asked for.
    this.#isOpen ||= Boolean(WAS_OPEN.read() ?? "open" in options) && !isSmallScreen();
    this.#begin();
  }

  setOpen(isOpen: boolean): void {
    this.#isOpen = isOpen;
    this.#takesFocus = true;
    WAS_OPEN.write(isOpen);
    if (isOpen) this.#chat.start();
    this.#render();
    if (!isOpen) this.#root.querySelector<HTMLElement>(".launcher")?.focus();
  }

  send(text: string): void {
    this.setOpen(true);
    this.#chat.send({ text });
  }

  signIn(token?: string): void {
    this.#chat.stop();
    this.#chat = this.#newChat(token);
    this.#chats += 1;
    this.#begin();
  }

  signOut(): void {
    if (!this.#chat.session.isGuest) this.#chat.erase();
    this.signIn();
  }

  #newChat(signIn?: string): Chat {
    return new Chat(new ChatSession(signIn), () => this.#renderSoon());
  }

  #begin(): void {
    if (this.#isOpen) this.#chat.start();
    else this.#chat.resume();
    this.#render();
  }

  #clear(): void {
    if (!confirm(words.confirmClear)) return;
    this.#chat.erase();
    this.signIn();
  }

  #renderSoon(): void {
    if (!this.#isRenderDue) queueMicrotask(() => this.#render());
    this.#isRenderDue = true;
  }

  #render(): void {
    this.#isRenderDue = false;
    if (!this.host.isConnected) return;
    if (this.#chat.session.isReplaced) this.signIn();
    const chat = this.#chat;
    const isOpen = this.#isOpen;
    if (isOpen && !document.hidden) chat.markSeen();
    const { unread } = chat;
    render(
      <div ref={raise} class={`widget ${options.side ?? ""}`} popover="manual" lang={language} style={palette}>
        <style nonce={nonce}>{STYLES}</style>
        <button
          type="button"
          class="launcher"
          aria-label={unread > 0 ? `${words.open}, ${words.unread}: ${unread}` : words.open}
          aria-expanded={isOpen}
          onClick={() => this.setOpen(!isOpen)}
        >
          <Icon name={isOpen ? "down" : "chat"} />
          {unread > 0 && <b>{unread}</b>}
        </button>
        <Panel
          key={this.#chats}
          chat={chat}
          isOpen={isOpen}
          takesFocus={this.#takesFocus}
          onClose={() => this.setOpen(false)}
          onClear={() => this.#clear()}
        />
      </div>,
      this.#root,
    );
  }
}
