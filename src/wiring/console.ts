import { asPhoto, photoUrl, readPhoto, savePhoto } from "../channels/images/photo-store.js";
import { openAccess } from "../staff/access/access.js";
import { teamFeature } from "../staff/access/team.js";
import type { StaffConsole } from "../staff/console.js";
import { Erasures } from "../staff/erasures.js";
import type { ConsoleFeature } from "../staff/feature.js";
import { releaseAll } from "../staff/inbox/handling.js";
import { announceTurn, inboxFeature } from "../staff/inbox/inbox.js";
import type { InboxParts } from "../staff/inbox/parts.js";
import { LiveUpdates } from "../staff/live-updates.js";
import { privacyFeature } from "../staff/privacy.js";
import { Search } from "../staff/search/search.js";
import type { Store } from "../store/ports.js";
import type { AppCore } from "./app-core.js";
import { albumOf, contextKeeper, openChatKeeper, photoKeeper } from "./channel-keepers.js";
import { reportsFeature } from "./reports.js";
import { setupFeature } from "./setup.js";
import { teachingFeature } from "./teaching.js";

function inboxPhotos({ values }: Store): Pick<InboxParts, "photoAt" | "keepPhoto" | "isPhotoOf"> {
  return {
    photoAt: (url) => readPhoto(values, url),
    async keepPhoto(conversation, bytes) {
      const file = asPhoto(bytes);
      return file && (await savePhoto(values, albumOf(conversation), file)).url;
    },
    isPhotoOf: (conversation, url) => url.startsWith(photoUrl(albumOf(conversation), "")),
  };
}

export function openConsole(app: AppCore): StaffConsole {
  const { store } = app;
  const access = openAccess(store);
  const live = new LiveUpdates(store.events);
  const search = new Search(app);
  const inbox = { ...app, accounts: access.accounts, live, search, ...inboxPhotos(store) };
  const features: ConsoleFeature[] = [
    teamFeature(access, (name) => releaseAll(inbox, name)),
    inboxFeature(inbox),
    teachingFeature(app, live),
    reportsFeature(app, live),
  ];
  const keepers = [
    photoKeeper(store),
    contextKeeper(store),
    ...features.flatMap((feature) => feature.keepers ?? []),
    openChatKeeper(store),
  ];
  const privacy = privacyFeature(store, live, search, keepers);
  const erasures = new Erasures({ ...app, audit: access.audit, erase: privacy.erase });
  return {
    ...access,
    live,
    features: [...features, privacy, erasures, setupFeature(app, live, access.accounts, privacy.erase)],
    erasures,
    noteTurn: (trace) => announceTurn(live, trace),
  };
}
