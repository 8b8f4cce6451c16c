import { append, unique } from "../../domain/lists.js";
import type { Product, Variant } from "../../domain/product.js";
import type { Offer } from "../search/offers.js";
import { isWebAddress, type PictureFolder } from "./folder.js";

export interface Gallery {
  /** The one that stands best for the offer comes first. */
  pictures: string[];
  /** One colour was asked for, and these may show another. */
  isGeneral: boolean;
}

const namesOf = ({ name, handle, codes = [] }: Product): string[] => [name, ...(handle ? [handle] : []), ...codes];

/** Sizes of one colour look alike, and a shop often gives a picture to only one of them. */
const lookOf = ({ color, sku }: Variant): string => color || sku;

/** What the catalog lists, and then what the folder has under these names. A listed file that is missing is left out. */
function picturesOf({ pictures = [] }: Product | Variant, names: string[], folder: PictureFolder): string[] {
  const listed = pictures.flatMap((picture) => (isWebAddress(picture) ? picture : (folder.at(picture) ?? [])));
  return folder.isEmpty ? listed : [...listed, ...names.flatMap((name) => folder.named(name))];
}

function picturesByLook(product: Product, folder: PictureFolder): Map<string, string[]> {
  const byLook = new Map<string, string[]>();
  for (const variant of product.variants) {
    const { color, sku } = variant;
    const ofColor = color && !byLook.has(color) ? namesOf(product).map((name) => `${name} ${color}`) : [];
    for (const picture of picturesOf(variant, [...ofColor, sku], folder)) append(byLook, lookOf(variant), picture);
  }
  return byLook;
}

/** An offer's pictures, from the catalog's links and the shop's folder. None is known to be of another colour. */
export function galleryOf({ product, variants }: Offer, folder: PictureFolder): Gallery {
  const byLook = picturesByLook(product, folder);
  const looks = unique(variants.map(lookOf));
  const lists = looks.map((look) => byLook.get(look) ?? []);
  const own = unique([...lists.flatMap((list) => list.slice(0, 1)), ...lists.flat()]);
  const all = unique(picturesOf(product, namesOf(product), folder));
  const isWhole = product.variants.every((variant) => looks.includes(lookOf(variant)));
  if (isWhole) return { pictures: unique([...all, ...own]), isGeneral: false };
  if (own.length > 0) return { pictures: own, isGeneral: false };
  const ofOthers = new Set(variants.some(({ color }) => color) ? [...byLook.values()].flat() : []);
  return { pictures: all.filter((picture) => !ofOthers.has(picture)), isGeneral: variants.some(({ color }) => color) };
}
