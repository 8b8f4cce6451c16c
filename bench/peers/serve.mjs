import { createServer } from "node:http";
import { json } from "node:stream/consumers";

// Without it, both libraries would call a real service.
if (!process.env.OPENAI_BASE_URL?.startsWith("http://127.0.0.1:")) throw new Error("OPENAI_BASE_URL must be loopback.");

export const specialists = JSON.parse(process.env.SPECIALISTS);

/** Answers activities as a bot does under `expectReplies`, so that one client measures all. */
export function serve(answer) {
  const server = createServer(async (request, response) => {
    try {
      const { conversation, text } = await json(request);
      response.end(JSON.stringify({ activities: [{ type: "message", text: await answer(conversation.id, text) }] }));
    } catch (error) {
      response.writeHead(500).end(`threw ${error}`);
    }
  }).listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));
}
