import { type Labels, NODE_GROUPS } from '../../contract/placement.ts';

export function inWords(items: readonly string[]): string {
  const all = [...new Set(items)];
  return all.length > 1 ? `${all.slice(0, -1).join(', ')} and ${all.at(-1)}` : all.join('');
}

export function labelText(labels: Labels): string {
  return [...labels].map((pair) => pair.join('=')).join(',');
}

export const ADD_TO_GROUP = `to the labels of a group in ${NODE_GROUPS} that a schedulable node uses`;
