/** Whatever else a version holds only separates these. */
const SEGMENT = /\d+|[a-zA-Z]+|[~^]/g;

/** A tilde comes before even the end of a version, and a caret just after it. Numbers are newer than letters. */
function rankOf(segment = ''): number {
  const mark = ['~', '', '^'].indexOf(segment);
  if (mark >= 0) return mark;
  return /\d/.test(segment) ? 4 : 3;
}

function compareSegments(a = '', b = ''): number {
  if (rankOf(a) !== rankOf(b)) return rankOf(a) - rankOf(b);
  const [left, right] = /\d/.test(a) ? [BigInt(a), BigInt(b)] : [a, b];
  return Number(left > right) - Number(left < right);
}

function compareLabels(a = '', b = ''): number {
  const [left, right] = [a.match(SEGMENT) ?? [], b.match(SEGMENT) ?? []];
  for (let index = 0; index < Math.max(left.length, right.length); index++) {
    const order = left[index] === right[index] ? 0 : compareSegments(left[index], right[index]);
    if (order !== 0) return order;
  }
  return 0;
}

/** Orders two tags of the form `version-release` as RPM does. Negative if the first is older. */
export function compareTags(a: string, b: string): number {
  const [left, right] = [a.split('-'), b.split('-')];
  return compareLabels(left[0], right[0]) || compareLabels(left[1], right[1]);
}
