import type { ExportedFile } from '#contract/fields';
import type { DocumentFormat } from '#contract/reviews';
import { ASSESSMENT_TYPES } from '#contract/rules/assessment-types';
import { spellDate } from '#contract/rules/spell-date';
import { getFlow, type AssessmentRow } from '#server/features/assessments/store';
import type { Db } from '#server/platform/database/schema';
import { enrich } from '#server/platform/documents/enrich';
import { exportRichDocument } from '#server/platform/documents/export-document';
import { htmlToBlocks } from '#server/platform/rich-text/html-to-blocks';
import { isOutOfDate } from './basis';
import { describeSignOff, factTable } from './sign-off/describe-sign-off';
import { getParticulars, getStanding } from './sign-off/store';
import type { VersionRow } from './store';

const DRAFT = 'DRAFT: not approved';
const FOOTER_NAME = /^.{0,60}/u;

export async function exportVersion(
  db: Db,
  assessment: AssessmentRow,
  version: VersionRow,
  format: DocumentFormat,
): Promise<ExportedFile> {
  const standing = await getStanding(db, version);
  const approval = standing.isApproved ? standing.approval : null;
  const { name, organisation, entity, address, dpo } = approval?.particulars ?? (await getParticulars(db, assessment));
  const isStale = !approval && isOutOfDate(version, await getFlow(db, assessment));
  const [review, consultation] = [standing.reviews.at(-1), standing.consultations.at(-1)];
  const facts = factTable({
    Status: approval
      ? { text: `Approved by ${approval.recorded_by} on ${spellDate(approval.recorded_at)}`, tone: 'good' }
      : { text: DRAFT, tone: 'bad' },
    Organisation: organisation,
    Address: address?.replace(/,?\s*\n\s*/g, ', '),
    'Data protection officer': dpo,
    'Other party': entity,
    'Started by': `${assessment.created_by}, on ${spellDate(assessment.created_at)}`,
    Version: `${version.number}, of ${spellDate(version.created_at)}`,
    'Prior consultation': consultation && `${consultation.authority}, on ${spellDate(consultation.consulted_on)}`,
    'Last review': review && spellDate(review.recorded_at),
    'Next review': approval && spellDate((review ?? approval).review_date),
    Note: isStale ? 'Answers to the questionnaire have changed since this text was generated.' : null,
  });
  const shortName = FOOTER_NAME.exec(name)?.[0];
  const document = {
    title: name,
    author: organisation,
    footer: `${shortName}${shortName === name ? '' : '…'} · Version ${version.number}`,
    stamp: approval ? undefined : DRAFT,
    titlePage: { kicker: ASSESSMENT_TYPES[assessment.type].title, content: [enrich(facts)] },
    content: [...htmlToBlocks(version.html), ...describeSignOff(standing, version.number).map(enrich)],
  };
  return exportRichDocument(document, approval ? name : `DRAFT - ${name}`, format);
}
