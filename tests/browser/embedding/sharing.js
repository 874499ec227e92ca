// The Share dialog, once it is open.

import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";

/** Presses one of the Copy buttons, and gives what it put on the clipboard. */
export async function copy(board, name) {
  const clipboard = () => board.page.evaluate(() => navigator.clipboard.readText());
  await board.press(`Copy the ${name}`);
  await expect.poll(clipboard).toBe(await board.field(name).inputValue());
  return clipboard();
}

/** Downloads the offline file, and gives its address on the disk. */
export async function saveFile(board, file) {
  const [download] = await Promise.all([board.page.waitForEvent("download"), board.press("Download the file")]);
  await download.saveAs(file);
  return pathToFileURL(file).href;
}
