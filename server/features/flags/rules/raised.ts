import type { EntityFields } from '#contract/entities';
import type { LevelSetting } from '#contract/flag-settings';
import type { Flag } from '#contract/flags';
import type { FindingsSummary } from '#server/platform/database/tables/dpas';

/** All that flags depend on, so that no contract is read again for them. */
export interface Facts extends Pick<EntityFields, 'user_role' | 'effective_date' | 'is_independent_controller'> {
  summary: FindingsSummary;
}

export interface Raised extends Pick<Flag, 'item' | 'basis' | 'title' | 'detail'> {
  level: LevelSetting;
  /** What the contract says on the point, whatever the settings are. */
  cause: string;
}
