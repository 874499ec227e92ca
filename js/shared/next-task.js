/**
 * Resolves in a new task. Not by a timer, which browsers slow down when nested or in a background tab.
 * @returns {Promise<unknown>}
 */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });
}
