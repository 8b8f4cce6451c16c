// A kiosk in the store, with a tool, a back end and a channel of its own. Its goods and orders are made up.
import {
  Catalog,
  CodeShapes,
  channelKey,
  codeKey,
  isSameSecret,
  type Order,
  Refusal,
  readJson,
  type StartOptions,
  sendJson,
  type Tool,
} from "tongdai";
import { z } from "zod";

const fittingRooms: Tool = {
  name: "fitting_rooms",
  description: "How many fitting rooms are free right now.",
  input: z.object({}),
  readOnly: true,
  personal: false,
  run: async () => ({ free: 2 }),
};

const order: Order = {
  code: "KS1001",
  createdOn: "2027-01-01",
  customerName: "Khách Mẫu",
  phone: "0901555001",
  address: "1 đường Mẫu, phường Mẫu, Huế",
  status: "pending",
  paymentMethod: "cod",
  paymentStatus: "unpaid",
  lines: [{ sku: "NL01", quantity: 1 }],
  total: 120_000,
};
const variants = [{ sku: "NL01", color: "", size: "", price: 90_000, stock: 12 }];
const products = [{ name: "Nón lá bài thơ", category: "Nón", description: "", url: "", variants }];

const questionSchema = z.object({ id: z.string(), visit: z.string(), text: z.string() });

export function kiosk(secret: string): StartOptions {
  return {
    tools: [fittingRooms],

    backEnd: async (lexicon) => ({
      catalog: await Catalog.build(products, lexicon),
      codeShapes: new CodeShapes([order.code]),
      findOrder: async (code) => (codeKey(code) === order.code ? order : undefined),
      withStock: async (asked) => asked,
      async apply(change) {
        if (change.action !== "cancel_order") return "accepted";
        order.status = "cancelled";
        return "done";
      },
      close: async () => {},
    }),

    channel({ routes, switchboard }) {
      routes.add("post", "/kiosk", async (request, response) => {
        if (!isSameSecret(request.headers.authorization ?? "", `Bearer ${secret}`))
          throw new Refusal(401, "Wrong secret.");
        const { data } = questionSchema.safeParse(await readJson(request, 10_000));
        if (!data) throw new Refusal(400, "Send id, visit and text.");
        const visit = channelKey("kiosk", data.visit);
        const { turn } = await switchboard.handle({
          id: data.id,
          text: data.text,
          conversation: visit,
          customer: visit,
        });
        sendJson(response, 200, turn.reply);
      });
    },
  };
}
