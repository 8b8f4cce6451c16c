import { createReadStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { Refusal } from "../../server/http.js";
import type { Routes } from "../../server/routes.js";
import { PICTURES_PATH, type PictureFolder } from "../../shop/pictures/folder.js";

/** Gives the shop's pictures to anyone, since Messenger and Teams fetch them with no token. */
export function addPictures(routes: Routes, folder: PictureFolder): void {
  routes.add("get", `${PICTURES_PATH}:name`, async ({ params, headers }, response) => {
    const file = await folder.fileOf(PICTURES_PATH + params.name);
    if (!file) throw new Refusal(404, "There is no such picture.");
    const etag = `W/"${file.size}-${file.changedAt}"`;
    response.set({
      "content-type": file.type,
      "cache-control": "public, max-age=3600",
      "cross-origin-resource-policy": "cross-origin",
      "x-content-type-options": "nosniff",
      etag,
    });
    if (headers["if-none-match"] === etag) return void response.sendRaw(304, "");
    response.writeHead(200, { "content-length": file.size });
    // A browser that has moved on closes the connection, which is no fault.
    await pipeline(createReadStream(file.path), response).catch(() => undefined);
  });
}
