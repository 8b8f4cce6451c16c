import { foldAccents } from "../language/accents.js";
import type { ShopProfile } from "./profile.js";

type Shipping = ShopProfile["shipping"];
export type Zone = Shipping["zones"][number];

export interface Destination {
  province: string;
  /** As the customer said it. */
  name?: string;
  /** The district and former province that it lies in, the narrowest first. */
  within?: string[];
}

/** The zone that names the place most exactly: a shop may still price Bình Dương apart from the city that absorbed it. */
export function zoneFor(
  { zones }: Shipping,
  { province, name = province, within = [] }: Destination,
): Zone | undefined {
  const naming = (wanted: string): Zone | undefined =>
    zones.find(({ provinces }) => provinces?.some((listed) => foldAccents(listed.name) === foldAccents(wanted)));
  return (
    [name, ...within, province].map(naming).find(Boolean) ??
    zones.find(({ provinces }) => provinces?.some((listed) => listed.province === province)) ??
    zones.find(({ provinces }) => !provinces)
  );
}

export function feeFor({ freeFrom = Infinity }: Shipping, zone: Zone, goodsTotal: number): number {
  return goodsTotal >= freeFrom ? 0 : zone.fee;
}

export function dayRange(zones: Zone[]): { least: number; most: number } {
  const days = zones.flatMap((zone) => zone.days.split(/\D+/).map(Number));
  return { least: Math.min(...days), most: Math.max(...days) };
}
