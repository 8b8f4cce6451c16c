import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Chat } from "./chat.js";
import { Icon } from "./icon.js";
import { words } from "./page.js";
import { shrink } from "./photo.js";

/** Safari ends a composition before it reports the Enter that ended it, and then only this code tells. */
const IME_KEY_CODE = 229;

export function Composer({ chat, field }: { chat: Chat; field: RefObject<HTMLTextAreaElement | null> }): JSX.Element {
  const [text, setText] = useState("");
  const [isPhotoBad, setPhotoBad] = useState(false);
  const picker = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    const box = field.current as HTMLTextAreaElement;
    box.style.height = "";
    if (text) box.style.height = `${box.scrollHeight}px`;
  }, [text]);

  const submit = (event: Event): void => {
    event.preventDefault();
    const box = field.current as HTMLTextAreaElement;
    if (box.value.trim()) chat.send({ text: box.value.trim() });
    box.value = "";
    box.focus();
    setText("");
    setPhotoBad(false);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const isComposing = event.isComposing || event.keyCode === IME_KEY_CODE;
    if (event.key === "Enter" && !event.shiftKey && !isComposing) submit(event);
  };
  const sendPhotos = async (files?: FileList | null): Promise<void> => {
    setPhotoBad(false);
    for (const file of [...(files ?? [])]) {
      await shrink(file).then(
        (photo) => chat.send({ text: "", photo }),
        () => setPhotoBad(true),
      );
    }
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
          maxLength={SHOP.longestMessage}
          enterkeyhint="send"
          aria-label={words.placeholder}
          placeholder={words.placeholder}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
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
