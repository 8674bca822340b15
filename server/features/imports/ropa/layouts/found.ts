import type { Cell, Row, Sheet } from '#server/reading/sheets/workbook';
import { asksContact, headOf, isCore, isGeneric, isParty, meaningOf, wordsOf } from '../headings/read-label';
import { FOLLOW_UP, TRANSFER_TOOL, type Meaning } from '../headings/vocabulary';

/** A column of a table, or a label of a form. */
export interface Source {
  label: string;
  meaning?: Meaning;
  /** It holds a party's address or the like, rather than its name. */
  isContact: boolean;
  /** A column's letter. */
  letter?: string;
  /** What its values are a part of, as "Internal" is under "Recipients". A tick stands for it. */
  qualifier?: string;
}

export interface Piece {
  source: Source;
  cell: Cell;
  qualifier?: string;
}

/** All that one sheet says of an activity. */
export interface Found {
  /** Such as "row 5". Empty for a form that has its sheet to itself. */
  place: string;
  pieces: Piece[];
}

export interface Remark {
  place: string;
  message: string;
}

/** One table, or the forms of one sheet. */
export interface Part {
  sheet: Sheet;
  layout: 'rows' | 'columns' | 'form';
  headerRow?: number;
  /** What stands above the headings. */
  title: string[];
  sources: Source[];
  activities: Found[];
  remarks: Remark[];
}

export interface Placed {
  index: number;
  cell: Cell;
  text: string;
}

export const placed = (row: Row | undefined): Placed[] =>
  row?.cells.flatMap((cell, index) => (cell ? [{ index, cell, text: cell.text }] : [])) ?? [];

export const textsOf = (row: Row | undefined): string[] => placed(row).map(({ text }) => text);

export const labelOf = (text: string): string =>
  (text.length > 80 ? headOf(text) : text)
    .replace(/\s+/g, ' ')
    .replace(/[ :;*]+$/, '')
    // In a note, a colon ends the label.
    .replace(/ ?: /g, ' – ')
    .slice(0, 200);

export function sourceOf(heading: string): Source {
  const meaning = meaningOf(heading);
  return { label: labelOf(heading), meaning, isContact: isParty(meaning) && asksContact(headOf(heading)) };
}

export const contactOf = (party: Source): Source => ({
  ...party,
  label: `${party.label} – contact details`,
  isContact: true,
});

const isGround = (text: string): boolean =>
  /^(?:contrac?t|vertrag|legitimate interests?|interets? legitimes?|berechtigtes? interessen?)$/.test(wordsOf(text));

const LISTS = new Set<Meaning | undefined>([
  'purpose',
  'operations',
  'subjects',
  'data',
  'special',
  'recipients',
  'retention',
  'security',
  'basis',
] as const);

/** "If yes, who?" is about what was asked before it, unless it names a subject of its own. */
export function following(previous: Source | undefined, source: Source): Source {
  const isFollowUp = !source.meaning && FOLLOW_UP.test(wordsOf(source.label));
  return previous && isFollowUp
    ? { ...source, label: `${previous.label} – ${source.label}`, meaning: previous.meaning }
    : source;
}

/** Asked of a recipient, a transfer or an assessment, these are not the activity's own. */
const OF_THE_WHOLE = new Set<Meaning | undefined>(['owner', 'purpose', 'basis', 'review'] as const);
const DETAILS = new Set<Meaning | undefined>(['processor', 'recipients', 'countries', 'retention', 'aside'] as const);

export const asksOfDetail = (group: string, source: Source): boolean =>
  OF_THE_WHOLE.has(source.meaning) && DETAILS.has(meaningOf(group));

export const asAside = (group: string, source: Source): Source => ({
  ...source,
  label: `${labelOf(group)} – ${source.label}`,
  meaning: 'aside',
});

/** A heading under another. One that says too little by itself, such as "Name" or "Internal", takes the other's subject. */
export function sourceUnder(group: string, heading: string): Source {
  if (!group || !heading || group === heading) return sourceOf(heading || group);
  const [above, own] = [sourceOf(group), sourceOf(heading)];
  const both = { ...above, label: `${above.label} – ${own.label}` };
  if (isParty(above.meaning) && !isParty(own.meaning) && asksContact(heading)) return { ...both, isContact: true };
  if (above.meaning === 'countries' && TRANSFER_TOOL.test(wordsOf(heading))) return { ...both, meaning: 'safeguards' };
  if (isGeneric(heading) && !isCore(own.meaning) && above.meaning && !['name', 'description'].includes(above.meaning))
    return { ...both, isContact: false };
  if (!own.meaning && isParty(above.meaning) && /\b(?:name|nom)\b/i.test(heading)) return { ...both, isContact: false };
  // Under "Data subjects", "Suppliers" is one of them, as "Contract" is under "Lawful basis".
  const isPart =
    !own.meaning ||
    (above.meaning === 'basis' && isGround(heading)) ||
    (above.meaning === 'subjects' && isParty(own.meaning));
  if (isPart && LISTS.has(above.meaning)) return { ...both, qualifier: own.label };
  return own;
}
