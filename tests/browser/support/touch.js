/** Real touches, which scroll and zoom the page as a finger would. Each finger is a line, [from, to]. */
export async function stroke(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const at = (part) =>
    fingers.map(([[x, y], [toX, toY]], id) => ({ id, x: x + (toX - x) * part, y: y + (toY - y) * part }));
  await send("touchStart", at(0));
  for (let tenth = 1; tenth <= 10; tenth++) await send("touchMove", at(tenth / 10));
  await send("touchEnd", []);
  await session.detach();
}
