/** What a whole run does about the optional components. */
export const COMPONENTS = {};
