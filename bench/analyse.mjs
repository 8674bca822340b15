// Times the built `proviso analyse` as ratios within one run, so that the figures carry over between machines.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { namedContracts } from './support/contracts.mjs';
import { CLI } from './support/server.mjs';
import { milliseconds, percentile } from './support/timing.mjs';

const ROUNDS = 7;
const QUIET = { stdio: 'ignore' };
const SAMPLE_LENGTH = 200_000;

const analyse = (files) => execFileSync(process.execPath, [CLI, 'analyse', '--json', ...files], QUIET);
const pdftotext = (file) => execFileSync('pdftotext', ['-q', file, '-'], { encoding: 'utf8', maxBuffer: Infinity });

/** The two take turns, so that other load on the machine weighs on both alike. */
async function compare(title, work, baseline, target) {
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push([await milliseconds(work), await milliseconds(baseline)]);
  const [time, baselineTime] = [0, 1].map((side) =>
    percentile(
      rounds.map((round) => round[side]),
      0.5,
    ),
  );
  const ratio = time / baselineTime;
  console.log(
    `${title}: ${ratio.toFixed(1)} times (${time.toFixed(0)} ms against ${baselineTime.toFixed(0)} ms; at most ${target})`,
  );
  if (ratio > target) process.exitCode = 1;
}

const pdfs = namedContracts(/\.pdf$/i);

await compare(
  `${pdfs.length} PDFs against pdftotext`,
  () => analyse(pdfs),
  () => pdfs.map(pdftotext),
  5,
);

const scratch = mkdtempSync(join(tmpdir(), 'proviso-bench-'));
try {
  const text = pdfs.map(pdftotext).join('\n').replaceAll('\f', '\n').slice(0, SAMPLE_LENGTH);
  const [once, tenTimes] = [1, 10].map((copies) => {
    const file = join(scratch, `${copies}.txt`);
    writeFileSync(file, `${text}\n\n`.repeat(copies));
    return file;
  });
  await compare(
    'Ten times the text against once',
    () => analyse([tenTimes]),
    () => analyse([once]),
    12,
  );
} finally {
  rmSync(scratch, { recursive: true });
}
