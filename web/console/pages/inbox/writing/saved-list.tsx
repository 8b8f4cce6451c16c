import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { foldAccents } from "../../../../../src/language/accents.js";
import type { SavedReply } from "../../../../../src/staff/inbox/wire.js";
import { linkTo } from "../../../kit/route.js";
import { t } from "../strings.js";

/** Those whose title has the words come before those whose text has them. */
export function savedMatching(saved: SavedReply[], words: string): SavedReply[] {
  const has = (text: string): boolean => foldAccents(text).includes(foldAccents(words.trim()));
  return [...saved.filter(({ title }) => has(title)), ...saved.filter(({ title, text }) => !has(title) && has(text))];
}

interface SavedListProps {
  saved: SavedReply[];
  current: number;
  onPick(reply: SavedReply): void;
}

export function SavedList({ saved, current, onPick }: SavedListProps): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => void list.current?.children[current]?.scrollIntoView({ block: "nearest" }), [current]);
  return (
    <div class="saved" ref={list}>
      {saved.map((reply, at) => (
        <button key={reply.id} type="button" aria-current={at === current} onClick={() => onPick(reply)}>
          <b>{reply.title}</b> <span class="muted clipped">{reply.text}</span>
        </button>
      ))}
      <a href={linkTo("settings", "replies")}>{t.manageSaved}</a>
    </div>
  );
}
