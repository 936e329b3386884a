export const CONFIG_CLAIMS = [];
