import { defineConfig } from 'vitest/config';

const MINUTE = 60_000;

export default defineConfig({
  // Without this, Vite loads graphql's development build beside the one that Apollo uses.
  resolve: { alias: [{ find: /^graphql$/, replacement: import.meta.resolve('graphql') }] },
  test: {
    testTimeout: 3 * MINUTE,
    hookTimeout: 3 * MINUTE,
    // Tests mostly wait, so this pays even on two cores.
    maxWorkers: 2,
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: ['test/end-to-end', 'test/package'] },
      },
      {
        extends: true,
        test: {
          name: 'end-to-end',
          include: ['test/end-to-end/*.test.ts'],
          globalSetup: 'test/support/global-setup.ts',
        },
      },
      { extends: true, test: { name: 'package', include: ['test/package/*.test.ts'] } },
    ],
  },
});
