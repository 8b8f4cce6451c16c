import { describe, expect, it, onTestFinished, vi } from "vitest";
import { authenticationFor } from "../../src/channels/bot-framework/authentication.js";
import { parseSettings } from "../../src/settings/settings.js";
import { activity, postActivity } from "../support/activities.js";
import { DEMO_SHOP } from "../support/scratch.js";
import { APP_ID, AZURE_BOT, bearer, inSeconds, newKeys, TENANT } from "../support/stand-ins/microsoft.js";
import { serveAzureBot } from "./teams-client.js";

const OTHER = "9f8e7d6c-1111-4222-8333-444455556666";
const { serviceUrl: serviceurl } = activity("");
const fromTeams = (extra = {}) => activity("shop mở cửa mấy giờ", { channelId: "msteams", ...extra });
const emulatorToken = (tid: string, appid = APP_ID) =>
  bearer({ iss: `https://sts.windows.net/${tid}/`, tid, appid, ver: "1.0" });

describe("a channel's token", () => {
  it("lets an activity in when it is valid", async () => {
    const { url } = await serveAzureBot();

    const { status, text } = await postActivity(url, fromTeams(), await bearer({ serviceurl }));

    expect([status, text]).toEqual([200, expect.stringContaining("9h00")]);
  });

  it.each([
    ["missing", async () => ({})],
    ["no token at all", async () => ({ authorization: "Bearer hello" })],
    ["expired", () => bearer({ serviceurl, exp: inSeconds(-600) })],
    ["not valid yet", () => bearer({ serviceurl, nbf: inSeconds(600) })],
    ["for another bot", () => bearer({ serviceurl, aud: OTHER })],
    ["from another issuer", () => bearer({ serviceurl, iss: "https://other.invalid" })],
    ["signed with another key", () => bearer({ serviceurl }, newKeys().privateKey)],
    ["for another serviceUrl", () => bearer({ serviceurl: `${serviceurl}/other` })],
    ["for no serviceUrl", () => bearer({})],
  ])("gets 401 when it is %s", async (_, token) => {
    const { url } = await serveAzureBot();

    const { status, raw } = await postActivity(url, fromTeams(), await token());

    expect([status, JSON.parse(raw)]).toEqual([401, { error: { message: "The token is missing or not valid." } }]);
  });

  it("is remembered only for its own serviceUrl and channel, and only until it expires", async () => {
    const { url } = await serveAzureBot();
    const token = await bearer({ serviceurl });
    const stale = await bearer({ serviceurl, exp: inSeconds(-1) });
    const status = async (extra, headers = token) => (await postActivity(url, fromTeams(extra), headers)).status;

    expect(await status({})).toBe(200);
    expect(await status({ serviceUrl: `${serviceurl}/other` })).toBe(401);
    expect(await status({ channelId: "slack" })).toBe(401);
    // The SDK allows five minutes for clocks that differ.
    expect(await status({}, stale)).toBe(200);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 600_000 });
    onTestFinished(() => void vi.useRealTimers());
    expect(await status({}, stale)).toBe(401);
  });

  it("gets 503 while the keys cannot be fetched, and passes afterwards", async () => {
    const { url, keyServer } = await serveAzureBot();
    const token = await bearer({ serviceurl });
    const statuses = [];

    for (keyServer.status of [500, 200]) statuses.push((await postActivity(url, fromTeams(), token)).status);

    expect(statuses).toEqual([503, 200]);
  });
});

it.each([
  ["SingleTenant", "its own tenant", TENANT, APP_ID, 200],
  ["SingleTenant", "another tenant", OTHER, APP_ID, 401],
  ["SingleTenant", "another app of its tenant", TENANT, OTHER, 401],
  ["MultiTenant", "the Bot Framework's tenant", "d6d49420-f39b-4df7-a1dc-d59a935871db", APP_ID, 200],
  ["MultiTenant", "another tenant", OTHER, APP_ID, 401],
])("a %s bot answers an Emulator token from %s", async (MicrosoftAppType, _, tenant, app, status) => {
  const { url } = await serveAzureBot({ MicrosoftAppType });

  expect((await postActivity(url, activity("chào shop"), await emulatorToken(tenant, app))).status).toBe(status);
});

it.each([
  [{}, "MicrosoftAppCredentials", TENANT],
  [{ MicrosoftAppType: "MultiTenant" }, "MicrosoftAppCredentials", "botframework.com"],
  [{ MicrosoftAppType: "UserAssignedMsi", MicrosoftAppPassword: "" }, "ManagedIdentityAppCredentials", ""],
])("settings %j choose how the bot signs in", async (variables, kind, tenant) => {
  const sdk = authenticationFor(parseSettings({ SHOP_DIR: DEMO_SHOP, ...AZURE_BOT, ...variables }));

  // Making a client signs in to nothing: that waits for its first call.
  const { credentials } = await sdk.createConnectorFactory({ getClaimValue: () => APP_ID }).create(serviceurl);

  expect(credentials.constructor.name).toBe(kind);
  expect(credentials).toMatchObject({ appId: APP_ID, oAuthEndpoint: expect.stringContaining(tenant) });
});
