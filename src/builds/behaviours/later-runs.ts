/** What a whole run does about scale-ups and upgrades. */
export const LATER_RUNS = {};
