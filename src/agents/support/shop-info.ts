import { accountable } from "../accountable.js";
import { answered } from "../answers.js";
import type { Skill } from "../skill.js";

/** Someone who asks of a place hears where the shop is, since it may have no branch there. */
function fromProfile(key: string): Skill {
  return accountable(({ shop, voice, request }) => {
    const { address, hours } = shop.profile;
    const isOfPlace = key === "shop.hours" && request.places.length > 0;
    return answered(voice.say(isOfPlace ? "shop.address" : key, { address, hours }));
  });
}

export const shopAddress = fromProfile("shop.address");
export const shopHours = fromProfile("shop.hours");
export const shopContact = fromProfile("shop.contact");
