import type { DocumentText, PageRange } from '#contract/document';
import type { ClauseFinding, Findings, ModelUse } from '#contract/findings';
import { byId } from '#contract/rules/by-id';
import { CLAUSE_IDS, type ClauseId } from '#contract/rules/clauses';
import { TEXT_INSIGHT_IDS } from '#contract/rules/insights';
import { allowForUnread, notAssessed, unsupportedLanguage, withoutBlanks } from '#server/analysis/not-assessed';
import type { LanguageModel } from '#server/platform/language-model';
import { ModelError } from '#server/platform/model-error';
import { collectClaims, type Claims } from './collect-claims';
import { compareClause, compareInsight } from './compare';
import { gradeClause, gradeInsight, MODEL_CONFIDENCE } from './grade-claims';

const NOT_A_DPA = 'The language model found no data processing terms in this document.';

function isInOtherLanguage({ clauses, language }: Findings): boolean {
  return Object.values(clauses).every(({ reason }) => reason === unsupportedLanguage(language));
}

function merge(builtIn: Findings, claims: Claims, unread: number[]): Findings {
  const clause = (id: ClauseId): ClauseFinding => allowForUnread(id, gradeClause(id, claims), unread);
  if (!isInOtherLanguage(builtIn)) {
    return {
      ...builtIn,
      clauses: byId(CLAUSE_IDS, (id) => compareClause(builtIn.clauses[id], clause(id))),
      insights: byId(TEXT_INSIGHT_IDS, (id) => compareInsight(builtIn.insights[id], gradeInsight(id, claims))),
    };
  }
  if (!claims.hasProcessorTerms)
    return { ...builtIn, is_dpa: false, clauses: byId(CLAUSE_IDS, (id) => notAssessed(id, NOT_A_DPA)) };
  return {
    ...builtIn,
    is_dpa: true,
    confidence: MODEL_CONFIDENCE,
    clauses: byId(CLAUSE_IDS, clause),
    insights: byId(TEXT_INSIGHT_IDS, (id) => gradeInsight(id, claims)),
  };
}

/**
 * Sets a language model's reading beside the built-in findings, or in their place where the engine does not know the
 * language. A document that the engine has read and found to be no DPA is never sent.
 */
export async function addSecondOpinion(
  model: LanguageModel,
  document: DocumentText,
  range: PageRange | null,
  builtIn: Findings,
): Promise<Findings> {
  const isAssessed = !isInOtherLanguage(builtIn);
  if (isAssessed && !builtIn.is_dpa) return builtIn;
  const use: Omit<ModelUse, 'outcome'> = { name: model.name, failure: null, dropped_claims: 0 };
  try {
    const claims = await collectClaims(model, document, range);
    use.dropped_claims = claims.dropped.length;
    if (claims.verified.length === 0 && (isAssessed || claims.hasProcessorTerms)) {
      throw new ModelError('The model quoted nothing that stands in the contract.');
    }
    return {
      ...merge(builtIn, claims, withoutBlanks(document, builtIn.unread_pages)),
      model: { ...use, outcome: isAssessed ? 'compared' : 'used' },
    };
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    return { ...builtIn, model: { ...use, outcome: 'failed', failure: error.message } };
  }
}
