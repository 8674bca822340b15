import { zodResolver } from '@hookform/resolvers/zod';
import { expect, test } from 'vitest';
import { contactFields } from '#contract/contacts';
import { pageChoice } from '#contract/dpas';
import { newUser } from '#contract/users';

// The resolver reports a union by one of its branches, whose message may be the library's own.
test.each([
  ['start_page', '', pageChoice, 'Enter a page number'],
  ['end_page', 'ten', pageChoice, 'Enter a page number'],
  ['end_page', '0', pageChoice, 'Pages are numbered from 1'],
  ['email', 'ann', contactFields, 'Enter an email address like name@example.com'],
  ['new_password', 'short', newUser, 'Use a password of at least 12 characters'],
])('a form that is given the %s “%s” says what to enter', async (field, typed, schema, message) => {
  const { errors } = await zodResolver(schema)({ [field]: typed }, undefined, { fields: {} });
  expect(errors[field].message).toBe(message);
});
