import { z } from "zod";

const field = z.union([z.string(), z.number()]).transform(String).optional().catch(undefined);
const addressSchema = z.object({ user_address: field, user_ward: field, user_city: field });

/**
 * What a customer wrote in the Official Account's request for details. Older forms give the address as loose fields.
 * The date of birth and the gender are of no use to a shop's support, and are left out.
 */
export const formSchema = z
  .object({
    name: field,
    phone: field,
    full_address: addressSchema.optional().catch(undefined),
    address: field,
    ward: field,
    district: field,
    city: field,
  })
  .catch({});

/** The form as the customer would have typed it. Its captions are what lets the reader know a name for a name. */
export function textOfForm(form: z.infer<typeof formSchema>): string {
  const { user_address = form.address, user_ward = form.ward, user_city = form.city } = form.full_address ?? {};
  const lines = [
    ["Tên", form.name],
    ["SĐT", form.phone?.replace(/^\+?84(?=\d{9,10}$)/, "0")],
    ["Địa chỉ", [user_address, user_ward, form.district, user_city].filter(Boolean).join(", ")],
  ];
  return lines.flatMap(([caption, value]) => (value ? `${caption}: ${value}` : [])).join("\n");
}
