import type { Side, Statement } from '../structure/contract';
import { type Cue, findAll, has, type Hit } from '../structure/cue';
import { isAbout, isLabelled } from './context';

/** One way in which a contract can say something. Every condition given must hold. */
export interface Rule {
  /** All occur in the statement or its lead-ins. The rarest goes first, for speed. */
  says: [Cue, ...Cue[]];
  /** An act that occurs there and is neither denied nor left to the party's discretion. */
  does?: Cue;
  /** Occurs there, in a heading above, or in the statements just before. */
  about?: Cue;
  /** As a form's field is: occurs in the nearest heading, a lead-in, or the first words here or just before. */
  labelled?: Cue;
  /** Occurs in any heading above. */
  under?: Cue;
  unless?: Cue[];
  /** Rules out a statement by its nearest heading. */
  notUnder?: Cue;
  /** A party that must be a subject of the statement, and one that must not be its only subject. */
  by?: Side;
  notBy?: Side;
  /** Kinds of statement that count besides the body. */
  alsoIn?: Statement['kind'][];
  /** Suggestive wording: it counts, but lowers the confidence when nothing firmer is found. */
  loose?: true;
}

/** In characters: how far before an act its denial may stand, and how far apart cues may and still be one thought. */
const DENIAL_REACH = 150;
const WIDEST_SPREAD = 200;

function says(text: string, rule: Rule, denial: Cue): boolean {
  if (!rule.says.every((cue) => has(text, cue))) return false;
  const isDenied = ({ start }: Hit): boolean => has(text.slice(Math.max(0, start - DENIAL_REACH), start + 1), denial);
  return !rule.does || !findAll(text, rule.does).every(isDenied);
}

export function satisfies(statement: Statement, rule: Rule, statements: Statement[], denial: Cue): boolean {
  const { kind, subjects, normal, parts } = statement;
  if (kind !== 'body' && !rule.alsoIn?.includes(kind)) return false;
  if (rule.by && !subjects.includes(rule.by)) return false;
  if (subjects.length > 0 && subjects.every((side) => side === rule.notBy)) return false;
  if (!says(normal, rule, denial)) return false;
  if (rule.under && !has(statement.headings, rule.under)) return false;
  if (rule.about && !isAbout(statement, rule.about, statements)) return false;
  if (rule.labelled && !isLabelled(statement, rule.labelled, statements)) return false;
  if (rule.notUnder && has(statement.heading, rule.notUnder)) return false;
  const isClear = (text: string): boolean => !rule.unless?.some((cue) => has(text, cue));
  // What spoils one item of an inline list does not spoil the others.
  return isClear(normal) || parts.some((part) => says(part, rule, denial) && isClear(part));
}

/** Whether a rule's cues, though all present, stand too far apart to be sure that they belong together. */
export function isScattered({ normal, own, parts }: Statement, rule: Rule): boolean {
  const [first, ...others] = rule.does ? [...rule.says, rule.does] : rule.says;
  if (first === undefined || others.length === 0 || own.length <= WIDEST_SPREAD) return false;
  const isCompact = (text: string): boolean => {
    const hits = others.map((cue) => findAll(text, cue));
    return findAll(text, first).some((anchor) =>
      hits.every((each) =>
        each.some(({ start, end }) => Math.max(start - anchor.end, anchor.start - end) <= WIDEST_SPREAD),
      ),
    );
  };
  return ![normal, ...parts].some(isCompact);
}
