import { generateKeyPairSync } from "node:crypto";
import { SignJWT } from "jose";

export const APP_ID = "0b7e5c1a-52d4-4a0e-9d3c-6f1f0c7a2b11";
export const TENANT = "5d1c9a70-3e42-4b8f-a6d1-9c2e7f40b322";
export const OUTBOUND_TOKEN = "Bearer the-bots-own";
export const AZURE_BOT = {
  MicrosoftAppType: "SingleTenant",
  MicrosoftAppId: APP_ID,
  MicrosoftAppPassword: "made-up",
  MicrosoftAppTenantId: TENANT,
};

const ISSUER = "https://issuer.invalid";
export const newKeys = () => generateKeyPairSync("rsa", { modulusLength: 2048 });
const { publicKey, privateKey } = newKeys();

/** What a key server at `origin` answers: OpenID metadata, and a key that vouches for Teams and the Emulator. */
export function keyDocument(origin: string, path = "") {
  const key = { ...publicKey.export({ format: "jwk" }), kid: "key", endorsements: ["msteams", "emulator"] };
  return path === "/keys" ? { keys: [key] } : { jwks_uri: `${origin}/keys` };
}

/** Points every one of the SDK's addresses at that key server, and gives the bot a token without signing in. */
export function cloudAt(origin: string) {
  const signRequest = async (request) => {
    request.headers.set("authorization", OUTBOUND_TOKEN);
    return request;
  };
  return {
    endpoints: {
      ToBotFromChannelTokenIssuer: ISSUER,
      ToBotFromChannelOpenIdMetadataUrl: `${origin}/metadata`,
      ToBotFromEmulatorOpenIdMetadataUrl: `${origin}/metadata`,
      ToChannelFromBotLoginUrl: origin,
      ToChannelFromBotOAuthScope: ISSUER,
      OAuthUrl: origin,
    },
    credentials: {
      isValidAppId: async (id: string) => id === APP_ID,
      isAuthenticationDisabled: async () => false,
      createCredentials: async () => ({ signRequest }),
    },
  };
}

export const inSeconds = (seconds: number) => Math.floor(Date.now() / 1000) + seconds;

/** The header of a channel's token, unless the claims say otherwise. */
export async function bearer(claims: object, key = privateKey) {
  const token = new SignJWT({ iss: ISSUER, aud: APP_ID, exp: inSeconds(3600), ...claims });
  return { authorization: `Bearer ${await token.setProtectedHeader({ alg: "RS256", kid: "key" }).sign(key)}` };
}
