/** What a whole run does about each host. */
export const HOSTS = {};
