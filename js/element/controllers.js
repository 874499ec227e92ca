// How Knightly's own scripts reach a board's controller. A host's page cannot.

/** @type {WeakMap<Element, import("./controller.js").Controller>} */
export const controllers = new WeakMap();
