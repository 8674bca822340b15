import type { CompanyInfo } from '#contract/account';
import { fold } from '#contract/rules/fold';
import { proposeFields, type Proposal } from '#server/features/entities/propose-fields';
import { fromOptionalJson } from '#server/platform/database/json';
import type { FindingsSummary } from '#server/platform/database/tables/dpas';
import type { UploadRow } from './store';

/** What files and folders are called when their names do not say whom they are about. */
const COMMON_WORD =
  /^(?:dpas?|avv|data|processing|protection|gdpr|addend(?:um|a)|agreements?|contracts?|documents?|docs?|scans?|img|signed|executed|final|draft|copy|old|new|current|archive|legal|privacy|terms|vendors|suppliers|customers|clients|downloads|untitled|of|v|version)$/;

export function namesNobody(name: string): boolean {
  return (fold(name).match(/\p{L}+/gu) ?? []).every((word) => COMMON_WORD.test(word));
}

/** Where the contract names no other party, "Acme/Signed/DPA.pdf" is taken to be with Acme. */
export function proposeUpload(
  { dpa, folder }: UploadRow,
  company: CompanyInfo,
): Proposal & { summary: FindingsSummary | null } {
  const summary = fromOptionalJson(dpa.summary);
  const telling = namesNobody(dpa.file_name.replace(/\.\w+$/, ''))
    ? folder.split('/').findLast((name) => !namesNobody(name))
    : undefined;
  return { ...proposeFields(summary, telling ? `${telling}.folder` : dpa.file_name, company), summary };
}
