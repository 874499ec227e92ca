// Works the page's board as a user would.

export const idle = (ms = 20) => new Promise((resume) => setTimeout(resume, ms));
export const board = () => document.querySelector("knightly-board");
export const part = (name) => board().shadowRoot.querySelector(`[part="${name}"]`);
const explanation = () => part("explanation")?.querySelector(".words")?.textContent ?? "";

/** Resolves once the explanation has changed, by which time the canvas has been painted too. */
export function untilExplained(act, words = explanation) {
  const before = words();
  return new Promise((resolve) => {
    const check = () => words() !== before && words() !== "" && resolve(observer.disconnect());
    const observer = new MutationObserver(check);
    observer.observe(board().shadowRoot, { subtree: true, childList: true, characterData: true });
    act();
    check();
  });
}

export const show = (settings) => untilExplained(() => Object.assign(board(), { settings }));
export const times = (count, value) => Array.from({ length: count }, (_, at) => value(at));

export function type(label, value) {
  const field = board().shadowRoot.querySelector(`[aria-label="${label}"]`);
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** The button of that name, if it is on offer. */
export const button = (name) =>
  [...board().shadowRoot.querySelectorAll('button:not([aria-disabled="true"])')].find(
    (button) => (button.ariaLabel ?? button.textContent) === name,
  );

export async function timeEach(values, act, words = explanation) {
  const times = [];
  for (const value of values) {
    await idle();
    const begun = performance.now();
    await untilExplained(() => act(value), words);
    times.push(performance.now() - begun);
  }
  return times;
}
