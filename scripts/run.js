// Runs an entry point of dist/ in an up-to-date checkout, for as long as the npm that asked for it lives.
import { existsSync, readFileSync } from 'node:fs';

/** Debian's shell stays between npm and its script, and passes no signal on, so its own parent counts too. */
function ancestry() {
  const file = `/proc/${process.ppid}/status`;
  const shell = existsSync(file) && /^Name:\s+sh$[^]*^PPid:\s+(\d+)/m.exec(readFileSync(file, 'utf8'));
  return `${process.ppid} ${shell?.[1]}`;
}

const ancestryAtStart = ancestry();
const watch = setInterval(() => {
  if (ancestry() === ancestryAtStart) return;
  clearInterval(watch);
  process.kill(process.pid, 'SIGTERM');
}, 500).unref();

await import('./setup.js');

const [entry] = process.argv.splice(2, 1);
await import(`../dist/${entry}.js`);
