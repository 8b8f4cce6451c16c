import { z } from "zod";
import { tapSchema } from "../../activities/reply-activity.js";

const LONGEST_THUMBNAIL = 100_000;

/** All that is taken from a client's activity. Who sent it, and where, come from the token alone. */
export const postedActivitySchema = z.object({
  type: z.string().min(1),
  text: z.string().nullish(),
  value: tapSchema
    .extend({ payload: z.string().max(200) })
    .optional()
    .catch(undefined),
  /** Web Chat's small copies of uploaded photos. It shows these, having no way to fetch ours with its token. */
  attachments: z
    .array(
      z.object({
        thumbnailUrl: z
          .string()
          .max(LONGEST_THUMBNAIL)
          .regex(/^data:image\/(jpeg|png);base64,[\w+/=]+$/)
          .optional()
          .catch(undefined),
      }),
    )
    .nullish(),
  channelData: z.looseObject({ clientActivityID: z.string().min(1).max(100).optional() }).nullish(),
});
export type PostedActivity = z.output<typeof postedActivitySchema>;
