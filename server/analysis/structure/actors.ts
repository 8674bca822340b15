import type { Statement } from './contract';
import { findAll, has } from './cue';
import type { Grammar } from './grammar';

/** A list item with no subject of its own has that of its lead-in. */
export function actorOf(own: string, leadIns: Statement[], grammar: Grammar): Statement['actor'] {
  const inherited = leadIns.findLast(({ actor }) => actor)?.actor ?? null;
  const [subject] = findAll(own, grammar.subject);
  if (!subject) return has(own, grammar.bothParties) ? 'both' : inherited;
  const standsFirst = own.slice(0, subject.start).split(' ').length <= 4;
  if (inherited && inherited !== 'both' && !standsFirst) return inherited;
  return /\b(?:CONTROLLER|PROCESSOR)\b/.exec(subject.words)?.[0] === 'CONTROLLER' ? 'controller' : 'processor';
}
