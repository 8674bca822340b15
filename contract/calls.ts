import type { z } from 'zod';
import { accountCalls } from './account';
import { actionItemCalls } from './action-items';
import { apiTokenCalls } from './api-tokens';
import { assessmentDocumentCalls } from './assessment-documents';
import { assessmentCalls } from './assessments';
import { attachmentCalls } from './attachments';
import { auditCalls } from './audit';
import { authCalls } from './auth';
import { breachListCalls } from './breach-list';
import { companyFileCalls } from './company-files';
import { contactCalls } from './contacts';
import { correctionCalls } from './corrections';
import { dashboardCalls } from './dashboard';
import { dpaCalls } from './dpas';
import { entityCalls } from './entities';
import { entityListCalls } from './entity-list';
import { entityRopaCalls } from './entity-ropa';
import { flagSettingCalls } from './flag-settings';
import { flagCalls } from './flags';
import { importCalls } from './imports';
import { incidentCalls } from './incidents';
import { insightCalls } from './insights';
import { jobCalls } from './jobs';
import { leavingCalls } from './leaving';
import { noteCalls } from './notes';
import { notificationCalls } from './notifications';
import { mailCalls } from './notifications-mail';
import { queueCalls } from './notifications-queue';
import { recipientCalls } from './notifications-recipients';
import { sentCalls } from './notifications-sent';
import { resourceCalls } from './resources';
import { reviewCalls } from './reviews';
import { ropaCalls } from './ropa';
import { ropaImportCalls } from './ropa-imports';
import { runCalls } from './runs';
import { sampleCalls } from './samples';
import { searchCalls } from './search';
import { securityCalls } from './security';
import { signInCalls } from './sign-in';
import { signOffCalls } from './sign-off';
import { suggestionCalls } from './suggestions';
import { transferCalls } from './transfers';
import { twoFactorCalls } from './two-factor';
import { uploadCalls } from './uploads';
import { userCalls } from './users';

export const calls = {
  ...authCalls,
  ...signInCalls,
  ...twoFactorCalls,
  ...securityCalls,
  ...accountCalls,
  ...userCalls,
  ...companyFileCalls,
  ...auditCalls,
  ...apiTokenCalls,
  ...jobCalls,
  ...leavingCalls,
  ...assessmentCalls,
  ...resourceCalls,
  ...suggestionCalls,
  ...assessmentDocumentCalls,
  ...signOffCalls,
  ...uploadCalls,
  ...entityListCalls,
  ...entityRopaCalls,
  ...entityCalls,
  ...contactCalls,
  ...noteCalls,
  ...notificationCalls,
  ...recipientCalls,
  ...queueCalls,
  ...sentCalls,
  ...mailCalls,
  ...attachmentCalls,
  ...insightCalls,
  ...dashboardCalls,
  ...sampleCalls,
  ...actionItemCalls,
  ...breachListCalls,
  ...incidentCalls,
  ...flagCalls,
  ...flagSettingCalls,
  ...dpaCalls,
  ...runCalls,
  ...searchCalls,
  ...correctionCalls,
  ...importCalls,
  ...ropaImportCalls,
  ...ropaCalls,
  ...transferCalls,
  ...reviewCalls,
};

type Calls = typeof calls;
type PathsWhere<Shape> = { [Path in CallPath]: Calls[Path] extends Shape ? Path : never }[CallPath];

export type CallPath = keyof Calls;
export type PublicPath = PathsWhere<{ access: 'public' }>;
export type FormPath = PathsWhere<{ file: string }>;
export type Input<Path extends CallPath> = z.input<Calls[Path]['input']>;
export type Output<Path extends CallPath> = z.output<Calls[Path]['output']>;
export type FileField<Path extends FormPath> = Calls[Path]['file'];
