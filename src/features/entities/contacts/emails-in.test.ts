import { expect, test } from 'vitest';
import { emailsIn } from './emails-in';

test('each address is found once, without the punctuation around it, and the one for privacy comes first', () => {
  const text = 'Write to Sales@example.com. Or <privacy@eu.example.com>, (sales@example.com), @example or me@home.';
  expect(emailsIn(text)).toEqual(['privacy@eu.example.com', 'sales@example.com']);
});
