import { fold } from '#contract/rules/fold';
import type { Cell } from '#server/reading/sheets/workbook';

const YES = /^(?:y|yes|true|1|x|✓|✔|✅|☑|oui|vrai|j|ja|wahr|waar|si|verdadero)$/u;
const NO = /^(?:n|no|false|0|✗|❌|☐|non|faux|nein|falsch|nee|onwaar|falso)$/u;
const ACTIVE =
  /^(?:active|approved|onboarded|current|live|in use|actif|en cours|aktiv|laufend|actief|lopend|activ[oa]|vigente)$/;
const ARCHIVED =
  /^(?:archived|inactive|terminated|ended|offboarded|former|archivee?|inactif|resiliee?|terminee?|archiviert|inaktiv|beendet|gearchiveerd|inactief|beeindigd|(?:archivad|inactiv|finalizad)[oa])$/;
const EMPTY_MARK = /^(?:[-–—?/.]+|n[/.]?a\.?|n\.?v\.?t\.?|k\. ?a\.|s\/o|n\/d|null)$/i;
const NO_VALUE = /^(?:none|nil|tbd|tbc|unknown|aucune?|keine?r?|geen|ningun[oa])$/i;

/** A dash or "n/a" is how people write an empty cell. */
export const isEmptyMark = ({ text }: Cell): boolean => EMPTY_MARK.test(text);

/** "None" fills no field either, though it is worth a line in a note. */
export const isBlank = (cell: Cell): boolean => isEmptyMark(cell) || NO_VALUE.test(cell.text);

function either(text: string, yes: RegExp, no: RegExp): boolean | undefined {
  const word = fold(text);
  return yes.test(word) || (no.test(word) ? false : undefined);
}

export const readYesNo = (text: string): boolean | undefined => either(text, YES, NO);

/** Whether the word is one for an active entity or for an archived one. */
export const readStatusWord = (text: string): boolean | undefined => either(text, ACTIVE, ARCHIVED);

export const readStatus = (text: string): boolean | undefined => readStatusWord(text) ?? readYesNo(text);

const REMARK =
  /^[*†#©(]|:(?: |$)|^(?:last (?:updated|modified|reviewed)|updated|version|generated|exported|page \d|end of)\b/i;
const MOST_WORDS_IN_A_NAME = 9;

/** Alone in its row, such text is a footnote or a remark, and not a name. */
export const isProse = (text: string): boolean => REMARK.test(text) || text.split(' ').length > MOST_WORDS_IN_A_NAME;

const TOTAL = /^(?:(?:grand |sub)?totals?|totaal|summe|gesamt)\b[\s:\d]*$/i;

/** A company may be called Total, but its row holds more than sums. */
export function isTotal([first, ...rest]: Pick<Cell, 'text'>[]): boolean {
  return TOTAL.test(first?.text ?? '') && rest.every(({ text }) => /\d/.test(text) && !/\p{L}{4}/u.test(text));
}
