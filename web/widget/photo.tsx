import type { JSX } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { ServerRefusal } from "./client.js";
import { words } from "./page.js";
import { Enlarge, type ViewedPicture } from "./viewer.js";

const LONGEST_SIDE = 1600;
const JPEG_QUALITY = 0.82;
/** The server takes 5 MB in a request. */
const MOST_BYTES_IN_MESSAGE = 4_500_000;

/** Redrawing a photo makes it quick to send, and drops the place where it was taken. Rejects what is no picture. */
export async function shrink(file: Blob): Promise<Blob> {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(picture.width * scale);
  canvas.height = Math.ceil(picture.height * scale);
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject()), "image/jpeg", JPEG_QUALITY),
  );
}

/** As few messages as will hold these photos, so that the bot answers them once. */
export function inMessages(photos: Blob[]): Blob[][] {
  const messages: Blob[][] = [];
  let room = 0;
  for (const photo of photos) {
    if (photo.size > room) {
      messages.push([]);
      room = MOST_BYTES_IN_MESSAGE;
    }
    messages.at(-1)?.push(photo);
    room -= photo.size;
  }
  return messages;
}

/** A picture that a tap enlarges. One that will not load leaves no gap. */
export function Picture({ src, alt }: ViewedPicture): JSX.Element | null {
  const enlarge = useContext(Enlarge);
  const [isBroken, setBroken] = useState(false);
  if (isBroken) return null;
  return (
    <button type="button" class="picture" title={words.enlarge} onClick={() => enlarge({ src, alt })}>
      <img src={src} alt={alt} loading="lazy" referrerpolicy="no-referrer" onError={() => setBroken(true)} />
    </button>
  );
}

/** A picture that has to be fetched first, since it is this conversation's alone. */
export function Photo({
  load,
  alt = words.photo,
}: {
  load: () => Promise<Blob | undefined>;
  alt?: string;
}): JSX.Element {
  const [url, setUrl] = useState<string>();
  const [trouble, setTrouble] = useState<"gone" | "failed">();
  const fetchIt = (): void => {
    setTrouble(undefined);
    load().then(
      (blob) => (blob ? setUrl(URL.createObjectURL(blob)) : setTrouble("gone")),
      (error) => setTrouble(error instanceof ServerRefusal && error.status === 404 ? "gone" : "failed"),
    );
  };
  useEffect(fetchIt, []);
  useEffect(() => () => URL.revokeObjectURL(url ?? ""), [url]);
  if (url) return <Picture src={url} alt={alt ?? ""} />;
  if (trouble !== "failed") return <p class="picture">{trouble && words.photoGone}</p>;
  return (
    <button type="button" class="picture" onClick={fetchIt}>
      {words.photoFailed} <u>{words.retry}</u>
    </button>
  );
}
