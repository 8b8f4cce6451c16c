import { z } from "zod";
import { callPlatform, type ErrorTable, platformFailure, platformRequest, unreadableAnswer } from "../platform-http.js";
import type { ZaloTokens } from "./tokens.js";

const TOKEN_REFUSED = [-216, -220];
const ERRORS: ErrorTable = [
  [TOKEN_REFUSED, "denied", "It refuses a fresh token: set a new ZALO_REFRESH_TOKEN."],
  [[-224, -320, -321], "denied", "The Official Account's plan or balance does not allow this."],
  [[-204, -205, -221, -235], "denied", "The Official Account is disabled, unverified or of a kind that has no API."],
  [[-209, -219], "denied", "The app is not active: turn it on at developers.zalo.me."],
  [[-212, -223], "denied", "Let the app send messages for the Official Account, then set a new ZALO_REFRESH_TOKEN."],
  [[-242], "denied", "The app demands a proof of its secret: turn that off in its settings."],
  [[-32], "throttled", "Too many calls."],
  [[-230, -232], "rejected", "The customer has not written in the last 7 days."],
  [[-211, -218], "rejected", "The quota of messages is used up."],
  [[-213], "rejected", "The customer does not follow the Official Account."],
  [[-217, -227, -244], "rejected", "The customer is inactive, or takes no such messages from the Official Account."],
  [[-201, -210, -233, -240], "rejected", "It does not take this message."],
  [[-248], "rejected", "The message breaks Zalo's standards."],
];

const answerSchema = z.object({ error: z.number(), data: z.unknown().optional() });
type Answer = z.infer<typeof answerSchema>;

/** Zalo's Official Account API, which reports its errors inside an HTTP 200. */
export class OaApi {
  constructor(
    private readonly base: string,
    private readonly tokens: ZaloTokens,
  ) {}

  /** Gives the answer's `data`. It is a POST when there is something to `post`. */
  async call(path: string, post: object | undefined, signal: AbortSignal): Promise<unknown> {
    const callWith = async (token: string): Promise<Answer> => {
      const { response, body } = await callPlatform(
        this.base,
        path,
        platformRequest(post, { access_token: token }, signal),
      );
      const { data: answer } = answerSchema.safeParse(body);
      if (!answer) throw unreadableAnswer(response);
      return answer;
    };
    const token = await this.tokens.access();
    let answer = await callWith(token);
    // An access token dies the moment that another instance renews it.
    if (TOKEN_REFUSED.includes(answer.error)) answer = await callWith(await this.tokens.access(token));
    if (answer.error !== 0) throw platformFailure("Zalo", answer.error, ERRORS);
    return answer.data;
  }
}
