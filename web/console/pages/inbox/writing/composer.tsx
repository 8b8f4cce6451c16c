import type { JSX, RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { type ConversationView, SAVED_REPLIES_TOPIC, type SavedReply } from "../../../../../src/staff/inbox/wire.js";
import { ICONS, IconButton } from "../../../kit/icon.js";
import { useKept } from "../../../kit/kept.js";
import { Dialog } from "../../../kit/parts.js";
import { useGet } from "../../../kit/use-api.js";
import { isMine } from "../customer.js";
import { Lookup } from "../shop/lookup.js";
import { t } from "../strings.js";
import { fits, ReplyBox } from "./box.js";
import { send } from "./outbox.js";
import { PhotoDialog } from "./photo-dialog.js";
import { SavedList, savedMatching } from "./saved-list.js";
import { keepUnsent, type UnsentText, unsent } from "./unsent.js";

interface ComposerProps {
  view: ConversationView;
  field: RefObject<HTMLTextAreaElement | null>;
  /** Enter was pressed in the empty box. */
  onEnter(): void;
}

export const canReply = (view: ConversationView): boolean => view.isReachable && (!view.holder || isMine(view));

/** A conversation that the reader cannot answer takes only notes, and words that were meant as a reply stay that. */
function unsentIn(view: ConversationView): UnsentText {
  return unsent.get(view.conversation) ?? { text: "", isNote: !canReply(view) };
}

/** A line that begins with a slash looks for a saved reply, and is nothing to send. */
const soughtIn = (text: string): string | undefined => /^\/(.*)$/.exec(text)?.[1];

const isSendable = (view: ConversationView, { text, isNote }: UnsentText): boolean =>
  text.trim() !== "" && soughtIn(text) === undefined && fits(text, view.longestReply) && (isNote || canReply(view));

/** Sends what is in the box, and empties it at once. Says whether it is empty now. */
export function sendUnsent(view: ConversationView): boolean {
  const words = unsentIn(view);
  if (!isSendable(view, words)) return words.text.trim() === "";
  send(view, { kind: words.isNote ? "note" : "reply", text: words.text.trim() });
  unsent.put(view.conversation);
  return true;
}

export function Composer({ view, field, onEnter }: ComposerProps): JSX.Element {
  const { conversation, longestReply } = view;
  useKept(unsent, conversation);
  const words = unsentIn(view);
  const { text, isNote } = words;
  const { data: allSaved = [] } = useGet<SavedReply[]>("saved-replies", {}, SAVED_REPLIES_TOPIC);
  const [open, setOpen] = useState<"saved" | "products">();
  const [photo, setPhoto] = useState<File>();
  const chooser = useRef<HTMLInputElement>(null);
  const mayAttach = canReply(view) && !isNote;
  const [current, setCurrent] = useState(0);
  const wanted = soughtIn(text);
  const showsSaved = open === "saved" || wanted !== undefined;
  const saved = showsSaved ? savedMatching(allSaved, wanted ?? "") : [];

  function write(to: Partial<UnsentText>): void {
    keepUnsent(conversation, { ...words, ...to });
    setCurrent(0);
    setOpen(undefined);
    field.current?.focus();
  }

  const pick = (reply: SavedReply): void =>
    write({ text: wanted === undefined && text.trim() ? `${text.trimEnd()} ${reply.text}` : reply.text });

  function press(key: string): boolean {
    const picked = saved[current];
    if (picked && key === "Enter") pick(picked);
    else if (picked && (key === "ArrowDown" || key === "ArrowUp"))
      setCurrent((current + saved.length + (key === "ArrowDown" ? 1 : -1)) % saved.length);
    else if (showsSaved && key === "Escape") write(wanted === undefined ? {} : { text: "" });
    else if (key !== "Enter") return false;
    else if (!unsentIn(view).text.trim()) onEnter();
    else sendUnsent(view);
    return true;
  }

  /** A screenshot can be pasted. Text that was copied from a spreadsheet comes with a picture of itself, and stays text. */
  function paste({ clipboardData }: ClipboardEvent): void {
    const [file] = clipboardData?.files ?? [];
    if (file && mayAttach && !clipboardData?.getData("text")) setPhoto(file);
  }

  function choose({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    setPhoto(currentTarget.files?.[0]);
    currentTarget.value = "";
  }

  return (
    <div class="composer" data-note={isNote} onPaste={paste}>
      {showsSaved && <SavedList saved={saved} current={current} onPick={pick} />}
      <ReplyBox
        field={field}
        label={isNote ? t.writeNote : view.holder ? t.write : t.writeToTake}
        text={text}
        longest={longestReply}
        onWrite={(typed) => write({ text: typed })}
        onKey={press}
      />
      <div class="row tools">
        <IconButton
          icon={ICONS.bolt}
          label={t.saved}
          isOn={showsSaved}
          onClick={() => {
            setOpen(open === "saved" ? undefined : "saved");
            field.current?.focus();
          }}
        />
        {mayAttach && <IconButton icon={ICONS.photo} label={t.sendPhoto} onClick={() => chooser.current?.click()} />}
        {mayAttach && <IconButton icon={ICONS.box} label={t.sendProduct} onClick={() => setOpen("products")} />}
        <IconButton icon={ICONS.note} label={t.note} isOn={isNote} onClick={() => write({ isNote: !isNote })} />
        <span class="grow muted small clipped hint">{t.keys}</span>
        <button
          type="button"
          class="button primary"
          disabled={!isSendable(view, words)}
          onClick={() => sendUnsent(view) && field.current?.focus()}
        >
          {isNote ? t.saveNote : t.send}
        </button>
      </div>
      <input ref={chooser} type="file" accept="image/*" hidden onChange={choose} />
      {photo && <PhotoDialog view={view} file={photo} onClose={() => setPhoto(undefined)} />}
      {open === "products" && (
        <Dialog title={t.sendProduct} onClose={() => setOpen(undefined)}>
          <Lookup
            label={t.findProduct}
            first={view.gathered.product}
            takesFocus
            onlyProducts
            use={{
              label: t.sendCard,
              onUse({ name }) {
                send(view, { kind: "product", product: name });
                setOpen(undefined);
              },
            }}
          />
        </Dialog>
      )}
    </div>
  );
}
