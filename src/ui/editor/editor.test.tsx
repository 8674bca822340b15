import { cleanup, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { Editor } from '@tiptap/core';
import { afterEach, expect, test, vi } from 'vitest';
import { cleanPaste } from './clean-paste';
import { EXTENSIONS } from './extensions';
import { RichEditor } from './rich-editor';
import { RichText } from './rich-text';
import { insertText, useRichEditor } from './use-rich-editor';

afterEach(cleanup);

const throughEditor = (content: string) => new Editor({ extensions: EXTENSIONS.full, content }).getHTML();

const wordItem = (level: number, marker: string, text: string) =>
  `<p class=MsoListParagraph style='text-indent:-18pt;mso-list:l0 level${level} lfo1'><!--[if !supportLists]-->` +
  `<span style='mso-list:Ignore'>${marker}<span style='font:7pt "Times"'>&nbsp; </span></span><!--[endif]-->${text}</p>`;

test('a paste from Word keeps its lists and emphasis, and loses its fonts and spacers', () => {
  const pasted =
    `<style>p{color:red}</style><p class=MsoNormal><span style='font-family:Calibri;font-weight:bold'>Measures</span></p>` +
    `<p class=MsoNormal>&nbsp;</p>${wordItem(1, '2.', 'Encrypt')}${wordItem(2, 'o', 'At rest')}${wordItem(1, '3.', 'Train')}`;
  expect(throughEditor(cleanPaste(pasted))).toBe(
    '<p><strong>Measures</strong></p><ol start="2"><li><p>Encrypt</p><ul><li><p>At rest</p></li></ul></li><li><p>Train</p></li></ol>',
  );
});

test('a toned cell and its width survive the editor, with no inline style', () => {
  const html = throughEditor('<table><tr><td data-tone="bad" width="40%" style="color:red">High</td></tr></table>');
  expect(html).toMatch(/^<table><tbody><tr><td [^>]*data-tone="bad" width="40%"[^>]*><p>High/);
  expect(html).not.toContain('style');
});

test('stored text is shown without whatever the server would not keep', () => {
  const { container } = render(
    <RichText html='<p onclick="go()">A <a href="javascript:go()">b</a><img src="x"></p>' />,
  );
  expect(container.querySelector('p')?.outerHTML).toBe('<p>A <a target="_blank" rel="noopener noreferrer">b</a></p>');
});

function Message({ onChange }: { onChange: (html: string) => void }) {
  const editor = useRichEditor({ mode: 'plain', label: 'Message', initialHtml: '', onChange });
  const tools = <button onClick={() => insertText(editor, '<b>{name}</b>')}>Name</button>;
  return <RichEditor editor={editor} tools={tools} />;
}

test('the toolbar is one tab stop, and inserted text stays text', async () => {
  const onChange = vi.fn();
  render(<Message onChange={onChange} />);
  expect(screen.queryByRole('button', { name: 'Heading 1' })).toBeNull();
  expect(screen.getAllByRole('button').filter((button) => button.tabIndex === 0)).toHaveLength(1);
  await userEvent.keyboard('{Tab}{ArrowLeft}{Enter}');
  expect(onChange).toHaveBeenLastCalledWith('<p>&lt;b&gt;{name}&lt;/b&gt;</p>');
});
