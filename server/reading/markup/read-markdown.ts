import { Marked } from 'marked';
import { assemble } from '../assemble';
import type { Reading } from '../reading';
import { htmlBlocks } from './html-blocks';

const FRONT_MATTER = /^\s*(---|\+\+\+)[ \t]*\n(?=\s*[\w#"-][^\n]*[:=])[^]{0,5000}?\n\1[ \t]*(?:\n|$)/;

const markdown = new Marked({
  breaks: true,
  // In a contract, indented lines are sub-clauses and never code.
  tokenizer: { code: () => undefined },
  renderer: {
    // Quotes must match the file, so an item keeps the number that was typed.
    listitem({ raw, tokens }) {
      const marker = /^\s*(\d+[.)])/.exec(raw)?.[1] ?? '';
      return `<li data-marker="${marker}">${this.parser.parse(tokens)}</li>`;
    },
  },
});

export function readMarkdown(source: string): Reading {
  const html = markdown.parse(source.replace(FRONT_MATTER, ''), { async: false });
  return assemble('markdown', htmlBlocks(html), true);
}
