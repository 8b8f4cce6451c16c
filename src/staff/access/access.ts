import type { Store } from "../../store/ports.js";
import { Accounts } from "./accounts.js";
import { Audit } from "./audit.js";
import { Links } from "./links.js";
import { Sessions } from "./sessions.js";

/** Who may use the console, and what they have done there. */
export interface StaffAccess {
  accounts: Accounts;
  links: Links;
  sessions: Sessions;
  audit: Audit;
}

export function openAccess(store: Store): StaffAccess {
  const accounts = new Accounts(store);
  return {
    accounts,
    links: new Links(store.values, accounts),
    sessions: new Sessions(store, accounts),
    audit: new Audit(store.feeds),
  };
}
