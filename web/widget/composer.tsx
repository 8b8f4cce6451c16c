import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Chat } from "./chat.js";
import { Icon } from "./icon.js";
import { words } from "./page.js";
import { inMessages, shrink } from "./photo.js";

/** Safari ends a composition before it reports the Enter that ended it, and then only this code tells. */
const IME_KEY_CODE = 229;

interface ComposerProps {
  chat: Chat;
  field: RefObject<HTMLTextAreaElement | null>;
  isOpen: boolean;
}

export function Composer({ chat, field, isOpen }: ComposerProps): JSX.Element {
  const [text, setText] = useState(chat.session.kept.typed ?? "");
  const [isPhotoBad, setPhotoBad] = useState(false);
  const [firstText] = useState(text);
  const picker = useRef<HTMLInputElement>(null);

  const noteTyped = (typed: string): void => {
    setText(typed);
    chat.session.keep({ typed });
  };
  useLayoutEffect(() => {
    const box = field.current as HTMLTextAreaElement;
    box.style.height = "";
    if (text && box.scrollHeight) box.style.height = `${box.scrollHeight}px`;
  }, [text, isOpen]);

  const submit = (event: Event): void => {
    event.preventDefault();
    const box = field.current as HTMLTextAreaElement;
    if (box.value.trim()) chat.send({ text: box.value.trim() });
    box.value = "";
    box.focus();
    noteTyped("");
    setPhotoBad(false);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const isComposing = event.isComposing || event.keyCode === IME_KEY_CODE;
    if (event.key === "Enter" && !event.shiftKey && !isComposing) submit(event);
  };
  const sendPhotos = async (files?: FileList | null): Promise<void> => {
    setPhotoBad(false);
    const shrunk: Blob[] = [];
    for (const file of [...(files ?? [])]) {
      await shrink(file).then(
        (photo) => shrunk.push(photo),
        () => setPhotoBad(true),
      );
    }
    for (const photos of inMessages(shrunk)) chat.send({ text: "", photos });
  };
  const onPicked = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    sendPhotos(input.files);
    input.value = "";
  };

  return (
    <>
      {isPhotoBad && (
        <p class="notice" role="alert">
          {words.badPhoto}
        </p>
      )}
      <form onSubmit={submit}>
        <input ref={picker} type="file" accept="image/*" multiple hidden onChange={onPicked} />
        <button type="button" class="round" aria-label={words.attach} onClick={() => picker.current?.click()}>
          <Icon name="photo" />
        </button>
        <textarea
          ref={field}
          rows={1}
          defaultValue={firstText}
          maxLength={SHOP.longestMessage}
          enterkeyhint="send"
          aria-label={words.placeholder}
          placeholder={words.placeholder}
          onInput={({ currentTarget }) => noteTyped(currentTarget.value)}
          onKeyDown={onKeyDown}
          onPaste={({ clipboardData }) => sendPhotos(clipboardData?.files)}
        />
        <button type="submit" class="round send" aria-label={words.send} disabled={!text.trim()}>
          <Icon name="send" />
        </button>
      </form>
    </>
  );
}
