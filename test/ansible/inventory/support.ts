import { memoryFiles, readInventory } from '../../../src/ansible/inventory/read.ts';
import { type Context, Variables } from '../../../src/ansible/inventory/variables.ts';

export function read(hosts: string, files: Record<string, string> = {}) {
  return readInventory(['hosts'], memoryFiles({ hosts, ...files })).under('2.6');
}

/** An inventory of the one host `h`, whose group variables start on line 4. */
export function withVariables(lines: string): string {
  return `[nodes]\nh\n[nodes:vars]\n${lines}`;
}

/** The value of `x` on `h`. */
export function evaluateX(lines: string, files: Record<string, string> = {}, context: Context = {}) {
  return new Variables(read(withVariables(lines), files), context).get('h', 'x');
}

export function numberedLines(count: number, line: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => line(index)).join('\n');
}
