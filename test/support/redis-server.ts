import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** A real redis-server on loopback, set up as the docs advise unless `flags` say otherwise. Its data is in `dir`. */
export async function launchRedis(dir: string, flags: string[] = []) {
  const port = await freePort();
  const settings = ["--port", `${port}`, "--bind", "127.0.0.1", "--dir", dir, "--save", ""];
  let server: ChildProcess;
  const start = () =>
    new Promise<void>((resolve, reject) => {
      let output = "";
      server = spawn("redis-server", [...settings, "--appendonly", "yes", "--appendfsync", "always", ...flags]);
      server.once("error", reject).once("exit", () => reject(new Error(`redis-server ended: ${output}`)));
      server.stdout?.on("data", (chunk) => {
        output += chunk;
        if (output.includes("Ready to accept connections")) resolve();
      });
    });
  await start();
  return {
    url: `redis://127.0.0.1:${port}`,
    /** After `kill`: the same port and the same data. */
    start,
    /** It keeps its connections and answers nothing, as behind a broken network. */
    freeze: () => server.kill("SIGSTOP"),
    thaw: () => server.kill("SIGCONT"),
    async kill() {
      if (server.kill("SIGKILL")) await once(server, "exit");
    },
  };
}
