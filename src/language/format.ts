/** `1.290.000đ` */
export function formatMoney(dong: number): string {
  return `${String(Math.round(dong)).replace(/\B(?=(\d{3})+$)/g, ".")}đ`;
}

/** `05/01/2027`, from `2027-01-05`. */
export function formatDay(day: string): string {
  return day.split("-").reverse().join("/");
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Cuts at a word's end, so that the result with its ellipsis is at most `length` long. */
export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\s+\S*$/, "")}…`;
}
