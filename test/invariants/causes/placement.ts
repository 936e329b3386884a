export const PLACEMENT = {};
