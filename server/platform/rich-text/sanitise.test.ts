import { expect, test } from 'vitest';
import { htmlToText } from './html-to-text';
import { sanitiseRichText } from './sanitise';

test.each([
  ['<p onclick="go()" style="color:red">Hi<script>go()</script></p>', '<p>Hi</p>'],
  ['<a href="javascript:go()">here</a><img src="x" onerror="go()">', '<a>here</a>'],
  ['<a href="https://example.org/?a=1&b=2" target="_top">x</a>', '<a href="https://example.org/?a=1&amp;b=2">x</a>'],
  ['<b>1 < 2</b> <i>& so on</i>', '<strong>1 &lt; 2</strong> <em>&amp; so on</em>'],
  ['<h5>Deep</h5><constructor>Żółć</constructor>', '<h3>Deep</h3>Żółć'],
  ['<td data-tone="purple" colspan="9999">x</td>', '<td>x</td>'],
])('cleans %s', (dirty, clean) => {
  expect(sanitiseRichText(dirty, 'full')).toBe(clean);
});

test('keeps toned cells and the anchors of comments', () => {
  const html =
    '<table><tbody><tr><td width="25%" data-tone="bad"><p><span data-comment="c-1">High</span></p></td></tr></tbody></table>';
  expect(sanitiseRichText(html, 'full')).toBe(html);
});

test('the plain mode drops headings and tables, and keeps their words apart', () => {
  const clean = sanitiseRichText('<h1>Title</h1><table><tr><td>One</td><td>Two</td></tr></table>', 'plain');
  expect(clean).toBe('<div>Title</div><div>One</div><div>Two</div>');
  expect(htmlToText(clean)).toBe('Title\n\nOne\n\nTwo');
});

test('plain text keeps lists, line breaks, rows and the addresses of links', () => {
  const html =
    '<p>Dear A &amp; B,<br>see <a href="https://example.org">this</a> or <a href="mailto:a@example.org">a@example.org</a>.</p>' +
    '<ol start="3"><li><p>One</p><ul><li>Inner</li></ul></li><li>Two</li></ol>' +
    '<table><tbody><tr><th>Risk</th><th>Level</th></tr><tr><td>Loss</td><td>Low</td></tr></tbody></table>';
  expect(htmlToText(html)).toBe(
    'Dear A & B,\nsee this (https://example.org) or a@example.org.\n\n3. One\n   - Inner\n4. Two\n\nRisk | Level\nLoss | Low',
  );
});
