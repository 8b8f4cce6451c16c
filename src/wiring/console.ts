import type { App } from "../app.js";
import { openAccess } from "../staff/access/access.js";
import { teamFeature } from "../staff/access/team.js";
import type { StaffConsole } from "../staff/console.js";
import type { Feature } from "../staff/feature.js";
import { Live } from "../staff/live.js";
import { reportsFeature } from "./reports.js";
import { teachingFeature } from "./teaching.js";

export function openConsole(app: Omit<App, "staff" | "close">): StaffConsole {
  const access = openAccess(app.store);
  const live = new Live(app.store.events);
  const features: Feature[] = [teamFeature(access), teachingFeature(app, live), reportsFeature(app, live)];
  return { ...access, live, features };
}
