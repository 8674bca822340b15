import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** Whether a test that needs these programs can run. Where `CI` is set, it must. */
export function hasPrograms(...programs: string[]) {
  const missing = programs.filter((program) => spawnSync(program, ['-h']).error);
  if (missing.length === 0) return true;
  const message = `A test of the exports needs ${missing.join(' and ')}, and was SKIPPED.`;
  if (process.env.CI) throw new Error(message);
  process.stderr.write(`\n${message}\n`);
  return false;
}

/** The text of each page, as other programs see it: a Word file is laid out by LibreOffice first. */
export function pagesOf({ file_name, content_base64 }): string[] {
  const folder = mkdtempSync(join(tmpdir(), 'proviso-export-'));
  try {
    const isWord = file_name.endsWith('.docx');
    const file = join(folder, isWord ? 'export.docx' : 'export.pdf');
    writeFileSync(file, Buffer.from(content_base64, 'base64'));
    const profile = `-env:UserInstallation=${pathToFileURL(folder).href}`;
    if (isWord) execFileSync('soffice', [profile, '--headless', '--convert-to', 'pdf', '--outdir', folder, file]);
    const text = execFileSync('pdftotext', ['-raw', join(folder, 'export.pdf'), '-'], { encoding: 'utf8' });
    return text
      .split('\f')
      .slice(0, -1)
      .map((page) => page.replace(/\s+/g, ' '));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
