import type { RegisterChoices } from '#contract/ropa-imports';
import type { Sheet } from '#server/reading/sheets/workbook';
import { firstOf, said, sampleOf } from '../wording';
import { chooseParts } from './choose-parts';
import { assertColumnsExist, describeColumns, warningsOnColumns, warningsOnSharedFields } from './describe-columns';
import { guessColumns } from './guess-columns';
import { wordsOf } from './headings/read-label';
import { joinSheets, textUnder, type Mention } from './join-sheets';
import { HEADER_SEARCH_ROWS } from './layouts/find-header';
import { textsOf, type Part } from './layouts/found';
import { isExample, withoutExampleMark } from './layouts/template-text';
import { chosenTarget } from './map-columns';
import { readExport } from './own/read-export';
import { readEntries } from './read-entries';
import { placeIn, type Register, type Report } from './register';

const EXAMPLE_SHEET = /\b(?:examples?|exemples?|beispiele?|muster)\b/;

const isMarked = (mention: Mention): boolean =>
  [
    textUnder(mention, 'name', 'bareName', 'purpose'),
    textUnder(mention, 'reference'),
    mention.pieces[0]?.cell.text ?? '',
  ].some(isExample);

/** People write over a template's example and leave its sheet's name, so a list that names it for real outranks that. */
const isOnlyExample = (mentions: Mention[]): boolean =>
  mentions.some(isMarked) || mentions.every(({ part }) => EXAMPLE_SHEET.test(wordsOf(part.sheet.name)));

function warningsOnPart({ title, remarks }: Part, placeOf: (place: string) => string): string[] {
  return [
    ...(title.length > 0 ? [`${placeOf('')}: What stands above the headings is left out: ${firstOf(title, 3)}.`] : []),
    ...remarks.map(({ place, message }) => `${placeOf(place)}: ${message}`),
  ];
}

function readAnyLayout(sheets: Sheet[], choices: RegisterChoices): Register {
  const { parts, warnings } = chooseParts(sheets, choices);
  assertColumnsExist(
    parts.flatMap(({ sources }) => sources),
    choices,
  );
  for (const part of parts) guessColumns(part, (source) => chosenTarget(source, choices) !== undefined);
  const placeInPart = ({ sheet }: Part, place: string): string =>
    placeIn(sheets.length > 1 ? sheet.name : undefined, place);

  const all = joinSheets(parts);
  const examples = new Set(all.filter(isOnlyExample));
  const hasBoth = examples.size > 0 && examples.size < all.length;
  const leavesOut = hasBoth && !choices.keep_examples;
  const names = [...examples].flatMap(([first]) =>
    first ? withoutExampleMark(textUnder(first, 'name', 'bareName', 'purpose', 'controller')) : [],
  );
  warnings.push(
    ...said(
      [...new Set(names)],
      `These are marked as examples, and are ${leavesOut ? 'left out' : 'imported all the same'}`,
    ),
  );

  const report: Report = { warnings: [], errors: [], questions: [] };
  const { entries, shown } = readEntries(parts, leavesOut ? all.filter((one) => !examples.has(one)) : all, {
    choices,
    report,
    placeOf: ({ part, place }) => placeInPart(part, place),
  });
  const columns = describeColumns(shown);
  warnings.push(
    ...warningsOnColumns(columns),
    ...(parts.some(({ layout }) => layout === 'form') ? [] : warningsOnSharedFields(columns)),
    ...parts.flatMap((part) => warningsOnPart(part, (place) => placeInPart(part, place))),
  );

  const [part] = parts;
  const table = part && parts.length === 1 && part.layout === 'rows' ? part : undefined;
  return {
    ...report,
    entries,
    columns,
    warnings: [...warnings.map((message) => ({ message })), ...report.warnings],
    has_examples: hasBoth,
    sheets: sheets.map(({ name, hidden }) => ({ name, hidden })),
    table: table ? { sheet: table.sheet.name, header_row: table.headerRow ?? 0 } : null,
    first_rows: (table?.sheet.rows ?? [])
      .slice(0, HEADER_SEARCH_ROWS)
      .map((row) => ({ row: row.number, text: sampleOf(textsOf(row)) })),
  };
}

export const readRegisterFile = (sheets: Sheet[], choices: RegisterChoices): Register =>
  readExport(sheets, choices) ?? readAnyLayout(sheets, choices);
