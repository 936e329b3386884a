export const CONFIGS = {};
