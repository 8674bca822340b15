import MailComposer from 'nodemailer/lib/mail-composer';
import { escapeHtml } from '#contract/rules/escape-html';
import { oneLine } from '#contract/rules/merge-fields';
import type { Config } from '../config';
import { htmlToText } from '../rich-text/html-to-text';
import type { Address, Mail } from './mail';

const NO_SENDER: Address = { name: '', address: 'proviso@localhost' };
const HEAD = '<head><meta name="viewport" content="width=device-width"><style>li p{margin:4px 0}</style></head>';
const BODY_STYLE =
  'margin:0;padding:24px;font:15px/1.5 -apple-system,Segoe UI,Helvetica,Arial,sans-serif;color:#14213d';

const BUTTON_STYLE =
  'display:inline-block;margin:0 8px 8px 0;padding:10px 18px;border:1px solid #14213d;border-radius:6px;color:#14213d;font-weight:600;text-decoration:none';

export const defaultSender = ({ MAIL_FROM }: Config): Address => MAIL_FROM ?? NO_SENDER;

function maySendAs(config: Config, address: string): boolean {
  const key = address.toLowerCase();
  const allowed = [defaultSender(config).address.toLowerCase(), ...config.MAIL_ALLOWED_SENDERS];
  return allowed.some((entry) => (entry.startsWith('@') ? key.endsWith(entry) : key === entry));
}

const named = ({ name, address }: Address): Address => ({ name: oneLine(name), address });

/** Every button looks the same, so that none is the answer that the reader is nudged to. */
function htmlPart({ html, buttons }: Mail): string {
  const links = buttons.map(
    ({ label, url }) => `<a href="${escapeHtml(url)}" style="${BUTTON_STYLE}">${escapeHtml(label)}</a>`,
  );
  const row = links.length > 0 ? `<p style="margin-top:24px">${links.join(' ')}</p>` : '';
  return `<!doctype html><html>${HEAD}<body style="${BODY_STYLE}"><div style="max-width:640px">${html}${row}</div></body></html>`;
}

function textPart({ html, buttons }: Mail): string {
  return [htmlToText(html), ...buttons.map(({ label, url }) => `${label}:\n${url}`)].join('\n\n');
}

interface Composed {
  envelope: { from: string; to: string[] };
  text: string;
  raw: Buffer;
}

export async function compose(config: Config, mail: Mail): Promise<Composed> {
  const { author, to } = mail;
  const fallback = defaultSender(config);
  const isSender = maySendAs(config, author.address);
  const from = { name: author.name || fallback.name, address: isSender ? author.address : fallback.address };
  const text = textPart(mail);
  const message = new MailComposer({
    from: named(from),
    replyTo: author.address && !isSender ? named(author) : undefined,
    to: named(to),
    messageId: mail.messageId,
    subject: oneLine(mail.subject),
    html: htmlPart(mail),
    text,
    newline: 'windows',
  }).compile();
  return { envelope: { from: from.address, to: message.getEnvelope().to }, text, raw: await message.build() };
}
