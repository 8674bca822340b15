import { fold } from '#contract/rules/fold';

/** The first line, by which the next import finds the note again. */
const TITLE = 'Imported details';

/** What fits no field, by its column's heading. */
export type Details = Map<string, string[]>;

export function addDetail(details: Details, label: string, value: string): void {
  const values = details.get(label) ?? [];
  if (!values.includes(value)) details.set(label, [...values, value]);
}

/** Where the note starts in a text that holds more, or the end of the text. */
export function noteStart(text: string): number {
  const start = `\n${text}`.indexOf(`\n${TITLE}\n`);
  return start < 0 ? text.length : start;
}

export const isImportedNote = (note: string): boolean => note.startsWith(`${TITLE}\n`);

/** The same for "ref_id" and "Ref ID". */
export const labelKey = (label: string): string => fold(label).replaceAll('_', ' ');

/**
 * One entry for each heading, with its further lines indented. Over an earlier note, an entry replaces the one of
 * its heading, and the rest stays, whether it came from another file or from a person.
 */
export function writeNote(details: Details, earlier = TITLE): string | undefined {
  if (details.size === 0) return undefined;
  const entries = earlier.split(/\n(?! {2})/);
  const places = new Map(entries.map((entry, index) => [labelKey(/^(.*?): /.exec(entry)?.[1] ?? ''), index]));
  for (const [label, values] of details) {
    const value = values.join('\n').replaceAll('\n', '\n  ');
    const key = labelKey(label);
    const index = places.get(key) ?? entries.length;
    places.delete(key);
    if (!entries[index]?.endsWith(`: ${value}`)) entries[index] = `${label}: ${value}`;
  }
  return entries.join('\n');
}
