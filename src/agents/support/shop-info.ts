import { foldAccents } from "../../language/accents.js";
import { accountable } from "../accountable.js";
import { answered } from "../answers.js";
import { fromPages, quotePassage, topicOf } from "../pages.js";
import type { Skill } from "../skill.js";

const isSaid = (name: string, { text }: { text: string }): boolean => foldAccents(text).includes(foldAccents(name));

/** Someone who asks of a place hears where the shop is, since it may have no branch there. */
function fromProfile(key: string): Skill {
  return accountable((job) => {
    const { shop, voice, request } = job;
    const { address, hours } = shop.profile;
    const place = key === "shop.contact" ? undefined : request.places.find(({ name }) => isSaid(name, job.reading));
    if (!place) return answered(voice.say(key, { address, hours }));
    if (shop.catalog.lexicon.gazetteer.locate(address)?.province === place.province)
      return answered(voice.say("shop.address", { address, hours }));
    const listed = shop.pages.nearest({ reading: shop.reader.read(place.name), topic: topicOf(job, "branches") });
    if (listed && isSaid(place.name, listed)) return answered(quotePassage(job, listed));
    const branch = fromPages(job, [place.name]);
    return branch?.text && isSaid(place.name, { text: branch.text })
      ? branch
      : answered(voice.say("shop.noBranch", { place: place.name, address, hours }));
  });
}

export const shopAddress = fromProfile("shop.address");
export const shopHours = fromProfile("shop.hours");
export const shopContact = fromProfile("shop.contact");
