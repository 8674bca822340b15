import type { Side, Statement } from './contract';
import { findAll, has, type Hit } from './cue';
import type { Grammar } from './grammar';

/** How far into a list item its own subject may stand and still replace the lead-in's. */
const OPENING_WORDS = 4;

function sideOf({ words }: Hit): Side {
  return /\b(?:CONTROLLER|PROCESSOR)\b/.exec(words)?.[0] === 'CONTROLLER' ? 'controller' : 'processor';
}

/** A list item with no subject of its own has that of its lead-in. */
export function actorsOf(own: string, leadIns: Statement[], grammar: Grammar): Pick<Statement, 'actor' | 'subjects'> {
  const inherited = leadIns.findLast(({ actor }) => actor)?.actor ?? null;
  const hits = findAll(own, grammar.subject);
  const subjects = hits.map(sideOf);
  const [first] = hits;
  if (!first && has(own, grammar.bothParties)) return { actor: 'both', subjects };
  const standsFirst = first && own.slice(0, first.start).split(' ').length <= OPENING_WORDS;
  if (inherited && inherited !== 'both' && !standsFirst)
    return { actor: inherited, subjects: [inherited, ...subjects] };
  return { actor: subjects[0] ?? inherited, subjects };
}
