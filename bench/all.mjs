// Runs each benchmark in turn, on the contracts in the folder named. It fails if any misses its target.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { namedContracts } from './support/contracts.mjs';

namedContracts();
for (const name of ['analyse', 'entity-list', 'overview', 'search', 'onboarding', 'mail']) {
  const script = fileURLToPath(new URL(`${name}.mjs`, import.meta.url));
  if (spawnSync(process.execPath, [script, ...process.argv.slice(2)], { stdio: 'inherit' }).status !== 0)
    process.exitCode = 1;
}
