// Times `dedupe` on 10,000 and on 100,000 generated offers: npm run bench:dedupe
import { spawnSync } from 'node:child_process';
import { packagePath } from '../src/package.js';
import { generatedOffers } from './generated-offers.js';
import { secondsOf } from './run-bench.js';

const REPORT_USAGE = `process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

async function timeDedupe(count: number): Promise<{ seconds: number; cpuSeconds: number }> {
  const options = { input: generatedOffers(count), encoding: 'utf8', maxBuffer: 2 ** 30 } as const;
  const command = [
    '--import',
    `data:text/javascript,${REPORT_USAGE}`,
    packagePath('dist/src/cli/main.js'),
    'dedupe',
    '-',
  ];
  let output = { stdout: '', stderr: '' };
  const seconds = await secondsOf(() => (output = spawnSync(process.execPath, command, options)));
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(output.stderr) as NodeJS.ResourceUsage;
  const cpuSeconds = (userCPUTime + systemCPUTime) / 1e6;
  const [products, clusters] = [/"id":"\d+/g, /"cluster":\d+/g].map((part) => new Set(output.stdout.match(part)).size);
  console.log(
    `${count} offers of ${products} products: ${clusters} clusters in ${seconds.toFixed(1)} s ` +
      `(${cpuSeconds.toFixed(1)} s of CPU) and ${Math.round(maxRSS / 1024)} MB`,
  );
  return { seconds, cpuSeconds };
}

const [few, many] = [await timeDedupe(10_000), await timeDedupe(100_000)];
const ratioOf = (measure: keyof typeof few): string => (many[measure] / few[measure]).toFixed(1);
console.log(`Ten times the offers take ${ratioOf('seconds')} times as long (${ratioOf('cpuSeconds')} times the CPU)`);
