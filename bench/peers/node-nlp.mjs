import { NlpManager } from "node-nlp";

/** Gives a function from a text to its label. `classify` is the library's quickest way: it looks for no entities. */
export async function train(examples) {
  const manager = new NlpManager({ languages: ["vi"], autoSave: false, autoLoad: false, nlu: { log: false } });
  for (const { text, label } of examples) manager.addDocument("vi", text, label);
  await manager.train();
  return async (text) => (await manager.classify("vi", text)).intent;
}
