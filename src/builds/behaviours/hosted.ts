/** What a whole run does about the router, the registry and storage. */
export const HOSTED = {};
