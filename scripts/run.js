// Runs an entry point of dist/ in an up-to-date checkout. It does so in this process, so that npm's signals reach it.
await import('./setup.js');

const [entry] = process.argv.splice(2, 1);
await import(`../dist/${entry}.js`);
