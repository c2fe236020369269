import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// Resolving our own name gives the same folder from src/, from dist/ and from an installed copy.
const require = createRequire(import.meta.url);
const root = dirname(require.resolve('sluice-graph/package.json'));

export const VERSION: string = (require('sluice-graph/package.json') as { version: string }).version;

/** The path of a file that ships with the package, such as a model or a migration. */
export function packagePath(...parts: string[]): string {
  return join(root, ...parts);
}
