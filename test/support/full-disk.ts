import { execFileSync } from "node:child_process";

/** From now on the system refuses whatever this process writes to a file, as a full disk does. Gives what frees it. */
export function fillDiskOf(pid: number) {
  const limit = (bytes: string) => void execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${bytes}:`]);
  limit("0");
  return () => limit("unlimited");
}
