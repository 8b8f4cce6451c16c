import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { NlpManager } from "node-nlp";

/** Gives a function from a text to its label. `classify` is the library's quickest way: it looks for no entities. */
export async function train(examples) {
  const manager = new NlpManager({ languages: ["vi"], autoSave: false, autoLoad: false, nlu: { log: false } });
  // Training takes many minutes, so its result is kept until the examples or the peers change.
  const fingerprint = createHash("sha256").update(JSON.stringify(examples)).digest("hex");
  const kept = new URL(`node_modules/.node-nlp-${fingerprint}.json`, import.meta.url);
  if (existsSync(kept)) manager.import(readFileSync(kept, "utf8"));
  else {
    for (const { text, label } of examples) manager.addDocument("vi", text, label);
    await manager.train();
    writeFileSync(kept, manager.export(true));
  }
  return async (text) => (await manager.classify("vi", text)).intent;
}
