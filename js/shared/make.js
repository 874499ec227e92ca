/** Gives a `make` for the elements of another document. @param {Document} owner */
export const makerIn =
  (owner) =>
  /**
   * Text stays text: nothing here is parsed as markup.
   * @template {string} Tag
   * @param {Tag} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children
   */
  (tag, attributes = {}, ...children) => {
    const element = owner.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return /** @type {Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : HTMLElement} */ (element);
  };

export const make = makerIn(globalThis.document);
