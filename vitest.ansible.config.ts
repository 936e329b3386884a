import { defineConfig } from 'vitest/config';

/** The tests that need Ansible, which is found as the commands find it. */
export default defineConfig({ test: { include: ['test/**/*.ansible.ts'], testTimeout: 60_000 } });
