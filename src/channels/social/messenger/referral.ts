import { z } from "zod";
import { shorten } from "../../../language/format.js";
import type { Referral } from "../../../shop/ads.js";

const LONGEST_TITLE = 300;

const id = z.coerce
  .string()
  .regex(/^[\d_]{1,60}$/)
  .optional()
  .catch(undefined);
const text = z.string().max(2083).optional().catch(undefined);
const picture = z
  .url({ protocol: /^https$/ })
  .optional()
  .catch(undefined);

/** An odd field must not cost the message that it came with. */
const fieldsSchema = z.object({
  ref: text,
  ad_id: id,
  ads_context_data: z
    .object({ ad_title: text, post_id: id, product_id: id, photo_url: picture, video_url: picture })
    .catch({}),
});

export const referralSchema = fieldsSchema.transform(({ ref, ad_id, ads_context_data: context }): Referral => {
  // Several ads may boost one post, and one catalog ad shows many products.
  const source = context.post_id ?? ad_id;
  if (!source) return { ref };
  const ad = {
    id: [source, context.product_id].filter(Boolean).join(":"),
    title: shorten(context.ad_title ?? "", LONGEST_TITLE),
    // For a video, this is its thumbnail.
    picture: context.photo_url ?? context.video_url,
    link: context.post_id && `https://www.facebook.com/${context.post_id}`,
  };
  return { ref, ad };
});
