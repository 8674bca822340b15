import { MAX_PAGES } from '#contract/rules/limits';
import { ReadError } from './read-error';

const count = (value: number) => value.toLocaleString('en');

export const noText = () => new ReadError('empty', 'The file holds no text. Check that it is the right file.');

export const tooManyPages = (pages: number) =>
  new ReadError(
    'too_many_pages',
    `The file has ${count(pages)} pages, and the limit is ${count(MAX_PAGES)}. Split it, then upload the part that holds the agreement.`,
  );

export const corrupt = (what: string) =>
  new ReadError(
    'corrupt',
    `The ${what} is damaged or incomplete. Download or export it again, then upload the new copy.`,
  );

export const passwordProtected = (what: string) =>
  new ReadError(
    'password_protected',
    `The ${what} is protected by a password. Save a copy without the password, then upload that.`,
  );

export const unsupported = (what: string, fix = 'Upload the agreement as a PDF, DOCX, HTML, Markdown or text file.') =>
  new ReadError('unsupported', `The file is ${what}, which Proviso cannot read. ${fix}`);
