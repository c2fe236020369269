// Loaded before Sluice. It gives the extractor faults, which strike as a page's structured data is parsed.
const { isMainThread } = require('node:worker_threads');

const FAULTS = {
  'Endless loop': () => {
    for (;;);
  },
  'Thread crash': () => process.exit(1),
  'Process crash': () => process.kill(process.pid, 'SIGKILL'),
};

if (isMainThread) {
  // Spares the test most of the 30 s that a page may take.
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (millis) => timeout(Math.min(millis, 12_000));
} else {
  const parse = JSON.parse.bind(JSON);
  JSON.parse = (...input) => {
    const value = parse(...input);
    if (value?.['@type'] === 'Product') FAULTS[value.name]?.();
    return value;
  };
}
