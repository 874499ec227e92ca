// A copy of a board's settings, from which it is made again after a trap or a return to the page.

/** @typedef {import("./types").Board} Board */

export class SavedBoard {
  /**
   * @param {object} settings The last good ones.
   * @param {object} given The page's own words, with the user's edits over them.
   * @param {boolean} refused Whether those were refused, so that the last good ones stand in.
   */
  constructor(settings, given, refused) {
    this.settings = settings;
    this.given = given;
    this.refused = refused;
  }

  /**
   * The copy after some events. What they already carry is not asked of the board again.
   * @param {Board} board
   * @param {SavedBoard | undefined} last
   * @param {[string, any][]} events
   * @param {boolean} configured Whether the page has just given settings.
   */
  static of(board, last, events, configured) {
    /** @param {string} name */
    const detail = (name) => events.findLast((event) => event[0] === name)?.[1];
    const [changed, stepped] = [detail("knightly-change"), detail("knightly-step")];
    const step = stepped && { step: stepped.step };
    const given = !last || changed || configured ? board.given() : { ...last.given, ...step };
    return new SavedBoard(
      { ...(changed ?? last?.settings ?? board.settings()), ...step },
      given,
      board.hasFallenBack(),
    );
  }

  /** @param {Board} board @param {Uint8Array | undefined} memory */
  restore(board, memory) {
    if (this.refused) board.configure(this.settings, true);
    board.configure(this.given, true);
    if (memory) board.restore(memory);
  }
}
