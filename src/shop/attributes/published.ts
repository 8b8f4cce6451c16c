import { unique } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import { splitDescription } from "./description.js";
import { AttributeNames } from "./names.js";
import { type Option, withoutEmpty } from "./options.js";
import { addAttribute, picturesIn, publicTags } from "./values.js";

/** What a shop's own system says of a product, before anything internal is taken out. */
export interface PublishedProduct {
  /** Text, HTML or JSON. */
  description: string;
  attributes?: Option[];
  pictures?: string[];
  tags?: string[];
}

/** Only the attributes that customers may hear, under names that they can read. */
export function publicAttributes(attributes: Option[] = []): Record<string, string> {
  const names = new AttributeNames();
  const told = {};
  for (const [name, value] of attributes) addAttribute(told, names.published(name), value);
  return told;
}

export const publicPictures = (pictures: string[] = []): string[] => unique(pictures.flatMap(picturesIn));

/** The same care as a product file gets. */
export function forCustomers(
  published: PublishedProduct,
): Pick<Product, "description" | "attributes" | "pictures" | "tags"> {
  const { description, attributes } = splitDescription(new AttributeNames(), [published.description]);
  return {
    description,
    ...withoutEmpty({
      attributes: { ...attributes, ...publicAttributes(published.attributes) },
      pictures: publicPictures(published.pictures),
      tags: publicTags(published.tags ?? []),
    }),
  };
}

export const higherThan = (price: number, oldPrice?: number | null): number | undefined =>
  price > 0 && oldPrice && oldPrice > price ? oldPrice : undefined;
