import { optionKind } from "../attributes/options.js";
import { inSlices } from "../slices.js";
import type { Listing } from "./listings.js";
import type { FileFindings } from "./problems.js";

const hasChoice = ({ color, size, options }: Listing): boolean =>
  Boolean(color || size || options.some(([, value]) => value));

/** The names of the options in which a product's rows differ. */
export function varyingOptions(listings: Listing[]): Set<string> {
  const firstValues = new Map(listings[0]?.options);
  const options = listings.flatMap((listing) => listing.options);
  return new Set(options.filter(([name, value]) => firstValues.get(name) !== value).map(([name]) => name));
}

function inherit(child: Listing, parent: Listing): Listing {
  return {
    ...child,
    // WooCommerce adds a variant's options to its name.
    name: child.parent ? parent.name : child.name || parent.name,
    category: child.category || parent.category,
    description: parent.description || child.description,
    url: child.url || parent.url,
    options: child.options.map(([name, value], at) => {
      const [inherited = ""] = parent.options[at] ?? [];
      // WooCommerce's parent also lists attributes that no variation is chosen by.
      return [name || (value || !child.parent || optionKind(inherited) ? inherited : ""), value];
    }),
    stock: child.sharesStock && child.stock !== 0 ? (parent.stock ?? child.stock) : child.stock,
    family: parent,
    isShown: parent.isShown === false ? false : (child.isShown ?? parent.isShown),
  };
}

/** The rows that are variants, each completed from the row that describes its product. */
export async function variantRows(listings: Listing[], findings: FileFindings): Promise<Listing[]> {
  const parents = new Map<string, Listing>();
  for (const listing of listings.filter(({ isHeading }) => isHeading)) {
    parents.set(`id:${listing.id}`, listing).set(listing.sku, listing);
  }
  const groups = new Map<string, Listing>();
  const variants: Listing[] = [];
  let above: Listing | undefined;

  const complete = (listing: Listing): Listing | undefined => {
    const { row, parent, group, name, sku, id, price } = listing;
    if (parent) {
      const described = parents.get(parent);
      if (!described) findings.fault("là phiên bản của một sản phẩm không có trong tệp; hãy xuất cả sản phẩm cha", row);
      return described && inherit(listing, described);
    }
    const first = groups.get(group) ?? (name || group ? undefined : above);
    if (!first) {
      if (group) groups.set(group, listing);
      above = listing;
      return listing;
    }
    const isOnlyAnImage = !sku && !id && !price && !hasChoice(listing);
    if (isOnlyAnImage) {
      first.gallery = [...(first.gallery ?? []), ...listing.pictures];
      return undefined;
    }
    if (!group && !hasChoice(listing)) return listing;
    if (!group && !first.group)
      findings.warnings.add("không có tên nên được coi là phiên bản của sản phẩm ở dòng trên", row);
    return inherit(listing, first);
  };

  await inSlices(listings, (listing) => {
    const variant = listing.isHeading ? undefined : complete(listing);
    if (variant?.family && (listing.parent || !listing.name) && findings.isBad(variant.family.row))
      findings.fault("là phiên bản của một sản phẩm mà dòng đầu có lỗi; hãy sửa dòng đó", listing.row);
    if (variant) variants.push(variant);
  });
  return variants;
}
