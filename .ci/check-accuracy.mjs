// Fails if a measure on the tuning corpus falls more than a point below its baseline. `--raise` lifts the baseline.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const SCORER = '../shared/tools/score-analyser.mjs';
const BASELINE = '.ci/accuracy-baseline.json';
const MARGIN = 1;

if (!existsSync(SCORER)) {
  console.log('The accuracy check was skipped: the labelled corpus is not beside this checkout.');
  process.exit(0);
}

// The scorer's own exit status speaks of targets, not of the baseline.
const { stdout, stderr } = spawnSync(process.execPath, [SCORER, '../shared/corpus/tune'], { encoding: 'utf8' });
const scores = Object.fromEntries(
  Array.from(stdout.matchAll(/^ {2}(\S.*?) +([\d.]+)% {2}target/gm), ([, name, score]) => [name, Number(score)]),
);
const baseline = JSON.parse(readFileSync(BASELINE, 'utf8'));
console.log(stdout.slice(stdout.indexOf('Measures')), stderr);

if (process.argv.includes('--raise')) {
  for (const [name, score] of Object.entries(scores)) baseline[name] = Math.max(score, baseline[name] ?? 0);
  writeFileSync(BASELINE, `${JSON.stringify(baseline, null, 2)}\n`);
}
for (const [name, floor] of Object.entries(baseline)) {
  if (scores[name] >= floor - MARGIN) continue;
  console.error(`"${name}" is at ${scores[name] ?? 'no'}%, against a baseline of ${floor}%.`);
  process.exitCode = 1;
}
