import type { Block } from '#server/platform/documents/blocks';

const BULLET = /^[-*•–]\s+/;
const NUMBERED = /^\(?\d+[.)]\s/;
/** A word in small letters, and so not iOS, an email address or a domain. */
const PLAIN_FIRST_WORD = /^\p{Ll}(?=[\p{Ll}’'-]*(?:[\s,;:!?]|\.?$|\.\s))/u;
const FINISHED = /[.!?…:。]["'’”)\]]*$/u;

/** Any other first word may be a name, and keeps its capital. */
const COMMON_FIRST_WORD = new RegExp(
  `^(?:${`A An The We Our It Its They Their This These There That Each Every All Any No None Not Nobody Nothing Only Some
    Most Both About Around Roughly After Before At By For From In On To With Within Without When If Under Until Through
    One Two Three Four Five Six Ten Twelve Yes Customers Employees Staff People Users Data Personal Access`.replace(
    /\s+/g,
    '|',
  )})(?=[.,]?$|,? [^\\p{Lu}]|,? \\p{Lu}{2})`,
  'u',
);

export function capitalised(text: string): string {
  return text.replace(PLAIN_FIRST_WORD, (letter) => letter.toUpperCase());
}

export function midSentence(text: string): string {
  return text.replace(COMMON_FIRST_WORD, (word) => word.toLowerCase());
}

function withFullStop(text: string): string {
  return FINISHED.test(text) ? text : `${text.replace(/[,;]$/, '')}.`;
}

/** For a name or an item. The stop of an abbreviation stays. */
export function withoutFullStop(text: string): string {
  return /(?:\b(?:Inc|Ltd|Co|Corp|etc)|\.\s?\p{L}{1,2}|\.)\.$/iu.test(text) ? text : text.replace(/[.,;]$/, '');
}

function blocksOf(passage: string): Block[] {
  const blocks: Block[] = [];
  for (const line of passage.split('\n').map((each) => each.trim())) {
    const last = blocks.at(-1);
    const item = capitalised(line.replace(BULLET, ''));
    if (!BULLET.test(line)) {
      if (last?.kind === 'paragraph') last.text += `\n${line}`;
      else blocks.push({ kind: 'paragraph', text: line });
    } else if (last?.kind === 'list') last.items.push(item);
    else blocks.push({ kind: 'list', items: [item] });
  }
  return blocks;
}

/**
 * Sets a person's text as prose, changing nothing but a first capital and a last full stop. A `lead` ends in a colon,
 * because the text may be a word, a phrase or pages, and no other join is grammatical for all three.
 */
export function setAsProse(text: string, lead?: string): Block[] {
  const blocks = text
    .trim()
    .split(/\s*\n\s*\n\s*/)
    .flatMap(blocksOf);
  const [first] = blocks;
  const runsIn = lead !== undefined && first?.kind === 'paragraph' && !NUMBERED.test(first.text);
  const set = blocks.map((block, at): Block => {
    if (block.kind !== 'paragraph') return block;
    const opened = runsIn && at === 0 ? `${lead}: ${midSentence(block.text)}` : capitalised(block.text);
    return { kind: 'paragraph', text: withFullStop(opened) };
  });
  return lead === undefined || runsIn ? set : [{ kind: 'paragraph', text: `${lead}:` }, ...set];
}
