// The field for the call to step through. The board makes it, as a child of the panel's element.

/** A guess, as a paste cannot wait for the code to be parsed. */
const READS_INPUT = /\binput\(|stdin|readFileSync|open\(0/;

/** @param {HTMLInputElement} field */
const tellTheBoard = (field) => field.dispatchEvent(new Event("input", { bubbles: true }));

/** @param {HTMLElement} element @param {{ code(): string, submit(): void }} panel */
export function serveCallField(element, { code, submit }) {
  element.addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && target instanceof HTMLInputElement) submit();
  });
  // The field would make one line of a program's input.
  element.addEventListener("paste", (event) => {
    const [field, text] = [event.target, event.clipboardData?.getData("text").trim() ?? ""];
    if (!(field instanceof HTMLInputElement) || !READS_INPUT.test(code())) return;
    event.preventDefault();
    field.setRangeText(text.replace(/\r?\n/g, "\\n"), field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
    tellTheBoard(field);
  });
}

/** @param {HTMLElement} element */
export function clearCallField(element) {
  const field = element.querySelector("input");
  if (field?.value) tellTheBoard(Object.assign(field, { value: "" }));
}
