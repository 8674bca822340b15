import type { DroppedFile } from '#src/ui/dropped-files';

/** What macOS, Windows and Word leave beside people's files. */
const SYSTEM_FILE =
  /(?:^|\/)(?:__MACOSX\/|(?:\.DS_Store|Thumbs\.db|desktop\.ini|\.localized)$|(?:\._|~\$|\.~lock\.)[^/]*$)/i;
const ZIP_NAME = /\.zip$/i;

export interface Gathered {
  files: DroppedFile[];
  /** By path. */
  systemFiles: string[];
}

const refused = (path: string, error: unknown): DroppedFile => ({ path, open: () => Promise.reject(error) });

/** A ZIP that cannot be unpacked stays, as a file that says why when it is opened. */
async function contentsOf(dropped: DroppedFile): Promise<DroppedFile[]> {
  if (!ZIP_NAME.test(dropped.path) || SYSTEM_FILE.test(dropped.path)) return [dropped];
  try {
    const { openZip } = await import('./open-zip');
    const entries = await openZip(await dropped.open());
    if (!entries) return [dropped];
    if (entries.every(({ path }) => SYSTEM_FILE.test(path))) throw new Error('The ZIP holds no documents.');
    return entries.map(({ path, open }) => {
      const whole = `${dropped.path}/${path}`;
      return ZIP_NAME.test(path)
        ? refused(whole, new Error('This is a ZIP inside a ZIP. Take it out, then upload it by itself.'))
        : { path: whole, open };
    });
  } catch (error) {
    return [refused(dropped.path, error)];
  }
}

/** All that a drop holds, with its ZIPs opened, in the order of their paths. */
export async function gatherFiles(dropped: DroppedFile[]): Promise<Gathered> {
  const byPath = new Intl.Collator('en', { numeric: true });
  const all = (await Promise.all(dropped.map(contentsOf))).flat().sort((a, b) => byPath.compare(a.path, b.path));
  return {
    files: all.filter(({ path }) => !SYSTEM_FILE.test(path)),
    systemFiles: all.map(({ path }) => path).filter((path) => SYSTEM_FILE.test(path)),
  };
}

/** Where a file lay, as the server takes it. A ZIP counts as a folder. */
export function folderOf(path: string): string {
  const folders = path.split('/').slice(0, -1);
  return folders
    .map((name) => name.replace(ZIP_NAME, ''))
    .join('/')
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, '')
    .normalize('NFC')
    .slice(-200);
}
