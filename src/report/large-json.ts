import { once } from 'node:events';
import type { Mask } from '../secrets/mask.ts';
import { jsonText } from './terminal.ts';

/** Prints `{ [key]: members, ...rest }` one member at a time, so that the whole text is never in memory. */
export async function printLargeJson(
  key: string,
  members: object | undefined,
  rest: object,
  mask: Mask,
): Promise<void> {
  const write = (text: string): unknown => process.stdout.write(text) || once(process.stdout, 'drain');
  if (members) {
    let separator = `{\n  ${jsonText(key)}: {\n`;
    for (const [name, member] of Object.entries(members)) {
      await write(`${separator}    ${jsonText(name)}: ${jsonText(mask(member)).replaceAll('\n', '\n    ')}`);
      separator = ',\n';
    }
  }
  await write(`${members ? '\n  },' : '{'}${jsonText(mask(rest)).slice(1)}\n`);
}
