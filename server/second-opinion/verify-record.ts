import type { Span } from '#contract/document';
import type { Line } from '#server/analysis/answers/dossier';
import { countriesIn } from '#server/analysis/answers/places';
import {
  draftRecord,
  type ReadField,
  type RecordBrief,
  type RecordDraft,
} from '#server/analysis/answers/record/draft-record';
import { tidy, type Entry } from '#server/analysis/answers/record/entries';
import { isRuledOut } from '#server/analysis/answers/record/particulars';
import { quoteFinder, wordsIn } from './find-quote';
import { spanOfRange } from './parts';

export interface RecordClaim {
  field: ReadField;
  entry: string;
  quote: string;
}

export interface Verified {
  draft: RecordDraft;
  /** How many of the model's claims the contract did not bear out. */
  dropped: number;
}

/** The entry in the line's own spelling, if its words stand there together and nothing before them denies them. */
function affirmedIn(line: Line, entry: string): string | undefined {
  const words = wordsIn(entry);
  const pattern = new RegExp(
    String.raw`(?<![\p{L}\p{N}])${words.join(String.raw`[^\p{L}\p{N}]*`)}(?![\p{L}\p{N}])\)?`,
    'iu',
  );
  const found = words.length > 0 && !line.isBlank ? pattern.exec(line.text) : null;
  if (!found) return undefined;
  const nearby = line.text.slice(0, found.index).split(' ').slice(-12).join(' ');
  if ([line.text, nearby].some((text) => isRuledOut({ text, line }))) return undefined;
  return found[0].includes('(') ? found[0] : found[0].replace(/\)$/, '');
}

/** `lines` lack the unticked options and the printed standard clauses, so a quote from those leads to nothing. */
function entriesFor({ field, entry }: RecordClaim, spans: Span[], lines: Line[]): Entry[] {
  for (const line of lines) {
    const isQuoted = spans.some(({ start, end }) => start < line.span.end && line.span.start < end);
    const words = isQuoted ? affirmedIn(line, entry) : undefined;
    if (!words) continue;
    const texts =
      field === 'countries' ? countriesIn(words, line.language, true) : [tidy(words.replaceAll('\t', ' · '))];
    return texts.map((text) => ({ text, lines: [line] }));
  }
  return [];
}

/** The model's entries for each field in which the contract bears some out, and the built-in engine's for the others. */
export function draftWithClaims(brief: RecordBrief, claims: RecordClaim[]): Verified {
  const { document, range } = brief.paper;
  let dropped = 0;
  const draft = draftRecord(brief, (lines) => {
    const find = quoteFinder(document, spanOfRange(document, range));
    const proposals: Partial<Record<ReadField, Entry[]>> = {};
    for (const claim of claims) {
      const entries = entriesFor(claim, find(claim.quote)?.spans ?? [], lines);
      if (entries.length === 0) dropped++;
      (proposals[claim.field] ??= []).push(...entries);
    }
    return proposals;
  });
  return { draft, dropped };
}
