import { createHash, randomBytes, scrypt } from "node:crypto";
import { isSameSecret } from "../../settings/secrets.js";

/** 32 MB a hash. The cost is stored with each one, so it can be raised later. */
const COST = { N: 2 ** 15, r: 8, p: 3 };

export const newToken = (): string => randomBytes(24).toString("base64url");

/** Tokens are stored only as this, so a copy of the store signs nobody in. */
export const digestOf = (token: string): string => createHash("sha256").update(token).digest("base64url");

function derive(password: string, salt: string, cost: typeof COST): Promise<string> {
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they compose Vietnamese letters.
    scrypt(password.normalize(), salt, 32, { ...cost, maxmem: 256 * cost.N * cost.r }, (error, key) =>
      error ? reject(error) : resolve(key.toString("base64url")),
    );
  });
}

export async function hashPassword(password: string): Promise<string> {
  const salt = newToken();
  return [salt, await derive(password, salt, COST), COST.N, COST.r, COST.p].join("$");
}

/** Takes as long with no hash, so the time tells nobody which names exist. */
export async function isPassword(password: string, hash = ""): Promise<boolean> {
  const [salt = "", key = "", ...stored] = hash.split("$");
  const [N = COST.N, r = COST.r, p = COST.p] = stored.map(Number);
  return isSameSecret(await derive(password, salt, { N, r, p }), key);
}
