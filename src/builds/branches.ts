/** A run of builds, each of which descends from the one before it. */
export interface Branch {
  /** The last known build that the first of them descends from. */
  readonly from?: string;
  /** Upstream's tags without their `openshift-ansible-` prefix. `{a..b}` counts from a to b, past no other tag. */
  readonly series: readonly string[];
}

export const BRANCHES: readonly Branch[] = [
  { series: ['3.0.{7..16}-1'] },
  { from: '3.0.16-1', series: ['3.9.{14..24}-1', '3.9.{26..103}-1'] },
  {
    from: '3.0.16-1',
    series: [
      '3.10.0-0.{27..44}.0',
      '3.10.0-0.{46..54}.0',
      '3.10.0-0.{56..61}.0',
      '3.10.0-0.{63..69}.0',
      '3.10.{1..3}-1',
      '3.10.{5..27}-1',
      '3.10.27-2',
      '3.10.{28..183}-1',
    ],
  },
  {
    from: '3.10.0-0.69.0',
    series: [
      '3.11.0-0.{0..1}.0',
      // 3.11.1-1 holds all of 3.11.0-0.29.0 but the commit that numbers it.
      '3.11.0-0.{5..29}.0',
      '3.11.{1..47}-1',
      '3.11.{49..153}-1',
      '3.11.153-2',
      '3.11.154-1',
      '3.11.154-2',
      '3.11.{155..578}-1',
      '3.11.{583..1159}-1',
    ],
  },
  { from: '3.11.0-0.29.0', series: ['3.11.0-0.{30..35}.0'] },
];
