import { expect, test } from 'vitest';
import { documentOf, outlineOf } from '../../../tests/support/documents/outline';

const outline = (body) => outlineOf(`<!doctype html><title>Tab</title>${body}`);

test('reads only what a visitor reads as the contract', async () => {
  const unseen = '<nav>Home</nav><style>p{}</style><script>go()</script><p hidden>A</p><p style="display: none">B</p>';
  expect(await outline(`${unseen}<p>Within <del>90</del> 30\n days.`)).toEqual(['paragraph: Within 30 days.']);
});

test('numbers ordered lists as a browser does', async () => {
  expect(
    await outline(
      '<ol start="4"><li><p>Keep:</p><ol type="a"><li>logs<li value="9">keys</ol><li>Erase the backups.</ol><ol style="list-style: lower-roman" start="4"><li>last</ol>',
    ),
  ).toEqual([
    'item 1: 4. Keep:',
    'item 2: a. logs',
    'item 2: i. keys',
    'item 1: 5. Erase the backups.',
    'item 3: iv. last',
  ]);
});

test('parts a number from text that only a style sheet kept apart', async () => {
  expect(
    await outline(
      '<h2><span>7</span>Audits</h2><p><span>(a)</span>once a year<p>2.1<b>Scope.</b> All.<p><span>1</span><span>4 days</span>',
    ),
  ).toEqual(['heading 2: 7 Audits', 'item 2: (a) once a year', 'item 2: 2.1 Scope. All.', 'paragraph: 14 days']);
});

test('a table of data gives rows, and one that only lays out gives its text', async () => {
  const data =
    '<table><thead><tr><th>Name<th>Role<th>Place</thead><tr><td><p>Lantern<p>Hosting</p><td><td>Oslo</table>';
  expect(await outline(`<table><tr><td><h1>Terms</h1>${data}</td></tr><tr><td>2.1<td>Logs are kept.</table>`)).toEqual([
    'heading 1: Terms',
    'row 1: Name\tRole\tPlace',
    'row: Lantern Hosting\t\tOslo',
    'item 2: 2.1 Logs are kept.',
  ]);
});

test('follows the character set that a page declares, unless it is plainly UTF-8', async () => {
  const page = '<html><meta charset="iso-8859-2"><p>';
  expect((await documentOf(Buffer.from(`${page}\xa3\xf3d\xbc`, 'latin1'))).text).toBe('Łódź');
  expect((await documentOf(`${page}Łódź`)).text).toBe('Łódź');
});
