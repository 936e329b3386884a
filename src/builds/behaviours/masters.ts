/** What a whole run does about the masters. */
export const MASTERS = {};
