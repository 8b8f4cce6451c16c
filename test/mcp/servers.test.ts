import { describe, expect, it } from "vitest";
import { loadMcpServers } from "../../src/mcp/servers.js";
import { checkMcpServer } from "../../src/tools/check-server.js";
import { entriesOf, serveLoyalty, stdio } from "../support/mcp/servers.js";
import { DEMO_SHOP } from "../support/scratch.js";

const url = "http://127.0.0.1/mcp";
const backEnd = { orderCodes: ["DH1"] };

describe("mcp in shop.yaml", () => {
  it("is optional", () => {
    expect(loadMcpServers(DEMO_SHOP, {})).toEqual([]);
  });

  it.each([
    [{ my_crm: { url } }, "letters, digits and -"],
    [{ crm: {} }, "needs either command"],
    [{ crm: { url, command: "x" } }, "needs either command"],
    [{ crm: { url: "crm" } }, "web address"],
    [{ crm: { url: "http://crm.invalid/mcp" } }, "unencrypted"],
    [{ crm: { url: "https://me:pw@crm.invalid/mcp" } }, "must not hold a password"],
    [{ crm: { url, tokenFrom: "CRM_TOKEN" } }, /line 4: mcp.crm.tokenFrom: .* not set/],
    [{ crm: { url, tokenFrom: "sk-secret" } }, /^(?!.*sk-secret).*not its value\.$/],
    [{ crm: { url, readonly: true } }, "readonly"],
    [{ crm: { url, tools: { pay: { cacheMs: 5 } } } }, "readOnly"],
    [{ crm: { url, identity: { phone: "mobile" } } }, "customer, phone or orderCode"],
    [{ crm: { url, backEnd: true } }, "orderCodes"],
    [{ a: { url, backEnd }, b: { url, backEnd } }, "only one server"],
  ])("refuses %j", (mcp, problem) => {
    expect(() => entriesOf(mcp)).toThrow(problem);
  });
});

describe("the check of a server", () => {
  const check = (server: object, variables = {}) => checkMcpServer(entriesOf({ club: server }, variables)[0]);

  it("lists its tools as the shop has marked them, and marks that fit none", async () => {
    const tools = { points: { readOnly: true }, pionts: { readOnly: true } };
    const { findings, problems } = await check({ ...stdio("loyalty"), identity: { phone: "phone" }, tools });
    expect(findings).toContain("club_points, read-only, personal");
    expect(findings).toContain("club_redeem, needs the customer's yes, personal");
    expect(problems).toEqual([expect.stringContaining("pionts")]);
  });

  it("uses no tool when an identity argument is misspelt", async () => {
    expect(await check({ ...stdio("loyalty"), identity: { fone: "phone" } })).toEqual({
      findings: [],
      problems: [expect.stringContaining("fone")],
    });
  });

  it("says why a process does not serve", async () => {
    expect((await check({ command: "./no-such-program" })).problems[0]).toContain("cannot be run");
    expect((await check({ command: process.execPath, args: ["-e", "0"] })).problems[0]).toContain("handshake");
    expect((await check({ ...stdio("loyalty"), backEnd })).problems[0]).toContain(
      "list_products, get_stock, get_order",
    );
  });

  it("tells a wrong token from a server that is down", async () => {
    const { url, stop } = await serveLoyalty();
    expect((await check({ url, tokenFrom: "TOKEN" }, { TOKEN: "wrong" })).problems[0]).toContain("credentials (401)");
    await stop();
    expect((await check({ url })).problems[0]).toContain("cannot be reached");
  });
});
