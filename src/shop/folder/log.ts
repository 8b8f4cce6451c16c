import type { Log } from "../../telemetry/log.js";
import type { FileOptions } from "../files/file-back-end.js";
import { describeProgress } from "../files/table.js";

/** Writes what happens to a shop's files to the log. */
export function loggingTo(log: Log): FileOptions {
  return {
    onProgress: (progress) => log.info(describeProgress(progress)),
    onWarning: (warning) => log.warn(warning),
    onReload: (source) => log.info({ source }, "serving the changed shop files"),
    onProblem(problems) {
      log.error({ problems }, "a changed shop file cannot be used, so its last good data is still served");
    },
  };
}
