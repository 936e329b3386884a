/** Overwrites everything in some data that is not frozen. */
export function vandalise(data) {
  if (typeof data !== 'object' || data === null || Object.isFrozen(data)) return;
  for (const key of Object.keys(data)) {
    vandalise(data[key]);
    data[key] = 'changed';
  }
}
