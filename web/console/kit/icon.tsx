import type { JSX } from "preact";

export const ICONS = {
  headset: "M5 15v-3a7 7 0 0 1 14 0v3M5 13h2v5H6a2 2 0 0 1-2-2v-2zM19 13h-2v5h1a2 2 0 0 0 2-2v-2zM18 18c0 2-2 3-5 3",
  inbox: "M4 13l2.5-8h11L20 13v6H4zM4 13h5l1 2.5h4l1-2.5h5",
  book: "M12 7c-2-2-5-2.5-8-2v13c3-.5 6 0 8 2 2-2 5-2.5 8-2V5c-3-.5-6 0-8 2v13",
  chart: "M4 4v16h16M9 16v-4M13.5 16V7M18 16v-6",
  sliders: "M4 7h8M16 7h4M4 17h4M12 17h8M14 4.5v5M10 14.5v5",
  chat: "M7 4h10a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-4 3v-3a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM5 20c1-3.5 3.5-5 7-5s6 1.5 7 5",
  box: "M4 8l8-4 8 4v8l-8 4-8-4zM4 8l8 4 8-4M12 12v8",
  alert: "M12 4l9 16H3zM12 10v4M12 17h.01",
  info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 11v5M12 8h.01",
  check: "M5 12.5l4.5 4.5L19 7",
  cross: "M6 6l12 12M18 6L6 18",
  back: "M14 5l-7 7 7 7",
  send: "M5 12h14M13 6l6 6-6 6",
  search: "M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM16 16l4 4",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  bell: "M6 16v-5a6 6 0 0 1 12 0v5l1.5 2h-15zM10 21h4",
  bellOff: "M6 16v-5a6 6 0 0 1 12 0v5l1.5 2h-15zM10 21h4M4 4l16 17",
  photo: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9h.01",
  bolt: "M13 3L5 14h6l-1 7 8-11h-6z",
  note: "M5 4h14v11l-5 5H5zM19 15h-5v5M9 9h6M9 12.5h3",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
};

/** `path` is one of `ICONS`, or a page's own strokes on a grid of 24. */
export function Icon({ path }: { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

interface IconButtonProps {
  icon: string;
  label: string;
  isOn?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, isOn, onClick }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="button quiet" title={label} aria-label={label} aria-pressed={isOn} onClick={onClick}>
      <Icon path={icon} />
    </button>
  );
}
