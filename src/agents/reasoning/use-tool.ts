import type { ToolUse } from "../../domain/change.js";
import type { FrameOf } from "../../domain/frames.js";
import type { Answer } from "../../domain/request.js";
import { shorten } from "../../language/format.js";
import type { Tool } from "../../tools/tool.js";
import { answered, bulleted, declined } from "../answers.js";
import type { Action } from "../flow/action.js";
import { runFlow } from "../flow/run-flow.js";
import type { Job } from "../skill.js";
import { toolContextOf } from "../skill.js";

/** All of the arguments are read back, so ones too long to show are not proposed. */
const LONGEST_INPUT = 600;

/** A tool that changes something, which a model may propose and only the customer's yes can run. */
export const useTool: Action<ToolUse, FrameOf<"tool">> = {
  name: "use_tool",

  async prepare({ tool: name, input }, job) {
    const { voice, tools } = job;
    const tool = tools.get(name);
    if (!tool) return declined(job, voice.say("use_tool.gone"));
    const details = Object.entries(JSON.parse(input)).map(
      ([name, value]) => `${name}: ${typeof value === "string" ? value : JSON.stringify(value)}`,
    );
    const what = voice.sayOr(`tool.${tool.name}`, shorten(tool.description, 160));
    return {
      change: { action: "use_tool", tool: tool.name, input },
      readBack: [voice.say("use_tool.readBack", { what }), bulleted(details)].filter(Boolean).join("\n"),
      question: voice.say("use_tool.question"),
    };
  },

  async perform({ tool, input }, job) {
    const result = await job.tools.call(tool, JSON.parse(input), toolContextOf(job));
    // Arguments that were refused never reached the server, so the request is left whole to staff.
    return result.kind === "result" ? "done" : result.kind === "invalid" ? "accepted" : "unknown";
  },

  receipt: (_change, result, { voice }) => answered(voice.say(`use_tool.${result}`)),
};

/** Reads a proposed call back, in a frame of its own. */
export async function proposeTool({ name }: Tool, input: unknown, job: Job): Promise<Answer | undefined> {
  const written = JSON.stringify(input);
  if (written.length > LONGEST_INPUT) return undefined;
  const frame: FrameOf<"tool"> = {
    kind: "tool",
    intent: "use_tool",
    tool: name,
    input: written,
    story: [],
    remarks: [],
  };
  return {
    ...(await runFlow(useTool)({ ...job, request: { ...job.request, frame, confirms: undefined } })),
    opens: frame,
  };
}
