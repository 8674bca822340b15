import { expect, test } from 'vitest';
import { cleanText } from './clean-text';

test.each([
  ['One\r\ntwo\n\nThree', '<p>One<br />two</p><p>Three</p>'],
  [
    'Dear <Customer Name>,\nAnn <ann@example.com>',
    '<p>Dear &lt;Customer Name&gt;,<br />Ann &lt;ann@example.com&gt;</p>',
  ],
  ['Kept <a year\nor > 5 MB', '<p>Kept &lt;a year<br />or &gt; 5 MB</p>'],
  ['One <b>word</b>\n\nTwo', '<p>One <strong>word</strong></p><p>Two</p>'],
  ['<p>One\nline<script>x</script></p>', '<p>One\nline</p>'],
])('%j keeps its words and lines', (given, stored) => {
  expect(cleanText(given)).toBe(stored);
  expect(cleanText(stored)).toBe(stored);
});
