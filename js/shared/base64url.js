import { strFromU8, strToU8 } from "fflate";

/** @param {Uint8Array} bytes */
export const toBase64Url = (bytes) =>
  btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

/** @param {string} text */
export const fromBase64Url = (text) => strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
