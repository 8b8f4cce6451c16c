import { unique } from "../../domain/lists.js";
import type { Span, Word } from "../../domain/reading.js";
import type { WordLists } from "../word-lists.js";
import { bestAgreeing } from "./agreement.js";
import { lettersOf, PlaceDirectory } from "./directory.js";
import { fitsAccents, PlaceMentions } from "./mentions.js";
import type { PlaceLevel } from "./official.js";
import { PlaceLabels } from "./pieces.js";

export interface PlaceName extends Span {
  level: PlaceLevel;
}

export interface Location {
  /** By its present name. */
  province: string;
  /** The former province if it was said, or else the district, or else the province. */
  name: string;
  /** The district, former province and province that it lies in, said or not. The narrowest is first. */
  within: string[];
}

const MOST_WORDS = 5;
/** No address is longer, and its end tells the most. */
const MOST_CHARACTERS = 400;

/** Vietnam's provinces, former districts and wards, before and after the merger of 2025. They load at first use. */
export class Gazetteer {
  readonly #labels: PlaceLabels;
  #loaded?: PlaceDirectory;

  constructor(private readonly lists: WordLists) {
    this.#labels = new PlaceLabels(lists.values.placeLabel ?? {});
  }

  get #directory(): PlaceDirectory {
    this.#loaded ??= new PlaceDirectory(this.lists);
    return this.#loaded;
  }

  /** Every run of words that is a place's name, once for each level. Runs may overlap, and may mean something else. */
  namesIn(words: Word[]): PlaceName[] {
    const keys = words.map(({ key }) => lettersOf(key));
    const names: PlaceName[] = [];
    for (let from = 0; from < words.length; from++) {
      let [key, typed] = ["", ""];
      for (let at = from; at < from + MOST_WORDS; at++) {
        const word = words[at];
        if (!word || (at > from && word.afterBreak)) break;
        key += keys[at];
        typed += word.text;
        for (const level of this.#levelsOf(key, typed)) names.push({ from, to: at + 1, level });
      }
    }
    return names;
  }

  /** Where an address, a part of one or a bare place is. Nothing if it could as well be in another province. */
  locate(address: string): Location | undefined {
    const text = address.slice(-MOST_CHARACTERS).normalize();
    const places = bestAgreeing(new PlaceMentions(text, this.#directory, this.#labels).all());
    const province = places[0]?.province;
    if (!province) return undefined;
    const said = (level: PlaceLevel): string | undefined =>
      places.find((place) => place.level === level && place.name !== province)?.name;
    const district = said("district") ?? places[0]?.district;
    const former = places.findLast((place) => place.former)?.former;
    return {
      province,
      name: said("province") ?? said("district") ?? province,
      within: unique([district, former, province].filter((name) => name !== undefined)),
    };
  }

  #levelsOf(key: string, typed: string): PlaceLevel[] {
    const named = /^\d/.test(key) ? [] : this.#directory.named(key);
    if (named.length > 0)
      return unique(named.filter((place) => fitsAccents(typed, key, place)).map(({ level }) => level));
    const [, label, number] = /^(\D+)(\d+)$/.exec(key) ?? [];
    if (!label || !number) return [];
    const levels = unique(this.#directory.named(number).map(({ level }) => level));
    return levels.filter((level) => this.#labels.kindsOf(label).includes(level));
  }
}
