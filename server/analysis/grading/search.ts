import type { Side, Statement } from '../structure/contract';
import { type Cue, findAll, has, type Hit } from '../structure/cue';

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

export interface Match {
  statement: Statement;
  loose: boolean;
}

/** How many statements back a topic carries, within one section. */
const TOPIC_REACH = 3;
/** In characters. */
const LABEL_LENGTH = 70;
const DENIAL_REACH = 150;

export class Search {
  private occurrences = new Map<Cue, Statement[]>();

  constructor(
    readonly statements: Statement[],
    private denial: Cue,
  ) {}

  /** The statements that satisfy any of the rules. */
  find(...rules: Rule[]): Match[] {
    const matches = new Map<Statement, Match>();
    for (const rule of rules) {
      for (const statement of this.containing(rule.says[0])) {
        if (matches.get(statement)?.loose === false || !this.satisfies(statement, rule)) continue;
        matches.set(statement, { statement, loose: rule.loose ?? false });
      }
    }
    return [...matches.values()].sort((a, b) => a.statement.index - b.statement.index);
  }

  /** Statements of every kind in which the cue occurs. */
  containing(cue: Cue): Statement[] {
    let found = this.occurrences.get(cue);
    if (!found) this.occurrences.set(cue, (found = this.statements.filter(({ normal }) => has(normal, cue))));
    return found;
  }

  private satisfies(statement: Statement, rule: Rule): boolean {
    const { kind, subjects, normal, parts } = statement;
    if (kind !== 'body' && !rule.alsoIn?.includes(kind)) return false;
    if (rule.by && !subjects.includes(rule.by)) return false;
    if (subjects.length > 0 && subjects.every((side) => side === rule.notBy)) return false;
    if (!this.says(normal, rule)) return false;
    if (rule.under && !has(statement.headings, rule.under)) return false;
    if (rule.about && !this.isAbout(statement, rule.about)) return false;
    if (rule.labelled && !this.isLabelled(statement, rule.labelled)) return false;
    if (rule.notUnder && has(statement.heading, rule.notUnder)) return false;
    const isClear = (text: string): boolean => !rule.unless?.some((cue) => has(text, cue));
    // What spoils one item of an inline list does not spoil the others.
    return isClear(normal) || parts.some((part) => this.says(part, rule) && isClear(part));
  }

  private says(text: string, { says, does }: Rule): boolean {
    if (!says.every((cue) => has(text, cue))) return false;
    const isDenied = ({ start }: Hit): boolean =>
      has(text.slice(Math.max(0, start - DENIAL_REACH), start + 1), this.denial);
    return !does || !findAll(text, does).every(isDenied);
  }

  private before({ index }: Statement): Statement[] {
    return this.statements.slice(Math.max(0, index - TOPIC_REACH), index);
  }

  private isAbout(statement: Statement, topic: Cue): boolean {
    const nearestTwoHeadings = statement.headings.split('/').slice(-2).join('/');
    if (has(statement.normal, topic) || has(nearestTwoHeadings, topic)) return true;
    const carries = ({ passage, index, heading }: Statement): boolean =>
      passage === statement.passage || (index === statement.index - 1 && heading === statement.heading);
    return this.before(statement).some((earlier) => carries(earlier) && has(earlier.normal, topic));
  }

  private isLabelled(statement: Statement, label: Cue): boolean {
    if (has(statement.heading, label) || statement.leadIns.some(({ own }) => has(own, label))) return true;
    const isCaption = ({ heading, isRow, text }: Statement): boolean =>
      heading === statement.heading && !isRow && (text.length < LABEL_LENGTH || !text.endsWith('.'));
    const captions = statement.isRow ? [] : this.before(statement).filter(isCaption);
    return [statement, ...captions].some(({ own }) => has(own.slice(0, own.lastIndexOf(' ', LABEL_LENGTH) + 1), label));
  }
}
