import { CONTRACT_TYPES, dpaDescribes } from '#contract/rules/resources';
import type { Brief } from '#server/analysis/answers/brief';
import { subjectOf } from '#server/analysis/answers/topics';
import { currentFindings } from '#server/features/dpas/current-findings';
import { findAnalysis, findDocument, findDpa, rangeOf } from '#server/features/dpas/store';
import type { EntityRow } from '#server/features/entities/store';
import { now } from '#server/platform/clock';
import type { Db } from '#server/platform/database/schema';
import { answerOn, type Asking } from './asking';
import { chooseResources, isProcessorsOwn } from './choose-resources';

async function activeDpa(db: Db, { id, account_id, active_dpa_id }: EntityRow): Promise<Brief['dpa']> {
  const dpa = active_dpa_id ? await findDpa(db, account_id, active_dpa_id) : undefined;
  const analysis = dpa && (await findAnalysis(db, account_id, dpa.analysis_id));
  const document = dpa && analysis && (await findDocument(db, dpa, analysis.text_id));
  if (!document) return undefined;
  const origin = { kind: 'dpa', name: dpa.file_name, record_id: id } as const;
  return { origin, document, range: rangeOf(analysis), review: await currentFindings(db, analysis) };
}

function dpaSpeaks(asking: Asking, { user_role }: EntityRow): boolean {
  const subject = subjectOf(asking.live.question);
  const isCovered = subject !== 'activity' && (subject !== 'company' || isProcessorsOwn(asking));
  return isCovered && dpaDescribes(asking.assessment.type, user_role);
}

export async function gatherBrief(db: Db, asking: Asking): Promise<Brief> {
  const { flow, live, entity } = asking;
  const resources = await chooseResources(db, asking);
  const isContract = ({ resource }: (typeof resources)[number]): boolean =>
    CONTRACT_TYPES.includes(resource.ai_resource_type);
  // One contract alone, since two versions would contradict each other. The entity's carries people's corrections.
  const attached = resources.find(isContract);
  const own = entity && dpaSpeaks(asking, entity) && !attached?.isPinned ? await activeDpa(db, entity) : undefined;
  const item = live.within.at(-1);
  return {
    question: live.question,
    item: item?.label ?? '',
    regime: answerOn(flow, 'regime')?.items[0]?.id,
    destination: answerOn(flow, 'vendor_locations', live.objectKey)?.items[0]?.id ?? item?.id,
    isProcessor: isProcessorsOwn(asking) || answerOn(flow, 'own_role')?.items[0]?.id === 'processor',
    today: now().slice(0, 10),
    dpa: own ?? attached,
    papers: resources.filter((paper) => !isContract(paper)),
  };
}
