import type { Inventory } from '../ansible/inventory/inventory.ts';
import { textsIn } from './references.ts';
import { credentialsIn } from './urls.ts';

/** The installer cuts a list such as `no_proxy` at each comma, and the pieces of a URL then no longer look like one. */
export function splitCredentials({ allDefinitions }: Inventory): string[] {
  const texts = allDefinitions
    .flatMap(({ value }) => textsIn(value))
    .filter((text) => text.includes(',') && text.includes('@'));
  return texts.flatMap((text) =>
    credentialsIn(text).flatMap(([start, end]) => {
      if (!text.slice(start, end).includes(',')) return [];
      const pieces = text.slice(text.lastIndexOf(',', start) + 1, `${text},`.indexOf(',', end)).split(',');
      return pieces.map((piece) => piece.trim());
    }),
  );
}
