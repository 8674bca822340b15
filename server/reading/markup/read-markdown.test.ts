import { expect, test } from 'vitest';
import { documentOf, linkTexts, outlineOf } from '../../../tests/support/documents/outline';

test('keeps the words and the structure, and drops the markup', async () => {
  const source = `---
layout: legal
---
# Hosting *terms*

**Security**

The supplier encrypts **all** records &amp; keeps the keys apart from them in a
separate vault.
**Contact:** the duty officer

3) Staff are vetted:
    - before they start
3) Doors are locked.

| Name | Place |
|---|---|
| Lantern | Oslo |`;
  expect(await outlineOf(source)).toEqual([
    'heading 1: Hosting terms',
    'heading 3: Security',
    'paragraph: The supplier encrypts all records & keeps the keys apart from them in a separate vault.',
    'paragraph: Contact: the duty officer',
    'item 1: 3) Staff are vetted:',
    'item 2: before they start',
    'item 1: 3) Doors are locked.',
    'row 1: Name\tPlace',
    'row: Lantern\tOslo',
  ]);
});

test('tells which words are links, without their targets', async () => {
  const document = await documentOf(
    '# Terms\n\n1. Our helpers are listed [right **here**](https://example.com), not [above](#terms).',
  );
  expect(document.text).toBe('Terms\n1. Our helpers are listed right here, not above.');
  expect(linkTexts(document)).toEqual(['right here']);
});

test('an indented clause is not code', async () => {
  expect(await outlineOf('# Terms\n\n    (a) keep **all** logs')).toContain('item 2: (a) keep all logs');
});

test('a blank in angle brackets stays, and takes nothing with it', async () => {
  expect((await documentOf('# Terms\n\nSigned by <full name>, <title>\n\nAnnex follows.')).text).toBe(
    'Terms\nSigned by <full name>, <title>\nAnnex follows.',
  );
});

test('a numbered title over its sub-clauses is a heading', async () => {
  expect(await outlineOf('# Terms\n\n1. Audit Rights\n    1. The client may inspect.')).toContain(
    'heading 2: 1. Audit Rights',
  );
});
