/** Browsers also name those they descend from, so the first match counts. */
const BROWSERS = {
  Edge: /Edg\w*\//,
  Opera: /OPR\//,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrom|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iOS: /iPhone|iPad/,
  Android: /Android/,
  Windows: /Windows/,
  macOS: /Macintosh/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
};

/** Enough to recognise one's own session by. The header itself is not kept. */
export function nameDevice(userAgent = ''): string {
  return [BROWSERS, SYSTEMS]
    .flatMap((names) => Object.entries(names).find(([, sign]) => sign.test(userAgent))?.[0] ?? [])
    .join(' on ');
}
