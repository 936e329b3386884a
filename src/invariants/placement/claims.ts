export const PLACEMENT_CLAIMS = [];
