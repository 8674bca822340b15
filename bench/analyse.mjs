// Times the built `proviso analyse` as ratios within one run, so that the figures carry over between machines.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../dist/server/cli.js', import.meta.url));
const ROUNDS = 7;
const QUIET = { stdio: 'ignore' };
const SAMPLE_LENGTH = 200_000;

const analyse = (files) => execFileSync(process.execPath, [CLI, 'analyse', '--json', ...files], QUIET);
const pdftotext = (file) => execFileSync('pdftotext', ['-q', file, '-'], { encoding: 'utf8', maxBuffer: Infinity });

function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** The two take turns, so that other load on the machine weighs on both alike. */
function compare(title, work, baseline, target) {
  const rounds = Array.from({ length: ROUNDS }, () => [milliseconds(work), milliseconds(baseline)]);
  const [time, baselineTime] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  const ratio = time / baselineTime;
  console.log(
    `${title}: ${ratio.toFixed(1)} times (${time.toFixed(0)} ms against ${baselineTime.toFixed(0)} ms; at most ${target})`,
  );
  if (ratio > target) process.exitCode = 1;
}

const [folder] = process.argv.slice(2);
const pdfs = folder
  ? readdirSync(folder)
      .filter((name) => /\.pdf$/i.test(name))
      .map((name) => join(folder, name))
  : [];
if (pdfs.length === 0) {
  console.error('Name a folder that holds PDFs: npm run bench -- FOLDER');
  process.exit(2);
}

compare(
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
  compare(
    'Ten times the text against once',
    () => analyse([tenTimes]),
    () => analyse([once]),
    12,
  );
} finally {
  rmSync(scratch, { recursive: true });
}
