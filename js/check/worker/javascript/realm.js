// The language's own objects, which every run shares: made the same everywhere, and put back after each.

import { Buffer } from "buffer";
import { PROVIDED } from "./node/packages.js";

const LOCALE = "en-US";
const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;

function fixLocale() {
  for (const { prototype } of [Number, BigInt]) {
    const { toLocaleString: localised } = /** @type {{ toLocaleString: Function }} */ (prototype);
    prototype.toLocaleString = function (/** @type {unknown} */ locale = LOCALE, /** @type {unknown} */ options) {
      return localised.call(this, locale, options);
    };
  }
  /** @param {typeof Intl.NumberFormat} Format @param {any[]} given */
  const construct = (Format, [locale = LOCALE, options]) => new Format(locale, options);
  Intl.NumberFormat = new Proxy(Intl.NumberFormat, {
    construct,
    apply: (Format, _, given) => construct(Format, given),
  });
}

/** What a template adds to a prototype must be removable, or the next run could not add it again. @param {Set<object>} shared */
function keepRemovable(shared) {
  const define = Object.defineProperty;
  Object.defineProperty = (target, key, descriptor) =>
    define(target, key, shared.has(Object(target)) ? { ...descriptor, configurable: true } : descriptor);
  Object.defineProperties = (target, descriptors) => {
    for (const key of ownKeys(descriptors)) Object.defineProperty(target, key, descriptors[key]);
    return target;
  };
}

/** Gives a function that undoes what code has done to them since. */
export function prepareRealm() {
  const classes = [Object, Array, String, Number, BigInt, Function, Map, Set, Buffer];
  const shared = new Set([globalThis, Math, JSON, PROVIDED._, ...classes, ...classes.map((it) => it.prototype)]);
  fixLocale();
  keepRemovable(shared);
  const saved = [...shared].map((target) => ({
    target,
    properties: new Map(ownKeys(target).map((key) => [key, getOwnPropertyDescriptor(target, key) ?? {}])),
  }));
  return () => {
    for (const { target, properties } of saved) {
      for (const key of ownKeys(target)) if (!properties.has(key)) deleteProperty(target, key);
      for (const [key, descriptor] of properties) {
        const isChanged = descriptor.writable && !Object.is(target[key], descriptor.value);
        if (isChanged) defineProperty(target, key, descriptor);
      }
    }
  };
}
