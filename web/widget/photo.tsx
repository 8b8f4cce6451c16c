import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "./page.js";

const LONGEST_SIDE = 1600;
const JPEG_QUALITY = 0.82;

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

export function Photo({ load }: { load: () => Promise<Blob> }): JSX.Element {
  const [url, setUrl] = useState<string>();
  const [isGone, setGone] = useState(false);
  useEffect(() => {
    load().then(
      (blob) => setUrl(URL.createObjectURL(blob)),
      () => setGone(true),
    );
  }, []);
  useEffect(() => () => URL.revokeObjectURL(url ?? ""), [url]);
  if (isGone) return <p class="bubble">{words.photoGone}</p>;
  return <div class="photo">{url && <img src={url} alt={words.photo} />}</div>;
}
