// Installs and builds, each only if what it depends on has changed. It runs before any package exists, so it uses none.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['contract', 'machines', 'server', 'src', 'index.html', 'package.json', 'package-lock.json'];
const [major, minor] = process.versions.node.split('.').map(Number);

function stop(sentence) {
  console.error(`\n${sentence}`);
  process.exit(1);
}

function filesIn(path) {
  if (!statSync(path).isDirectory()) return /\.test\.tsx?$/.test(path) ? [] : [path];
  return readdirSync(path)
    .toSorted()
    .flatMap((name) => filesIn(join(path, name)));
}

function fingerprint(paths) {
  const hash = createHash('sha256').update(`${process.versions.modules} ${process.platform} ${process.arch}`);
  for (const file of paths.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

const succeeds = (command, stdio = 'inherit') => spawnSync(command, { shell: true, stdio }).status === 0;

function whenChanged(paths, stamp, step) {
  const current = fingerprint(paths);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;
  step();
  writeFileSync(stamp, current);
}

function missingBuildTools() {
  const tools = { Python: ['python3', 'python'], make: ['make'], 'a C++ compiler': ['c++', 'g++'] };
  return Object.keys(tools).filter(
    (name) => !tools[name].some((command) => succeeds(`${command} --version`, 'ignore')),
  );
}

function install() {
  console.log(
    'Installing packages. Where SQLite has no ready-made binary, as on Node 20, it compiles for about two minutes.',
  );
  if (succeeds('npm ci --include=dev --no-audit --no-fund --loglevel=error')) return;
  const missing = process.platform === 'win32' ? [] : missingBuildTools();
  const hint =
    missing.length > 0
      ? ` Compiling SQLite needs ${missing.join(', ')}. Install what is lacking, or use Node 22 or later.`
      : '';
  stop(`The packages could not be installed; npm gives its reason above.${hint}`);
}

function build() {
  console.log('Building Proviso.');
  if (!succeeds('npm run --silent build')) stop('The build failed; the reason is above.');
}

if (major < 20 || (major === 20 && minor < 19))
  stop(`Proviso needs Node 20.19 or later. This is Node ${process.versions.node}.`);
whenChanged(['package-lock.json'], 'node_modules/.proviso-installed', install);
whenChanged(
  [...SOURCES, ...readdirSync('.').filter((name) => /\.config\.ts$|^tsconfig\.json$/.test(name))],
  'dist/.proviso-built',
  build,
);
