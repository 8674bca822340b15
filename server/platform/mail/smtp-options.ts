import { parseConnectionUrl } from 'nodemailer/lib/shared';
import type { SMTPConnectionAuth, SMTPConnectionOptions } from 'nodemailer/lib/smtp-connection';
import type { Config } from '../config';
import { isLoopback } from '../is-loopback';
import { oauthFor } from './oauth';

const CONNECT_MS = 20_000;
/** RFC 5321 gives a server ten minutes to accept a mail, and giving up early leaves its fate unknown. */
const REPLY_MS = 10 * 60_000;
/** For an email that a person is waiting for, whose browser gives up after a minute. */
const AWAITED_REPLY_MS = 20_000;

/** A machine with no full name, such as a container, would greet as [127.0.0.1], which Google's relay turns away. */
function ownName({ PUBLIC_URL }: Config): string | undefined {
  const name = PUBLIC_URL && new URL(PUBLIC_URL).hostname;
  return name && /\.[a-z][^.]*$/.test(name) ? name : undefined;
}

export interface SmtpOptions {
  connection: SMTPConnectionOptions;
  auth: SMTPConnectionAuth | undefined;
}

/** A login never crosses a network unencrypted. A relay on this machine needs no certificate unless TLS is asked for. */
export function smtpOptions(url: string, config: Config): SmtpOptions {
  const { auth, ...given } = parseConnectionUrl(url) as SMTPConnectionOptions & {
    auth?: { user?: string; pass?: string };
  };
  const isLocal = isLoopback(given.host ?? '');
  const requireTLS = given.requireTLS ?? (auth !== undefined && !isLocal);
  const connection = {
    name: ownName(config),
    connectionTimeout: CONNECT_MS,
    greetingTimeout: CONNECT_MS,
    socketTimeout: REPLY_MS,
    ...given,
    requireTLS,
    tls: { rejectUnauthorized: !isLocal || requireTLS || given.secure === true, ...given.tls },
  };
  if (!auth?.user) return { connection, auth: undefined };
  const { SMTP_OAUTH_TOKEN_URL: tokenUrl } = config;
  const oauth = tokenUrl && { type: 'OAUTH2', method: 'XOAUTH2', oauth2: oauthFor(auth.user, tokenUrl, config) };
  return { connection, auth: { ...auth, ...oauth } };
}

export function impatient({ connection, auth }: SmtpOptions): SmtpOptions {
  const socketTimeout = Math.min(connection.socketTimeout ?? REPLY_MS, AWAITED_REPLY_MS);
  return { connection: { ...connection, socketTimeout }, auth };
}
