function parts(version: string): (number | string)[] {
  const pieces = version.match(/\d+|[a-z]+|[^\da-z.]+/g) ?? [];
  return pieces.map((piece) => (/^\d/.test(piece) ? Number(piece) : piece));
}

/** Orders versions as Ansible does on Python 2: part by part, numbers before words. */
export function compareVersions(a: string, b: string): number {
  if (a === b) return 0;
  const [left, right] = [parts(a), parts(b)];
  for (const [index, x] of left.entries()) {
    const y = right[index];
    if (y === undefined) return 1;
    if (typeof x !== typeof y) return typeof x === 'number' ? -1 : 1;
    if (x !== y) return x < y ? -1 : 1;
  }
  return left.length - right.length;
}
