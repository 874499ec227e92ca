/** A whole lesson may stand in the hash, in place of one board's settings. */
export const LESSON_HASH = "#lesson=";

/** @param {string} text */
export const isLessonLink = (text) => text.includes(LESSON_HASH);

export const isLessonAddress = () => location.hash.startsWith(LESSON_HASH);
