import type { Wording } from '../languages/wording';
import type { Statement } from '../structure/contract';
import { type Cue, has } from '../structure/cue';
import { isScattered, type Rule, satisfies } from './rule';

export interface Match {
  statement: Statement;
  /** It counts, but lowers the confidence when nothing firmer is found. */
  loose: boolean;
}

/** The subject of a search, and all the subjects that a heading can name. */
interface Focus {
  topic: Cue;
  allTopics: Cue[];
}

export class Search {
  constructor(
    readonly statements: Statement[],
    private common: Wording['common'],
    private focus: Focus | null = null,
    private occurrences = new Map<Cue, Statement[]>(),
  ) {}

  /** A search that distrusts what it finds under headings on other subjects. */
  focusedOn(topic: Cue, allTopics: Cue[]): Search {
    return new Search(this.statements, this.common, { topic, allTopics }, this.occurrences);
  }

  /** The statements that satisfy any of the rules, in reading order. */
  find(...rules: Rule[]): Match[] {
    const matches = new Map<Statement, Match>();
    for (const rule of rules) {
      for (const statement of this.containing(rule.says[0])) {
        if (matches.get(statement)?.loose === false) continue;
        if (!satisfies(statement, rule, this.statements, this.common.denial) || this.completesSccs(statement)) continue;
        const loose = rule.loose ?? isScattered(statement, rule);
        if (!loose || !this.isOutOfPlace(statement)) matches.set(statement, { statement, loose });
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

  isOutOfPlace({ heading, headings }: Statement): boolean {
    if (!this.focus || has(headings, this.focus.topic)) return false;
    return [this.common.otherSubjects, ...this.focus.allTopics].some((topic) => has(heading, topic));
  }

  /** Options chosen in standard clauses that are only referred to supply nothing themselves. */
  private completesSccs({ inScc, normal }: Statement): boolean {
    return !inScc && has(normal, this.common.completesSccs);
  }
}
