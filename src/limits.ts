import { InputError, type Location } from './errors.ts';

export const LIMITS = {
  fileBytes: 16 * 1024 * 1024,
  hosts: 50_000,
  /** Host entries and host variables after ranges are expanded; values after YAML aliases are. */
  expandedItems: 1_000_000,
  nesting: 100,
  templateOutput: 1024 * 1024,
  templateSteps: 4_000_000,
  regexMilliseconds: 250,
} as const;

const EXCESS: Record<keyof typeof LIMITS, string> = {
  fileBytes: 'the file is larger than the limit of 16 MB',
  hosts: 'the inventory has more than the limit of 50,000 hosts',
  expandedItems: 'ranges or aliases expand to more than the limit of 1,000,000 items',
  nesting: 'nesting is deeper than the limit of 100 levels',
  templateOutput: 'the template makes more than the limit of 1 MB of text',
  templateSteps: 'the template takes more than the limit of 4,000,000 steps',
  regexMilliseconds: 'a regular expression runs longer than the limit of 250 ms',
};

export class LimitError extends InputError {
  override name = 'LimitError';
  readonly limit: keyof typeof LIMITS;

  constructor(limit: keyof typeof LIMITS, location?: Location, variable?: string) {
    const subject = variable === undefined ? '' : ` in ${variable}; simplify it, or pass -e ${variable}=VALUE`;
    super(EXCESS[limit] + subject, location);
    this.limit = limit;
  }
}

export function checkLimit(limit: keyof typeof LIMITS, amount: number, location?: Location): void {
  if (amount > LIMITS[limit]) throw new LimitError(limit, location);
}
