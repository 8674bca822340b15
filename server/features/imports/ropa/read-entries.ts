import type { RegisterChoices } from '#contract/ropa-imports';
import type { Role } from '#contract/rules/roles';
import { NONE } from '#contract/rules/ropa';
import { dateReader, type DateReader } from '../values/dates';
import type { Shown } from './describe-columns';
import { textUnder, type Mention } from './join-sheets';
import type { Part, Source } from './layouts/found';
import { mapColumns } from './map-columns';
import { readActivity, type Mapped } from './read-activity';
import { isOnBehalf, readRole, roleOfPart } from './read-role';
import { ask, type Entry, type Report } from './register';

const LONGEST_NAME = 120;
const UNNAMED_SHEET = /^(?:sheet|feuil+e?|tabelle|blatt|fiche|form|formular|template|vorlage|mod[eè]le)?[\s\d_-]*$/i;

interface Context {
  choices: RegisterChoices;
  placeOf: (mention: Mention) => string;
  report: Report;
}

/** A form without a name goes by its sheet's, and a row by its purpose. */
function impliedName({ part }: Mention, purpose: string | undefined, hasSheetToItself: boolean): string | undefined {
  if (hasSheetToItself && !UNNAMED_SHEET.test(part.sheet.name)) return part.sheet.name;
  const [line] = purpose?.split('\n') ?? [];
  return line && line !== NONE && line.length <= LONGEST_NAME ? line : undefined;
}

export function readEntries(
  parts: Part[],
  activities: Mention[][],
  { choices, placeOf, report }: Context,
): { entries: Entry[]; shown: Shown[] } {
  const maps = new Map(parts.map((part) => [part, { targetOf: mapColumns(part, choices), role: roleOfPart(part) }]));
  const mapped = (mentions: Mention[], role: Role): Mapped[] =>
    mentions.flatMap(({ part, pieces }) =>
      pieces.map((piece) => ({
        ...piece,
        target: maps.get(part)?.targetOf(piece.source, role) ?? 'note',
      })),
    );
  const shown: Shown[] = [...maps].flatMap(([{ sources }, { targetOf, role }]) =>
    sources.map((source) => ({ source, target: targetOf(source, choices.role ?? role ?? 'Controller') })),
  );

  const dateReaders = new Map<string, DateReader>();
  function readDate({ label }: Source): DateReader {
    const known = dateReaders.get(label);
    if (known) return known;
    const pieces = activities
      .flat()
      .flatMap((mention) => mention.pieces.filter(({ source }) => source.label === label));
    const reader = dateReader(
      label,
      pieces.map(({ cell }) => cell),
      choices.date_order,
    );
    dateReaders.set(label, reader);
    return reader;
  }

  let assumed = 0;
  const entries = activities.flatMap((mentions): Entry[] => {
    const [first] = mentions;
    if (!first) return [];
    const place = placeOf(first);
    const warn = (message: string): number => report.warnings.push({ message: `${place}: ${message}` });
    const stated = mapped(mentions, '').find(({ target, cell }) => target === 'user_role' && readRole(cell.text));
    let role = readRole(stated?.cell.text ?? '') ?? choices.role ?? maps.get(first.part)?.role;
    const implied: Entry['implied'] = role ? [] : ['user_role'];
    if (!role && isOnBehalf(textUnder(first, 'purpose', 'operations'))) {
      role = 'Processor';
      warn('It is done on another’s behalf, so our role is taken to be processor.');
    }

    const pieces = mapped(mentions, role ?? 'Controller');
    for (const { source, target, cell } of pieces) shown.push({ source, target, text: cell.text });
    const { fields, details } = readActivity(pieces, {
      place,
      role: role ?? 'Controller',
      readDate,
      warn,
      ask: (question) => ask(report, question),
    });
    const isForm = first.part.layout === 'form' && !first.place && Object.keys(fields).length > 2;
    const name = fields.activity_name ? undefined : impliedName(first, fields.purpose_processing, isForm);
    if (name) implied.push('activity_name');
    const named = name ? { activity_name: name, ...fields } : fields;
    if (named.activity_name ?? fields.purpose_processing ?? fields.entity_name ?? fields.categories_of_processing) {
      assumed += Number(!role);
      return [{ place, fields: named, details, implied }];
    }
    if (pieces.length > 0)
      report.errors.push({ message: `${place}: It has no name, purpose or other party to know it by.` });
    return [];
  });

  if (assumed > 0)
    report.warnings.unshift({ message: 'Where the file does not say what our role is, it is taken to be controller.' });
  return { entries, shown };
}
