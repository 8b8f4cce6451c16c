import { TOPIC, UPLOADS } from "../../../../src/staff/setup/wire.js";
import { ApiError, post, postFile, type Query } from "../../kit/api.js";
import { news } from "../../kit/live.js";
import { linkTo } from "../../kit/route.js";

export const linkToPart = (...steps: string[]): string => linkTo("shop", ...steps);

/** The server announces a change too, but up to half a second later. */
const thenReload = <Answer>(request: Promise<Answer>): Promise<Answer> => request.finally(() => news.set(TOPIC));

export const change = <Answer>(path: string, body?: object): Promise<Answer> =>
  thenReload(post<Answer>(`setup/${path}`, body));

/** A file that is too large is refused before a phone has spent minutes on sending it. */
export async function upload<Answer>(
  kind: keyof typeof UPLOADS,
  how: string,
  query: Query,
  body: Blob,
): Promise<Answer> {
  if (body.size > UPLOADS[kind].mostBytes) throw new ApiError(`${kind}-too-large`);
  return thenReload(postFile<Answer>(`setup/${kind}/${how}`, query, body));
}
