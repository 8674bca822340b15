import { contactFields, type ContactFields } from '#contract/contacts';
import type { Cell } from '#server/reading/sheets/workbook';

const EMAIL = /[^\s<>()[\],;:"/]{1,64}@[^\s<>()[\],;:"/@]{1,200}\.\p{L}{2,24}/gu;
const PHONE = /\+?\(?\d[\d ()./-]{5,40}\d/;
const somePerson = contactFields.partial();
const LONGEST_CELL = 2000;
const MOST_WORDS_IN_A_NAME = 8;

/** A cell may show a name, or just "Email", and link to the address. */
function withLinkedEmail({ text, link }: Cell): string {
  const address = /^mailto:([^?]+)/i.exec(link ?? '')?.[1];
  return (address && !text.includes('@') ? `${text} ${address}` : text).replace(/mailto:/gi, '');
}

export const hasEmail = (cell: Cell): boolean => withLinkedEmail(cell).includes('@');

function readPerson(text: string): Partial<ContactFields> | undefined {
  const email = text.match(EMAIL)?.[0];
  const phone = PHONE.exec(text.replace(EMAIL, ''))?.[0];
  const name = text
    .replace(EMAIL, '')
    .replace(PHONE, '')
    .replace(/<>|\(\)|\[\]|"|\b(?:e-?mail|tel|phone)\b\.?:/gi, '')
    .replace(/\s+/g, ' ')
    .replace(/^[ ,;:/|–-]+|[ ,;:/|–-]+$/g, '');
  const isName = !/@|https?:|www\./.test(name) && name.split(' ').length <= MOST_WORDS_IN_A_NAME;
  const person = { ...(name && { name }), ...(email && { email }), ...(phone && { phone }) };
  return isName ? somePerson.safeParse(person).data : undefined;
}

/** The people in a cell such as "Ada Okafor <ada@example.com>; legal@example.com", or nothing if it is not that. */
export function readPeople(cell: Cell): Partial<ContactFields>[] | undefined {
  if (cell.text.length > LONGEST_CELL) return undefined;
  const text = withLinkedEmail(cell);
  const ends = Array.from(text.matchAll(EMAIL), ({ 0: email, index }) => index + email.length).slice(0, -1);
  const cuts = [0, ...ends.map((end) => end + Number(/[>)\]]/.test(text.charAt(end))))];
  const people = cuts.map((start, index) =>
    readPerson(text.slice(start, cuts[index + 1]).replace(/^\s+(?:and|or|&) /, '')),
  );
  return people.every((person) => person !== undefined) ? people : undefined;
}
