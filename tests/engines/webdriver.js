// Playwright drives only its own builds of Firefox and WebKit, so the stock ones are driven over WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

const { GECKODRIVER = "geckodriver", FIREFOX } = process.env;

const ENGINES = {
  firefox: {
    command: (port) => [GECKODRIVER, `--port=${port}`, "--websocket-port=0"],
    capabilities: { "moz:firefoxOptions": { binary: FIREFOX, args: ["-headless"] } },
  },
  webkit: {
    command: (port) => ["xvfb-run", "-a", "-s", "-screen 0 1400x1000x24", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
    // On x86 Linux, a signal that comes just as a wasm call returns overwrites the caller's frame, and WebKit's own
    // compiler and collector threads send such signals. That makes about one load in 500 trap, whatever the module.
    env: { JSC_useConcurrentJIT: "false", JSC_useConcurrentGC: "false" },
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts an engine, and lends `use` a function that sends its session a command. */
export async function withSession(engine, use) {
  const [{ command, capabilities, env }, port] = [ENGINES[engine], await freePort()];
  const [program, ...options] = command(port);
  // In a process group of its own, so that the browser and the X server end with it.
  const driver = spawn(program, options, { detached: true, stdio: "ignore", env: { ...process.env, ...env } });
  await once(driver, "spawn");
  const request = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${engine}, ${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => request("status"), `${program} starts`).toPass({ timeout: 30_000 });
    const { sessionId } = await request("session", { capabilities: { alwaysMatch: capabilities } });
    await use((path, body) => request(`session/${sessionId}/${path}`, body));
    await request(`session/${sessionId}`, undefined, "DELETE");
  } finally {
    if (driver.exitCode === null) process.kill(-driver.pid);
  }
}
