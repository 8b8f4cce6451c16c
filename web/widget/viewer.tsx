import { createContext, type JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./icon.js";
import { words } from "./page.js";

export interface ViewedPicture {
  src: string;
  alt: string;
}

/** Shows a picture over the whole page. */
export const Enlarge = createContext<(picture: ViewedPicture) => void>(() => {});

export function Viewer({ src, alt, onClose }: ViewedPicture & { onClose(): void }): JSX.Element {
  const viewer = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = viewer.current as HTMLDialogElement;
    dialog.showModal();
    // Closing it gives the focus back to the picture that was tapped.
    return () => dialog.close();
  }, []);
  return (
    <dialog
      ref={viewer}
      class="viewer"
      aria-label={alt}
      onCancel={onClose}
      onClick={onClose}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <img src={src} alt={alt} referrerpolicy="no-referrer" />
      <button type="button" class="round" aria-label={words.closePhoto}>
        <Icon name="close" />
      </button>
    </dialog>
  );
}
