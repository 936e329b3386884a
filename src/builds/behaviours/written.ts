/** What a whole run does about what is written to hosts. */
export const WRITTEN = {};
