import { has, type Cue } from '../structure/cue';
import { plainForm } from '../structure/words';
import type { Draft } from './brief';
import {
  CERTIFICATIONS,
  CUSTOMERS_DUTY,
  DENIAL,
  HEDGE,
  HOLDS_CERTIFICATE,
  NOT_ITS_CERTIFICATE,
  SECURITY_MEASURES,
  SUBPROCESSORS,
} from './cues';
import { citeEach, type Answerer, type Line } from './dossier';

export function affirms({ kind, actor, plain }: Line): boolean {
  return kind === 'body' && actor !== 'controller' && ![DENIAL, HEDGE, CUSTOMERS_DUTY].some((cue) => has(plain, cue));
}

/** The options that some line affirms and none denies. */
function tick(cues: Record<string, Cue>, all: Line[], candidates = all): Draft | undefined {
  const stated = candidates.filter(affirms);
  const ticked = Object.entries(cues).flatMap(([id, cue]) => {
    const line = stated.find(({ text }) => has(plainForm(text), cue));
    const isDenied = all.some(({ plain }) => has(plain, `(${DENIAL}) ~2 (${cue})`));
    return line && !isDenied ? [{ id, line }] : [];
  });
  if (ticked.length === 0) return undefined;
  return { answer: ticked.map(({ id }) => id), sources: citeEach(ticked.map(({ line }) => line)) };
}

export const securityMeasures: Answerer = ({ lines }) => tick(SECURITY_MEASURES, lines);

export const certifications: Answerer = ({ lines }) =>
  tick(
    CERTIFICATIONS,
    lines,
    lines.filter(
      ({ plain, heading }) =>
        has(plain, HOLDS_CERTIFICATE) && !has(plain, NOT_ITS_CERTIFICATE) && !has(heading, SUBPROCESSORS),
    ),
  );
