import type { Installation } from '#contract/installation';

const written = document.querySelector<HTMLMetaElement>('meta[name="installation"]')?.content;

/** The development server writes no settings into the page. */
export const installation: Installation = written
  ? (JSON.parse(decodeURIComponent(written)) as Installation)
  : { apiBase: '/api', authBase: '/auth' };

export function urlOf(path: string): string {
  const url = path.replace(/^\/(api|auth)/, (base) => (base === '/api' ? installation.apiBase : installation.authBase));
  return new URL(url, window.location.origin).href;
}
