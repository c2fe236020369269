// Runs before `npm pack`, and when the package is installed from git.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

// `npm pack` installs nothing by itself.
if (!existsSync('node_modules')) await import('./setup.js');

// Its install script downloads CUDA libraries that Sluice does not use, and fails where that host is out of reach.
// Only a bundled copy without the script installs everywhere with no flags.
const manifest = 'node_modules/onnxruntime-node/package.json';
const { scripts, ...withoutScripts } = JSON.parse(readFileSync(manifest, 'utf8'));
if (scripts) writeFileSync(manifest, JSON.stringify(withoutScripts, null, 2));

await import('./build.js');
