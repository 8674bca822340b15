import { fileURLToPath } from 'node:url';

/** From dist/server, in a checkout and in a package alike. */
const manual = fileURLToPath(new URL('../../docs/running.md', import.meta.url));

const SHARED = `  PUBLIC_URL           the address that people use, for links in mail
  PROVISO_DATA_DIR     the files, and SQLite's database (default: ./proviso-data)
  DATABASE_URL         postgres://…, to use PostgreSQL
  SMTP_URL, MAIL_FROM  the mail server and the sender`;

const LISTENING = `  PORT, HOST           where to listen (default: 3000, 127.0.0.1)
  TRUSTED_PROXIES      the addresses of proxies in front of Proviso`;

const helpOn = (...settings: string[]): string =>
  ['', 'The main settings, as environment variables:', ...settings, '', `The others are in ${manual}`].join('\n');

export const SERVER_HELP = helpOn(LISTENING, SHARED);
export const WORKER_HELP = helpOn(SHARED);
