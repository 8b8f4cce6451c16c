export interface Variant {
  sku: string;
  /** Empty where the product has no choice of it. */
  color: string;
  size: string;
  /** In đồng. */
  price: number;
  stock: number;
  /** Set only on a last-known price and stock served in an outage: when they were read, in epoch milliseconds. */
  asOf?: number;
}

export interface Product {
  /** Unique in a catalog, and what a conversation remembers a product by. */
  name: string;
  category: string;
  description: string;
  url: string;
  variants: Variant[];
}
