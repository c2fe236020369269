import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { SluiceError } from '../src/errors.js';
import { packagePath } from '../src/package.js';

const REQUIREMENTS = packagePath('training', 'requirements.txt');
const VENV = packagePath('training', '.venv');
const PYTHON = `${VENV}/bin/python`;
const INSTALLED = `${VENV}/requirements.txt`;

function run(command: string, args: string[]): void {
  // One thread gives the same model on every machine.
  const env = { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };
  const { status, error } = spawnSync(command, args, { stdio: 'inherit', env });
  if (status === 0) return;
  throw new SluiceError(
    'TRAINING_FAILED',
    `${command} ${args[0]} failed: ${error?.message ?? `exit status ${status}`}`,
  );
}

function installRequirements(): void {
  if (existsSync(INSTALLED) && readFileSync(INSTALLED).equals(readFileSync(REQUIREMENTS))) return;
  console.error(`Installing Python packages into ${VENV}…`);
  run('python3', ['-m', 'venv', VENV]);
  run(PYTHON, ['-m', 'pip', 'install', '--quiet', '--requirement', REQUIREMENTS]);
  copyFileSync(REQUIREMENTS, INSTALLED);
}

/** Runs a script of training/ in its own virtual environment, which is set up at first use. */
export function runPython(script: string, args: string[]): void {
  installRequirements();
  run(PYTHON, [packagePath('training', script), ...args]);
}
