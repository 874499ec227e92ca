// JSON, deflated and in base64url, as a lesson's link and an LMS's `suspend_data` hold it.

import { strFromU8, strToU8, zlibSync } from "fflate";

/** @param {unknown} value */
export function packed(value) {
  const bytes = zlibSync(strToU8(JSON.stringify(value)));
  return btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} text */
export const fromBase64Url = (text) => strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
