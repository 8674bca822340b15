import type { Provider } from './rules/sign-in';

/** The installation's settings that the browser needs. The server writes them into the page. */
export interface Installation {
  apiBase: string;
  authBase: string;
  signInProviders?: Provider[];
  hasMailServer?: boolean;
  termsUrl?: string;
  privacyUrl?: string;
  ipLookupUrl?: string;
  analytics?: { key: string; host: string };
}
