import type { InsightFinding } from '#contract/findings';
import type { Statement } from '../../structure/contract';
import { has } from '../../structure/cue';
import type { Source } from '../source';
import { conflictTag, detail, finding, namesIn, periodsIn, type StatedPeriod, timePeriod } from './finding';

function isLeadTime({ cues }: Source, { before, after }: StatedPeriod): boolean {
  const { leadBefore, leadAfter, remedyBefore, windowBefore } = cues.subprocessors;
  if (has(before, remedyBefore) || has(before, windowBefore)) return false;
  return has(after, leadAfter) || has(before, leadBefore);
}

/** The first period that runs up to a change of sub-processor. */
export function leadTimeIn(source: Source, statements: Statement[]): StatedPeriod | undefined {
  return statements.flatMap((statement) => periodsIn(source, statement)).find((period) => isLeadTime(source, period));
}

function objectionWindowIn(source: Source, statements: Statement[]): StatedPeriod | undefined {
  const { objection, windowBefore, remedyBefore } = source.cues.subprocessors;
  const periods = statements
    .filter(({ normal }) => has(normal, objection))
    .flatMap((statement) => periodsIn(source, statement));
  return (
    periods.find(({ before }) => has(before, windowBefore)) ??
    periods.find((period) => !isLeadTime(source, period) && !has(period.before, remedyBefore))
  );
}

function announcesChange({ cues }: Source, { normal, actor }: Statement): boolean {
  const { change, notice, posting, isTold, noNotice } = cues.subprocessors;
  if (!has(normal, change) || has(normal, noNotice)) return false;
  return has(normal, isTold) || (actor !== 'controller' && (has(normal, notice) || has(normal, posting)));
}

/** Whether the controller is told before a sub-processor changes (Art. 28(2)), given the statements on the topic. */
export function noticeOfChange(source: Source, statements: Statement[]): InsightFinding {
  const { inAdvance, posting, notice, channels } = source.cues.subprocessors;
  const announcements = statements.filter((statement) => announcesChange(source, statement));
  const window = objectionWindowIn(source, statements);
  const inTime = announcements.filter(
    (statement) => window ?? (has(statement.normal, inAdvance) || leadTimeIn(source, [statement])),
  );
  const isSent = ({ normal }: Statement): boolean => has(normal, notice) && !has(normal, posting);
  const explanations = statements.filter(
    ({ normal, actor }) => has(normal, channels.Subscription) || (actor !== 'controller' && has(normal, notice)),
  );
  const named = namesIn(
    [...announcements, ...explanations].map(({ normal }) => normal),
    channels,
  );
  // A page that the controller has to watch is no notice, however early it is updated.
  if (inTime.length === 0 || (named.length === 0 && !announcements.some(isSent))) return finding(source, []);

  const lead = leadTimeIn(source, inTime) ?? leadTimeIn(source, explanations);
  const best = inTime.filter(({ normal }) => has(normal, inAdvance));
  const quoted = [lead?.statement, best[0] ?? inTime[0], window?.statement].filter((statement) => !!statement);
  return finding(source, quoted, {
    time_period: lead ? timePeriod(source, lead, 'before the change') : null,
    ...(window && { objection_period: timePeriod(source, window, 'notice') }),
    tags: conflictTag(lead),
    details: detail('Channel', named),
  });
}
