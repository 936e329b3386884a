/** Upstream's tags without their `openshift-ansible-` prefix, oldest first. `{a..b}` counts from a to b. */
const SERIES = [
  '3.0.{7..16}-1',
  '3.10.0-0.{27..44}.0',
  '3.10.0-0.{46..54}.0',
  '3.10.0-0.{56..61}.0',
  '3.10.0-0.{63..69}.0',
  '3.10.{1..3}-1',
  '3.10.{5..27}-1',
  '3.10.27-2',
  '3.10.{28..183}-1',
  '3.11.0-0.{0..1}.0',
  '3.11.0-0.{5..35}.0',
  '3.11.{1..47}-1',
  '3.11.{49..153}-1',
  '3.11.153-2',
  '3.11.154-1',
  '3.11.154-2',
  '3.11.{155..578}-1',
  '3.11.{583..1159}-1',
];

function expand(series: string): string[] {
  const [before, first, last, after] = series.split(/[{}]|\.\./);
  if (last === undefined) return [series];
  return Array.from({ length: Number(last) - Number(first) + 1 }, (_, i) => `${before}${Number(first) + i}${after}`);
}

export const TAGS: readonly string[] = SERIES.flatMap(expand);

/** The last build of another line that a line descends from. */
export const FORKS: Readonly<Record<string, string>> = { '3.11': '3.10.0-0.69.0' };

/** The release line of a tag or version: `3.10` for `3.10.50-1`. */
export function lineOf(version: string): string {
  const end = version.indexOf('.', version.indexOf('.') + 1);
  return end < 0 ? version : version.slice(0, end);
}

export const LINES: readonly string[] = [...new Set(SERIES.map(lineOf))];

/** Whether a version is what a release line becomes once it is read as a number: 3.1 for 3.10. */
export function hasLostZero(version: string | number): boolean {
  return LINES.includes(`${version}0`);
}
