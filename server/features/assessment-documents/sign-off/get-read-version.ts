import { getAssessment, type AssessmentRow } from '#server/features/assessments/store';
import type { Actor } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { getVersion, type VersionRow } from '../store';
import { isEditedSince } from './store';

export interface OfVersion {
  dpia_id: string;
  doc_version_id: number;
}

/** Nobody signs for words that they have not seen. */
export async function getReadVersion(tx: Tx, actor: Actor, read: OfVersion): Promise<[AssessmentRow, VersionRow]> {
  const assessment = await getAssessment(tx, actor.accountId, read.dpia_id);
  const version = await getVersion(tx, assessment);
  if (assessment.creating_document || (await isEditedSince(tx, version, read.doc_version_id))) {
    throw new Refusal(409, 'The document has changed since you read it. Read the new version first.', {
      code: 'conflict',
    });
  }
  return [assessment, version];
}

export async function getDraft(tx: Tx, actor: Actor, read: OfVersion): Promise<[AssessmentRow, VersionRow]> {
  const [assessment, version] = await getReadVersion(tx, actor, read);
  if (version.type === 'approved') throw new Refusal(409, 'This version is approved already.');
  return [assessment, version];
}
