import type { InsightFinding } from '#contract/findings';
import type { Statement } from '../../structure/contract';
import { findAll, has } from '../../structure/cue';
import { ownWordsFirst, preceding, type Source } from '../source';
import { sumOf } from '../values/periods';
import { conflictTag, finding, periodsIn, type StatedPeriod, timePeriod } from './finding';

/** How many statements apart the end of the service, an export window and the deletion may stand. */
const REACH = 3;

type Kind = 'deadline' | 'window' | 'backup' | null;

function promisesDeletion({ cues }: Source, plain: string): boolean {
  const { deletion, optional } = cues.deletion;
  return findAll(plain, deletion).some(({ start }) => !has(plain.slice(0, start + 1), optional));
}

function kindOf(source: Source, { before, since, after }: StatedPeriod): Kind {
  const cues = source.cues.deletion;
  if (has(before, cues.otherBefore) || has(after, cues.otherAfter)) return null;
  // In "delete the data and its backups within 30 days" the period is for both; a second period is the backups' own.
  if (has(since, cues.backup) && (since !== before || !has(since, cues.backupsIncluded))) return 'backup';
  if (has(after, `^ !(${cues.backupsIncluded}) ~2 (${cues.backup})`)) return 'backup';
  if (has(before, cues.choiceBefore)) return 'window';
  if (promisesDeletion(source, since)) return 'deadline';
  if (has(since, cues.window)) return 'window';
  if (promisesDeletion(source, after)) return 'deadline';
  return has(after, cues.window) ? 'window' : null;
}

/** How plainly a statement is about the end of the service: 2 in its own words, 1 by its neighbours, else 0. */
function endOfService(source: Source, statement: Statement): number {
  const cue = source.cues.deletion.endOfService;
  if (has(statement.normal, cue)) return 2;
  const earlier = preceding(source, statement, REACH).filter(({ kind }) => kind !== 'heading');
  const isNear = ({ passage, heading }: Statement): boolean =>
    passage === statement.passage || has(heading, source.cues.deletion.deletion);
  return Number(has(statement.heading, cue) || earlier.some((other) => isNear(other) && has(other.own, cue)));
}

/** The promise to delete once a window has closed, in the window's own sentence or soon after. */
function deletionAfter(source: Source, window: StatedPeriod): Statement | undefined {
  const { index } = window.statement;
  const follows = (plain: string): boolean =>
    has(plain, source.cues.deletion.afterWindow) && promisesDeletion(source, plain);
  if (follows(window.after)) return window.statement;
  return source.contract.statements
    .slice(index + 1, index + 2 + REACH)
    .find(({ kind, plain }) => kind === 'body' && follows(plain));
}

interface Deadline {
  period: StatedPeriod;
  statements: Statement[];
}

/** A window counts only if deletion follows it, and then the time allowed for the deletion is added. */
function deadlineFrom(source: Source, period: StatedPeriod): Deadline | null {
  const kind = kindOf(source, period);
  if (kind === 'deadline') return { period, statements: [period.statement] };
  const deletion = kind === 'window' ? deletionAfter(source, period) : undefined;
  if (!deletion) return null;
  const further = periodsIn(source, deletion).find((other) => kindOf(source, other) === 'deadline');
  if (!further) return { period, statements: [period.statement, deletion] };
  const runsFromTheEnd = has(further.after, `^ ~4 (${source.cues.deletion.endOfService})`);
  return {
    period: runsFromTheEnd ? further : { ...further, ...sumOf(period, further) },
    statements: [deletion, period.statement],
  };
}

/** The time within which the data must be deleted or returned when the service ends (Art. 28(3)(g)). */
export function deletionPeriod(source: Source): InsightFinding {
  const { deletion, window, backup, onRequest } = source.cues.deletion;
  const namesData = ({ normal }: Statement): number => Number(has(normal, 'DATA'));
  const atTheEnd = ownWordsFirst(source.body)
    .filter(({ plain }) => has(plain, deletion) || has(plain, window) || has(plain, backup))
    .map((statement) => ({ statement, plainness: endOfService(source, statement) }))
    .filter(({ plainness }) => plainness > 0)
    .sort((a, b) => b.plainness - a.plainness || namesData(b.statement) - namesData(a.statement));
  const periods = atTheEnd.flatMap(({ statement }) => periodsIn(source, statement));
  const [deadline] = periods.flatMap((period) => deadlineFrom(source, period) ?? []);
  const forBackups = periods.find((period) => kindOf(source, period) === 'backup');
  const period = deadline?.period ?? forBackups;
  if (!period) return finding(source, []);

  const trigger = has(period.after, `^ ~2 (${onRequest})`) ? 'request' : 'end of service';
  return finding(source, [...(deadline?.statements ?? []), ...(forBackups ? [forBackups.statement] : [])], {
    time_period: timePeriod(source, period, trigger),
    ...(forBackups && { backup_period: timePeriod(source, forBackups, null) }),
    tags: [...conflictTag(period), ...(deadline ? [] : (['backup_only'] as const))],
  });
}
