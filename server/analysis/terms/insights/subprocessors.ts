import type { InsightFinding } from '#contract/findings';
import type { Statement } from '../../structure/contract';
import { type Cue, has } from '../../structure/cue';
import { isAbout, type Source } from '../source';
import { conflictTag, detail, finding, timePeriod } from './finding';
import { leadTimeIn, noticeOfChange } from './subprocessor-notice';

interface Regime {
  notification: InsightFinding;
  permission: InsightFinding;
}

/** A notice of a breach at a sub-processor is not on the topic. */
function isOnTopic(source: Source, statement: Statement): boolean {
  const { topic } = source.cues.subprocessors;
  if (!isAbout(source, statement, topic)) return false;
  return !has(statement.normal, `BREACH ~30 (${topic}) | (${source.cues.breach.notice}) ~5 BREACH`);
}

function regimeIn(source: Source, statements: Statement[]): Regime {
  const { topic, consent, specific, general, specificOrGeneral, objection, ban, exception } = source.cues.subprocessors;
  const saying = (cue: Cue, among = statements): Statement[] => among.filter(({ normal }) => has(normal, cue));
  const notification = noticeOfChange(source, statements);
  const undecided = saying(specificOrGeneral);
  const consents = saying(consent, saying(topic)).filter((statement) => !undecided.includes(statement));
  const bans = saying(ban).filter(({ normal }) => !has(normal, exception));

  // Consent that is given in general, or by not objecting, is notification.
  const isGeneral =
    saying(general).length > 0 || (saying(objection).length > 0 && saying(specific, consents).length === 0);
  const required = isGeneral ? [] : [...consents, ...bans];
  if (required.length === 0) {
    const tags: InsightFinding['tags'] = undecided.length > 0 && !notification.value ? ['conflict'] : [];
    return {
      notification: notification.value ? notification : finding(source, [], { tags }),
      permission: finding(source, [], { tags }),
    };
  }
  const lead = leadTimeIn(source, statements);
  return {
    notification: finding(source, []),
    permission: finding(source, lead ? [...required.slice(0, 2), lead.statement] : required, {
      time_period: lead ? timePeriod(source, lead, 'before the change') : null,
      tags: conflictTag(lead),
      details: detail('Rule', [consents.length > 0 ? 'Prior consent' : 'No sub-processing']),
    }),
  };
}

/** Whether a new sub-processor needs notice or consent. Printed standard clauses decide only if the parties do not. */
export function subprocessorRegime(source: Source): Regime {
  const { specific, general } = source.cues.subprocessors;
  const onTopic = source.body.filter((statement) => isOnTopic(source, statement));
  const agreed = onTopic.filter(({ inScc }) => !inScc);
  const printed = onTopic.filter(({ inScc }) => inScc);
  const regime = regimeIn(source, agreed);
  const prints = (cue: Cue): boolean => printed.some(({ normal }) => has(normal, cue));
  if (regime.notification.value || regime.permission.value || printed.length === 0) return regime;
  if (!prints(specific) || !prints(general)) return regimeIn(source, onTopic);
  const unselected = finding(source, [], { tags: ['conflict'] });
  return { notification: unselected, permission: unselected };
}
