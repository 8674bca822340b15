import { has } from '../structure/cue';
import type { Source } from './brief';
import { DENIAL, NO_OWN_USE, OWN_ENDS, OWN_USE, SUBPROCESSORS } from './cues';
import { citeEach, citeFinding, isCorrected, quoting, type Answerer, type Dossier } from './dossier';

function ownUses(dossier: Dossier): Source[] {
  const { clauses, insights } = dossier.dpa?.findings ?? {};
  const asController = insights?.processor_also_controller;
  const downgrades = clauses?.controller_obligations.downgrades.flatMap(({ evidence }) => evidence) ?? [];
  const stated = dossier.lines.filter(
    ({ kind, actor, plain }) => kind === 'body' && actor !== 'controller' && has(plain, OWN_USE) && !has(plain, DENIAL),
  );
  return [
    ...citeFinding(dossier, 'controller_obligations', downgrades).filter(() => downgrades.length > 0),
    ...(asController?.value
      ? citeFinding(dossier, 'processor_also_controller', asController.evidence.slice(0, 2))
      : []),
    ...(isCorrected(dossier, 'processor_also_controller') ? [] : citeEach(stated.slice(0, 2))),
  ];
}

export const hasOwnPurposes: Answerer = (dossier) => {
  const uses = ownUses(dossier);
  if (uses.length > 0) return { answer: 'yes', sources: uses };
  const isUnclear = dossier.lines.some(
    ({ plain }) => has(plain, `${OWN_ENDS} | aggregat* | de identif*`) && !has(plain, DENIAL),
  );
  if (isUnclear) return undefined;
  const ban = dossier.lines.find(
    ({ kind, actor, plain, headings }) =>
      kind === 'body' &&
      actor === 'processor' &&
      has(plain, NO_OWN_USE) &&
      !has(plain + headings, `ccpa | california | ${SUBPROCESSORS}`),
  );
  return ban && { answer: 'no', sources: citeEach([ban]) };
};

export const ownPurposes: Answerer = (dossier) => quoting(ownUses(dossier));
