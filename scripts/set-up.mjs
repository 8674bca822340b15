// Installs and builds, each only if what it depends on has changed. It runs before any package exists, so it uses none.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['contract', 'machines', 'server', 'src', 'index.html', 'package.json', 'package-lock.json'];
const INSTALLED = 'node_modules/.package-lock.json';
// Every build empties this folder, so the note never outlives the build that it describes.
const BUILT_FROM = 'dist/server/.sources';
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

function fingerprint() {
  const configs = readdirSync('.').filter((name) => /\.config\.ts$|^tsconfig\.json$/.test(name));
  const hash = createHash('sha256').update(process.version);
  for (const file of [...SOURCES, ...configs].flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

const succeeds = (command, stdio = 'inherit') => spawnSync(command, { shell: true, stdio }).status === 0;

/** Whether npm's record of what it installed matches the lock file, and SQLite was built for this Node. */
function isInstalled() {
  if (!existsSync(INSTALLED)) return false;
  const [wanted, installed] = ['package-lock.json', INSTALLED].map(
    (path) => JSON.parse(readFileSync(path, 'utf8')).packages,
  );
  const isThere = ([path, { version, optional }]) =>
    !path || (path in installed ? installed[path].version === version : optional);
  return (
    Object.entries(wanted).every(isThere) &&
    spawnSync(process.execPath, ['-e', 'new (require("better-sqlite3"))()']).status === 0
  );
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
if (!isInstalled()) install();
const sources = fingerprint();
if (!existsSync(BUILT_FROM) || readFileSync(BUILT_FROM, 'utf8') !== sources) {
  build();
  writeFileSync(BUILT_FROM, sources);
}
