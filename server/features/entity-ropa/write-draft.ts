import type { FieldSources } from '#contract/ropa';
import { MAX_ROPA_TEXT, type RopaTexts, type Side } from '#contract/rules/ropa';
import { DRAFTED_FIELDS } from '#server/analysis/answers/record/draft-record';
import { homeOf } from '#server/analysis/answers/transfers';
import { currentFindings } from '#server/features/dpas/current-findings';
import { findDocument, rangeOf } from '#server/features/dpas/store';
import type { EntityRow } from '#server/features/entities/store';
import { getAdequacy } from '#server/features/transfers/adequacy';
import { found } from '#server/platform/errors';
import { ModelError } from '#server/platform/model-error';
import type { Services } from '#server/platform/services';
import { askForRecord } from '#server/second-opinion/record-task';
import type { RecordClaim } from '#server/second-opinion/verify-record';
import { analysedDpa } from './request-draft';

export interface Written {
  texts: Partial<RopaTexts>;
  sources: FieldSources;
  analysisId: string;
  fileName: string;
  notice: string | null;
}

function asText(entries: string[]): string {
  const text = entries.join('\n');
  if (text.length <= MAX_ROPA_TEXT) return text;
  const lastBreak = text.lastIndexOf('\n', MAX_ROPA_TEXT);
  return text.slice(0, lastBreak > 0 ? lastBreak : MAX_ROPA_TEXT);
}

/** What the active DPA gives for one side's record. Nothing is saved. */
export async function writeDraft(
  { db, workers, model, log }: Services,
  entity: EntityRow,
  side: Side,
): Promise<Written> {
  const { dpa, analysis } = await analysedDpa(db, entity);
  const document = found(await findDocument(db, dpa, analysis.text_id), 'DPA');
  const range = rangeOf(analysis);
  let claims: RecordClaim[] = [];
  let notice: string | null = null;
  try {
    if (model) claims = await askForRecord(model, document, range);
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    log.warn({ dpaId: dpa.id, cause: error.message }, 'model failed');
    notice = `${error.message} The built-in engine wrote this draft instead.`;
  }

  const brief = {
    paper: { origin: { kind: 'dpa', name: dpa.file_name, record_id: entity.id } as const, document, range },
    facts: (await currentFindings(db, analysis)).findings.dpa_info,
    side,
    home: homeOf((await getAdequacy(db, entity.account_id)).regime),
  };
  const { draft, dropped } = await workers.run('draftRecord', { brief, claims });
  if (dropped > 0)
    notice = `The DPA did not bear out ${dropped} of the language model’s ${claims.length} claims, which were left out.`;

  const written: Written = { texts: {}, sources: {}, analysisId: analysis.id, fileName: dpa.file_name, notice };
  for (const field of DRAFTED_FIELDS) {
    const { entries = [], evidence, isProposed } = draft[field] ?? {};
    written.texts[field] = asText(entries);
    if (evidence)
      written.sources[field] = { dpa_id: dpa.id, evidence, engine: model && isProposed ? model.name : 'built-in' };
  }
  return written;
}
