export interface Items {
  readonly removed: readonly unknown[];
  readonly added: readonly unknown[];
}

function itemsOf(value: unknown, separator: string | false): readonly unknown[] | undefined {
  if (Array.isArray(value)) return value;
  return separator && typeof value === 'string' ? value.split(separator).filter(Boolean) : undefined;
}

/** An item that stands twice in one and once in the other is left over once. */
function leftOver(items: readonly unknown[], others: readonly unknown[]): unknown[] {
  const keyOf = (item: unknown): unknown => (typeof item === 'object' ? JSON.stringify(item) : item);
  const counts = new Map<unknown, number>();
  for (const key of others.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const count = counts.get(keyOf(item)) ?? 0;
    counts.set(keyOf(item), count - 1);
    return count <= 0;
  });
}

/** What one list loses and gains to become another. Undefined if they are no lists, or differ only in their order. */
export function changedItems(before: unknown, after: unknown, separator: string | false): Items | undefined {
  const [was, is] = [itemsOf(before, separator), itemsOf(after, separator)];
  if (!was || !is) return undefined;
  const [removed, added] = [leftOver(was, is), leftOver(is, was)];
  return removed.length + added.length > 0 ? { removed, added } : undefined;
}
