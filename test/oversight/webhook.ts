import { sendJson, serveLoopback } from "../support/loopback.js";

/** A webhook. `posts` are those that it accepted. With no status it hangs. */
export async function scriptedWebhook(statusOf = (_count) => 200) {
  const posts = [];
  let count = 0;
  const url = await serveLoopback((_, body, response) => {
    const status = statusOf(++count);
    if (!status) return;
    if (status === 200) posts.push(JSON.parse(body));
    sendJson(response, status, {});
  });
  return { url, posts };
}
