import { has } from '../structure/cue';
import { plainForm } from '../structure/words';
import type { Source } from './brief';
import { CONTROLLERS_USE, DENIAL, NO_OWN_USE, OWN_ENDS, OWN_USE, SUBPROCESSORS } from './cues';
import { citeEach, citeFinding, isCorrected, quoting, type Answerer, type Dossier } from './dossier';

function ownUses(dossier: Dossier): Source[] {
  const { clauses, insights } = dossier.dpa?.findings ?? {};
  const { value, evidence: roles = [] } = insights?.processor_also_controller ?? {};
  const asController = roles.filter(({ quote }) => has(plainForm(quote), CONTROLLERS_USE));
  const usesAsController = value && asController.length > 0;
  const downgrades = clauses?.controller_obligations.downgrades.flatMap(({ evidence }) => evidence) ?? [];
  const stated = dossier.lines.filter(
    ({ kind, actor, plain }) => kind === 'body' && actor !== 'controller' && has(plain, OWN_USE) && !has(plain, DENIAL),
  );
  return [
    ...citeFinding(dossier, 'controller_obligations', downgrades).filter(() => downgrades.length > 0),
    ...(usesAsController ? citeFinding(dossier, 'processor_also_controller', asController.slice(0, 2)) : []),
    ...(isCorrected(dossier, 'processor_also_controller') ? [] : citeEach(stated.slice(0, 2))),
  ];
}

export const hasOwnPurposes: Answerer = (dossier) => {
  const uses = ownUses(dossier);
  if (uses.length > 0) return { answer: 'yes', sources: uses };
  const isUnclear = dossier.lines.some(
    ({ plain }) => has(plain, `${OWN_ENDS} | aggregat* | de identif*`) && !has(plain, DENIAL),
  );
  if (isUnclear || dossier.dpa?.findings.insights.processor_also_controller.value) return undefined;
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
