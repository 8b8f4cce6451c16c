// What the console's page and its API both know. The page imports this, so it may import nothing of Node's.

export const ROLES = ["owner", "staff"] as const;
export type Role = (typeof ROLES)[number];

/** A member of staff. No two have the same name. */
export interface Member {
  name: string;
  role: Role;
}

export interface TeamMember extends Member {
  /** False until they have chosen a password. */
  hasJoined: boolean;
}

export interface SignedIn {
  member: Member;
  /** Goes back in the `x-csrf-token` header of every POST. */
  csrf: string;
  shop: string;
}

export interface AuditEntry {
  at: number;
  who: string;
  /** An endpoint's path. */
  did: string;
  subject?: string;
}

export const PASSWORD_LENGTH = { least: 10, most: 200 };
export const LONGEST_NAME = 40;
