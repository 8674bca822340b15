import type { ClauseFinding, Evidence } from '#contract/findings';
import { CLAUSES, type ClauseId } from '#contract/rules/clauses';
import { TAG_LABELS } from '#contract/rules/finding-words';
import { has } from '../structure/cue';
import { plainForm } from '../structure/words';
import {
  ALL_RIGHTS,
  CORE_RIGHTS,
  DENIAL,
  HEDGE,
  NAMED_RIGHT,
  NO_INSPECTION,
  STAFF_SECRECY,
  SUBPROCESSORS,
} from './cues';
import { cite, citeFinding, isCorrected, quoting, type Answerer } from './dossier';

export function bestFor({ evidence }: ClauseFinding, letters: string[]): Evidence[] {
  const found = letters.flatMap((letter) => evidence.find(({ element }) => element === letter) ?? []);
  return found.length > 0 ? found : evidence.slice(0, 1);
}

/** Yes, partly or no, by the elements that the question asks about. An absence has no source unless a person saw it. */
export function byClause(id: ClauseId, letters = Object.keys(CLAUSES[id].elements)): Answerer {
  return (dossier) => {
    const clause = dossier.dpa?.findings.clauses[id];
    if (!clause || clause.status === 'not_assessed' || clause.disagreement) return undefined;
    const sources = citeFinding(dossier, id, [
      ...bestFor(clause, letters),
      ...clause.downgrades.flatMap(({ evidence }) => evidence),
    ]);
    if (dossier.question.type === 'text') return clause.status === 'missing' ? undefined : quoting(sources);
    const lacking = letters.filter((letter) => !clause.elements[letter]);
    const tag = clause.tags.find((name) => name !== 'external_reference');
    if (lacking.length === 0 && clause.downgrades.length === 0)
      return { answer: 'yes', sources, notice: tag && tag !== 'scc_by_reference' ? `${TAG_LABELS[tag]}.` : undefined };
    if (clause.status === 'missing') return isCorrected(dossier, id) ? { answer: 'no', sources } : undefined;
    if (lacking.length === letters.length && letters.length > 1) return undefined;
    const remarks = clause.downgrades.map(({ text }) => text);
    // What is granted and then taken back does stand in the quotes, so it cannot be called absent.
    if (lacking.length > 0 && clause.tags.includes('conflict') && remarks.length > 0)
      return { answer: 'partly', sources, notice: remarks.join(' ') };
    const gaps = lacking.map((letter) => `Not found: ${CLAUSES[id].elements[letter]?.lookedFor}.`);
    return {
      answer: 'partly',
      sources,
      notice: [...gaps, ...remarks, ...(tag ? [`${TAG_LABELS[tag]}.`] : [])].join(' '),
    };
  };
}

export const audits: Answerer = (dossier) => {
  const { a: informs, b: admits } = dossier.dpa?.findings.clauses['3rd_party_audits'].elements ?? {};
  const draft = byClause('3rd_party_audits')(dossier);
  if (isCorrected(dossier, '3rd_party_audits') || !admits) return draft;
  // A right to audit usually brings the information with it, so its absence alone is no "partly".
  if (!informs) return undefined;
  const limit = dossier.lines.find(({ plain }) => has(plain, NO_INSPECTION) && !has(plain, SUBPROCESSORS));
  if (!draft || !limit) return draft;
  return {
    answer: 'partly',
    notice: 'The DPA excludes inspections on site.',
    sources: [...cite(limit), ...draft.sources],
  };
};

function coversSomeRights(quote: string): boolean {
  const plain = plainForm(quote);
  return has(plain, NAMED_RIGHT) && !has(plain, ALL_RIGHTS) && !CORE_RIGHTS.every((right) => has(plain, right));
}

export const rightsHelp: Answerer = (dossier) => {
  const id = 'data_subjects_rights';
  const draft = byClause(id)(dossier);
  if (draft?.answer !== 'yes' || isCorrected(dossier, id)) return draft;
  const evidence = dossier.dpa?.findings.clauses[id].evidence ?? [];
  const promises = evidence.filter(({ element }) => element === 'a').map(({ quote }) => quote);
  if (![...promises, promises.join(' ')].every(coversSomeRights)) return draft;
  return { ...draft, answer: 'partly', notice: 'The help that was found covers only some of people’s rights.' };
};

/** The question is whether the staff are bound, which a security policy can show as well as a contract. */
export const confidentiality: Answerer = (dossier) => {
  const draft = byClause('confidentiality')(dossier);
  if (draft?.answer === 'yes' || isCorrected(dossier, 'confidentiality')) return draft;
  const stated = dossier.lines.find(
    ({ paper, plain }) =>
      paper.document !== dossier.dpa?.document && has(plain, STAFF_SECRECY) && !has(plain, `${DENIAL} | ${HEDGE}`),
  );
  return stated
    ? { answer: 'yes', notice: 'This is not a term of the DPA, which should also have one.', sources: cite(stated) }
    : draft;
};
