import type { InsightFinding } from '#contract/findings';
import type { Statement } from '../../structure/contract';
import { has } from '../../structure/cue';
import { isAbout, type Source } from '../source';
import { inHours } from '../values/periods';
import { conflictTag, finding, namesIn, periodsIn, timePeriod } from './finding';

function isNoticeToController(source: Source, statement: Statement): boolean {
  const { topic, notice, toController, otherNotice } = source.cues.breach;
  const { normal, actor } = statement;
  if (!has(normal, notice) || !isAbout(source, statement, topic)) return false;
  if (has(normal, otherNotice)) return has(normal, topic) && has(normal, toController);
  return actor !== 'controller' || has(normal, toController);
}

/** The shortest time within which the processor must first report a breach (Art. 33(2)). */
export function breachPeriod(source: Source): InsightFinding {
  const { otherBefore, otherAfter, soft, triggers } = source.cues.breach;
  const [period] = source.body
    .filter((statement) => isNoticeToController(source, statement))
    .flatMap((statement) => periodsIn(source, statement))
    .filter(({ unit }) => unit !== 'months' && unit !== 'years')
    .filter(({ before, after }) => !has(before, otherBefore) && !has(after, otherAfter))
    .sort((a, b) => inHours(a) - inHours(b));
  if (!period) return finding(source, []);
  const trigger = namesIn([period.after], triggers)[0] ?? namesIn([period.before], triggers)[0] ?? null;
  return finding(source, [period.statement], {
    time_period: timePeriod(source, period, trigger),
    tags: [...conflictTag(period), ...(has(period.before, soft) ? (['soft'] as const) : [])],
  });
}
