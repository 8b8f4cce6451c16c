import { append } from "../../domain/lists.js";
import { remembered } from "../../domain/remembered.js";
import { foldAccents, isSyllable } from "../accents.js";
import { KnownWords } from "../typos.js";
import type { WordLists } from "../word-lists.js";
import { districtsAndWards, type OfficialPlace } from "./official.js";

/** A word's letters and digits alone, and one spelling for "Quy" and "Qui", "Đắk" and "Đắc". */
export const lettersOf = remembered(20_000, (word) =>
  foldAccents(word)
    .replace(/[^a-z\d]/g, "")
    .replace(/(?<![aeo])y/g, "i")
    .replaceAll("k", "c"),
);

/** A listed name's key. It has no spaces, since people leave them out and put in stray ones. */
export const keyOf = (name: string): string => name.split(" ").map(lettersOf).join("");

/** "Quận 1" and "Q1" are filed under their number, as any title can stand before it. */
const filedAs = (name: string): string => /^(?:\p{L}+ ?)(\d+)$/u.exec(name)?.[1] ?? keyOf(name);
const initialsOf = (name: string): string => lettersOf(name.replace(/(?<=\S)\S/gu, ""));

/** Places by the keys of their names: the official ones, and those that `dialogs/words/` adds. */
export class PlaceDirectory {
  readonly #named = new Map<string, OfficialPlace[]>();
  readonly #byInitials = new Map<string, OfficialPlace[]>();
  readonly #wellKnown = new Set<string>();
  readonly #largeKeys: string[] = [];
  #spellings?: KnownWords;

  constructor({ places, values }: WordLists) {
    const provinces = Object.entries(places).flatMap(([province, { formerly }]): OfficialPlace[] => [
      { level: "province", name: province, province },
      ...formerly.map((name): OfficialPlace => ({ level: "province", name, province, former: name })),
    ]);
    const spelt = new Map(provinces.map(({ name }) => [keyOf(name), name]));
    for (const place of [...provinces, ...districtsAndWards((name) => spelt.get(keyOf(name)) ?? name)])
      this.#add(place);
    for (const [name, aliases] of Object.entries(values.placeAlias ?? {})) {
      const place = this.named(keyOf(name)).find(({ level }) => level !== "ward");
      if (place) for (const alias of aliases) append(this.#named, keyOf(alias), place);
    }
    for (const [province, { names, afterCue }] of Object.entries(places)) {
      for (const name of [...names, ...afterCue]) this.#addWellKnown(name, province);
    }
  }

  named(key: string): OfficialPlace[] {
    return this.#named.get(key) ?? [];
  }

  /** The provinces and districts that "tg" or "gv" may stand for. */
  withInitials(key: string): OfficialPlace[] {
    return this.#byInitials.get(key) ?? [];
  }

  /** The provinces and districts whose names are one slip from the key. */
  misspelt(key: string): OfficialPlace[] {
    this.#spellings ??= new KnownWords(this.#largeKeys);
    return this.named(this.#spellings.spell(key) ?? "").filter(({ level }) => level !== "ward");
  }

  /** Whether this is the place that people mostly mean by the key. */
  isWellKnown(key: string, { province }: OfficialPlace): boolean {
    return this.#wellKnown.has(key + province);
  }

  #add(place: OfficialPlace): void {
    const key = filedAs(place.name);
    append(this.#named, key, place);
    if (place.level === "ward") return;
    this.#largeKeys.push(key);
    const initials = initialsOf(place.name);
    if (/^\D{2,}$/.test(initials) && !isSyllable(initials)) append(this.#byInitials, initials, place);
  }

  /** A town, an island or a district of long ago counts as a district. */
  #addWellKnown(name: string, province: string): void {
    const key = filedAs(name);
    this.#wellKnown.add(key + province);
    const listed = this.named(key).filter((place) => place.province === province);
    if (listed.some(({ level }) => level !== "ward")) return;
    append(this.#named, key, { level: "district", name, province, former: listed[0]?.former });
  }
}
