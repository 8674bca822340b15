import type { ContactFields } from '#contract/contacts';
import { fold } from '#contract/rules/fold';
import { emailKey } from '#server/features/account/store';

type Test = (one: ContactFields, other: ContactFields) => boolean;

const sameEmail: Test = (one, other) => one.email !== '' && emailKey(one.email) === emailKey(other.email);
const sameName: Test = (one, other) => one.name !== '' && fold(one.name) === fold(other.name);

/** Two people may share a mailbox, and one may have two, so neither the name nor the address may differ. */
export const isSameContact: Test = (one, other) =>
  (sameEmail(one, other) && (sameName(one, other) || !one.name || !other.name)) ||
  (sameName(one, other) && (!one.email || !other.email));

const CLOSEST_FIRST: Test[] = [
  (one, other) => sameEmail(one, other) && sameName(one, other),
  isSameContact,
  sameEmail,
  sameName,
];

/** The stored contact that each listed one is, if any. One that no other claims may have a new name or address. */
export function matchContacts<Stored extends ContactFields>(
  listed: ContactFields[],
  stored: Stored[],
): (Stored | undefined)[] {
  const matches: (Stored | undefined)[] = [];
  const free = new Set(stored);
  for (const test of CLOSEST_FIRST) {
    for (const [index, contact] of listed.entries()) {
      const match = (matches[index] ??= [...free].find((one) => test(one, contact)));
      if (match) free.delete(match);
    }
  }
  return matches;
}
