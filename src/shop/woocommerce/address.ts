import { foldAccents } from "../../language/accents.js";

type Fields = Record<string, string>;

/** From the widest to the narrowest. */
const AREAS = ["state", "city", "address_2"];
/** Plugins for Vietnam keep their own codes for places, such as "HOCHIMINH" or "760". */
const PLUGIN_CODE = /^[A-Z\d_-]+$/;

/**
 * A new address, laid over the fields that the old one used. Gives nothing where that would leave one of them empty or
 * wrong, which is then for staff to do.
 */
export function shippingFields(address: string, { phone: _, ...old }: Fields): Fields | undefined {
  const pieces = address.split(", ");
  const areas = AREAS.filter((field) => old[field]);
  const [widest = ""] = areas;
  if (pieces.length <= areas.length || areas.some((field) => PLUGIN_CODE.test(old[field] ?? ""))) return undefined;
  const hasMoved = !foldAccents(pieces.at(-1) ?? "").includes(foldAccents(old[widest] ?? address));
  if (old.postcode && hasMoved) return undefined;
  const placed = Object.fromEntries(areas.map((field) => [field, pieces.pop() ?? ""]));
  return { ...old, ...placed, address_1: pieces.join(", ") };
}
