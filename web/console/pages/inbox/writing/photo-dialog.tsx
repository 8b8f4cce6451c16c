import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type ConversationView, MOST_PHOTO_BYTES } from "../../../../../src/staff/inbox/wire.js";
import { ApiError, postFile } from "../../../kit/api.js";
import { Dialog, Form } from "../../../kit/parts.js";
import { useAction } from "../../../kit/use-api.js";
import { sourceOf } from "../attachments.js";
import { t } from "../strings.js";
import { send } from "./outbox.js";

/** The longest side in pixels, tried in turn until the file is small enough. */
const SIDES = [1600, 1200, 800, 500];
const QUALITY = 0.85;

/** Drawing it afresh also drops what a camera writes into a photo, such as where it was taken. */
async function shrink(file: File): Promise<Blob> {
  const image = await createImageBitmap(file).catch(() => Promise.reject(new ApiError("not-a-photo")));
  const { width, height } = image;
  for (const side of SIDES) {
    const scale = Math.min(side / Math.max(width, height), 1);
    const canvas = Object.assign(document.createElement("canvas"), {
      width: Math.ceil(width * scale),
      height: Math.ceil(height * scale),
    });
    const context = canvas.getContext("2d");
    if (!context) break;
    // A JPEG has no transparency, and would show it as black.
    context.fillStyle = "#fff";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    const jpeg = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
    if (jpeg && jpeg.size <= MOST_PHOTO_BYTES) return jpeg;
  }
  throw new ApiError("not-a-photo");
}

async function upload(conversation: string, file: File): Promise<string> {
  return (await postFile<{ url: string }>("conversation/upload", { conversation }, await shrink(file))).url;
}

/** Shows a photo as the customer will get it, before it is sent. */
export function PhotoDialog({
  view,
  file,
  onClose,
}: {
  view: ConversationView;
  file: File;
  onClose(): void;
}): JSX.Element {
  const action = useAction(t.errors);
  const [url, setUrl] = useState<string>();
  const prepare = (): Promise<void> => upload(view.conversation, file).then(setUrl);
  useEffect(() => void action.run(prepare), []);

  async function submit({ text = "" }: Record<string, string>): Promise<void> {
    if (!url) return prepare();
    send(view, { kind: "photo", url, text });
    onClose();
  }

  return (
    <Dialog title={t.sendPhoto} onClose={onClose}>
      <Form action={action} onSend={submit}>
        {url && <img class="preview" src={sourceOf(url)} alt={t.photo} />}
        <input name="text" placeholder={t.caption} aria-label={t.caption} maxLength={view.longestReply} autofocus />
        <button type="submit" class="button primary" disabled={action.isBusy}>
          {url ? t.sendPhoto : action.problem ? t.uploadAgain : t.uploading}
        </button>
      </Form>
    </Dialog>
  );
}
