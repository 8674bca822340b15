import type { Role } from '#contract/rules/roles';
import type { Side } from '#contract/rules/ropa';
import { wordsOf } from './headings/read-label';
import type { Part } from './layouts/found';

const PROCESSOR = /processor\b|sous trait|auftragsverarbeit|auftragnehmer|\b30 (?:abs )?2\b/;
const CONTROLLER =
  /controller|responsables? (?:d\w+ traitement|conjoint)|^(?:co ?)?responsable$|verantwortlich|\b30 (?:abs )?1\b/;
const BY_WORD: Partial<Record<string, Role>> = {
  both: 'Both',
  'les deux': 'Both',
  beides: 'Both',
  c: 'Controller',
  rt: 'Controller',
  p: 'Processor',
  st: 'Processor',
  av: 'Processor',
};

/** A register is its keeper's own, so "Processor" in it is said of us. */
export function readRole(text: string): Role | undefined {
  const words = wordsOf(text);
  const [isController, isProcessor] = [CONTROLLER.test(words), PROCESSOR.test(words)];
  if (isProcessor) return isController && !/behalf|\bfor\b|compte|\bfur\b/.test(words) ? 'Both' : 'Processor';
  return isController ? 'Controller' : BY_WORD[words];
}

/** By a table's title, its sheet's name, or its having the columns of Article 30(2) and not those of 30(1). */
export function roleOfPart({ title, sheet, sources }: Part): Side | undefined {
  const has = (wanted: string): boolean => sources.some(({ meaning }) => meaning === wanted);
  const stated = [title[0], sheet.name, title[1]].map((text = '') => (text.length < 150 ? readRole(text) : undefined));
  if (has('controller') && has('operations') && !has('purpose')) return 'Processor';
  if (
    sources.some(({ meaning, label }) => meaning === 'controller' && /behalf|compte|auftraggeber/i.test(label)) &&
    !has('role')
  )
    return 'Processor';
  return stated.find((role) => role === 'Controller' || role === 'Processor');
}

export const isOnBehalf = (text: string): boolean =>
  /\b(?:process|host|trait|heberg)\w* (?:\w+ ){0,6}(?:on behalf of|pour le compte d)|verarbeitung (?:\w+ ){0,4}im auftrag/.test(
    wordsOf(text),
  );
