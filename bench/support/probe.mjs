// Loaded into each measured server, which then tells the benchmark what it has used.
process.on("message", (question) => {
  if (question === "collect") globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  process.send({ cpuMs: (user + system) / 1000, rss, heapUsed });
});
process.once("disconnect", () => process.exit());
