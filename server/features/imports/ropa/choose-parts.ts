import type { RegisterChoices } from '#contract/ropa-imports';
import type { Sheet } from '#server/reading/sheets/workbook';
import { sheetNamed } from '../sheet-named';
import { said } from '../wording';
import { isCore, wordsOf } from './headings/read-label';
import type { Meaning } from './headings/vocabulary';
import type { Part } from './layouts/found';
import { readSheet } from './layouts/read-sheet';
import { isGuidance } from './layouts/template-text';
import { chosenTarget } from './map-columns';

/** Such sheets use a register's headings to explain them, or to offer answers. */
const ABOUT_THE_TEMPLATE =
  /\b(?:guidance|instructions|read ?me|how to|glossa\w+|definition(?:s|en)|drop ?downs?|look ?ups?|pick ?lists?|tutori[ae]l|mode d emploi|\w*anleitung|ausfull\w+|erlauterungen|auswahl(?:listen?|werte|felder))\b|^(?:\d+ )?(?:(?:user )?guide|help|legende?|lists|options|aide|notice|listes|hinweise|hilfe|listen|werte|auswahl)$/;
/** Such sheets give a purpose and data for each vendor or system, and not for each activity. */
const OF_OTHER_THINGS =
  /^(?:\d+ )?(?:(?:sub ?)?processors|vendors|suppliers|systems|applications|assets|recipients|sous traitants|prestataires|logiciels|dienstleister|systeme|empfanger)\b/;

const meaningsOf = ({ activities }: Part): Set<Meaning | undefined> =>
  new Set(activities.flatMap(({ pieces }) => pieces.map(({ source }) => source.meaning)));

/** A register says enough to stand alone. A supplement adds to activities that it names or numbers. */
export function kindOf(part: Part): 'register' | 'supplement' | undefined {
  const meanings = meaningsOf(part);
  const has = (...any: Meaning[]): boolean => any.some((meaning) => meanings.has(meaning));
  const core = [...meanings].filter(isCore).length + Number(has('bareName', 'controller'));
  if (OF_OTHER_THINGS.test(wordsOf(part.sheet.name)) && !has('name', 'operations', 'controller')) return undefined;
  if (core >= 3 && has('name', 'bareName', 'purpose', 'operations', 'controller')) return 'register';
  if (part.layout === 'form' && core >= 3) return 'register';
  return has('name') || (has('reference') && core > 0) ? 'supplement' : undefined;
}

export interface ChosenParts {
  parts: Part[];
  warnings: string[];
}

/** Every sheet that holds activities. Failing any, the likeliest one, so that its columns can be mapped by hand. */
export function chooseParts(sheets: Sheet[], choices: RegisterChoices): ChosenParts {
  const all = (choices.sheet ? [sheetNamed(sheets, choices.sheet)] : sheets).flatMap((sheet) =>
    readSheet(sheet, {
      headerRow: choices.header_row,
      isChosenName: (source) => chosenTarget(source, choices) === 'activity_name',
    }),
  );
  const shown = all.filter(({ sheet }) => !sheet.hidden);
  const isFilledIn = ({ sheet, activities }: Part): boolean =>
    !ABOUT_THE_TEMPLATE.test(wordsOf(sheet.name)) &&
    !activities.every(({ pieces }) => isGuidance(pieces.map(({ cell }) => cell.text)));
  const width = ({ sources }: Part): number => sources.filter(({ meaning }) => isCore(meaning)).length;
  const isTable = ({ layout, activities }: Part): boolean => layout !== 'form' && activities.length > 1;
  const candidates = [
    shown.filter((part) => kindOf(part) && isFilledIn(part)),
    all.filter((part) => kindOf(part) === 'register' && (all.length === 1 || (isTable(part) && !part.sheet.hidden))),
    (shown.length > 0 ? shown : all).toSorted((one, other) => width(other) - width(one)).slice(0, 1),
  ];
  const parts = choices.sheet ? all : (candidates.find(({ length }) => length > 0) ?? []);

  const others = sheets.filter((sheet) => !parts.some((part) => part.sheet.name === sheet.name));
  const tables = all.filter((part) => !parts.includes(part) && parts.some(({ sheet }) => sheet === part.sheet));
  const why = choices.sheet ? 'are not read' : 'seem to hold no activities, and are left out unless one is chosen';
  return {
    parts,
    warnings: [
      ...said(
        others.map(({ name, hidden }) => (hidden ? `${name} (hidden)` : name)),
        `These sheets ${why}`,
      ),
      ...said(
        tables.map(({ sheet, headerRow }) => `${sheet.name}, row ${headerRow}`),
        'These tables seem to hold no activities, and are left out',
      ),
    ],
  };
}
