import { defineConfig } from 'vitest/config';

/** The tests of the packed tarball, which need npm's registry and Ansible. */
export default defineConfig({ test: { include: ['test/**/*.packed.ts'], testTimeout: 600_000, hookTimeout: 600_000 } });
