import { resolve } from 'node:path';

export const INSTALLER = resolve('test/engines/installer');

/** A case for the tiny installer, with these lines among its variables. */
export function tinyCase(vars: string[] = [], more = {}) {
  const groups = ['[masters]', 'z.example.com', 'a.example.com', '[nodes]', 'a.example.com', 'z.example.com'];
  return { build: '3.11.146', inventory: [...groups, '[all:vars]', ...vars].join('\n'), ...more };
}
