import type { InsightFinding } from '#contract/findings';
import type { Statement } from '../../structure/contract';
import { findAll, has } from '../../structure/cue';
import { mentionsIn, type Source } from '../source';
import { detail, finding, namesIn } from './finding';

function makesProcessorAController({ cues }: Source, { normal }: Statement): boolean {
  const { asController, ownAccount, supposed, subject, denial, mutual } = cues.mentions;
  return mentionsIn(normal, asController).some(({ words, before, after }) => {
    if (has(before, denial) || has(before, supposed)) return false;
    const who = ` ${findAll(before, subject).at(-1)?.words ?? ''} `;
    if (has(who, 'PROCESSOR')) return true;
    const isExplicit = has(words.trimEnd() + after, `^ ~6 (${ownAccount})`);
    return isExplicit && (who.trim() === '' || has(who, mutual));
  });
}

export function dualRole(source: Source): InsightFinding {
  const statements = source.statements.filter(
    (statement) => statement.kind !== 'heading' && !statement.inScc && makesProcessorAController(source, statement),
  );
  const binding = statements.toSorted((a, b) => Number(b.kind === 'body') - Number(a.kind === 'body'));
  const passages = new Set(statements.map(({ passage }) => passage));
  const around = source.body.filter(
    ({ passage, leadIns }) => passages.has(passage) || leadIns.some((leadIn) => passages.has(leadIn.passage)),
  );
  const purposes = namesIn(
    around.map(({ plain }) => plain),
    source.cues.mentions.purposes,
  );
  return finding(source, binding, { details: detail('Purposes', purposes) });
}

export function affiliates(source: Source): InsightFinding {
  const { affiliate, affiliateRole, affiliateAside, controllersAffiliate, processorsAffiliate } = source.cues.mentions;
  // Defining "Affiliate" grants nothing; defining the customer or a sub-processor to include affiliates does.
  const definesAffiliate = ({ kind, normal }: Statement): boolean =>
    kind === 'definition' && !has(normal, `^ !(~4 (DATA | ${affiliate})) ~3 (CONTROLLER | PROCESSOR | SUBPROCESSOR)`);
  const isAside = ({ own }: Statement): boolean => has(own, affiliateAside) && !has(own, 'SUBPROCESSOR');
  const statements = source.statements
    .filter(({ kind, own, normal }) => kind !== 'heading' && has(own, affiliate) && has(normal, affiliateRole))
    .filter((statement) => !definesAffiliate(statement) && !isAside(statement))
    .sort((a, b) => Number(b.kind === 'body') - Number(a.kind === 'body'));
  const whose = namesIn(
    statements.map(({ normal }) => normal),
    { 'The controller’s': controllersAffiliate, 'The processor’s': processorsAffiliate },
  );
  return finding(source, statements, { details: detail('Whose', whose) });
}
