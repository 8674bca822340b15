import type { CompanyInfo } from '#contract/account';
import type { RegisterGap, RopaRecord } from '#contract/ropa';
import { getCompanyInfo } from '#server/features/account/store';
import type { Db } from '#server/platform/database/schema';
import { findGaps } from './find-gaps';
import { findUncovered } from './find-uncovered';
import { readRegister } from './read-records';

interface AccountRopa {
  company: CompanyInfo;
  records: RopaRecord[];
  gaps: RegisterGap[];
  /** The ids of the entities whose missing record their DPA could give. */
  draftable: string[];
}

export async function readAccountRopa(db: Db, accountId: string): Promise<AccountRopa> {
  const company = await getCompanyInfo(db, accountId);
  const records = await readRegister(db, accountId);
  const uncovered = await findUncovered(db, accountId, records);
  const draftable = uncovered.filter(({ isDraftable }) => isDraftable).map(({ id }) => id);
  return { company, records, gaps: findGaps(company, records, uncovered), draftable };
}
