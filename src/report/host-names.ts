import type { HostName, NameTable } from '../queries/host-names.ts';
import { type Page, plural, someOf } from './terminal.ts';

function answers({ resolvesTo }: HostName): string[] {
  return resolvesTo.map(({ address, on }) => {
    const answer = address === null ? 'does not resolve' : `resolves to ${address}`;
    return resolvesTo.length > 1 ? `${answer} on ${someOf(on, 2)}` : answer;
  });
}

export function addNameTable(page: Page, { hosts, more }: NameTable): void {
  page.line().line('Who calls each host what', 'bold');
  for (const { host, addresses, names } of hosts) {
    page.text('  ', addresses.length > 0 ? `${host} (${someOf(addresses)})` : host);
    page.columns(
      names.map((name) => [name.name, [name.usedBy.join(', '), ...answers(name)].join('; ')]),
      '    ',
    );
  }
  if (more > 0) page.line(`  and ${plural(more, 'more host')}`, 'dim');
}
