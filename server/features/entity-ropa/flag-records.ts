import type { EntityRecord, RopaFlag } from '#contract/entity-ropa';
import { isDue, isOverdue } from '#contract/rules/due';
import type { Role } from '#contract/rules/roles';
import { SIDES, sidesOf, type Side } from '#contract/rules/ropa';
import { ROPA_LABELS } from '#contract/rules/ropa-fields';
import { destinationName } from '#contract/rules/transfers';
import { today } from '#server/platform/clock';

export interface Judged {
  record: EntityRecord;
  /** Drafted from another DPA, or other pages, than are in force now. */
  isOutdated: boolean;
}

type Remark = [RopaFlag['flag'], RopaFlag['severity'], string];

function remarksOn({ record, isOutdated }: Judged): Remark[] {
  const { completeness, transfers, confirmed_at, review_date } = record;
  const gaps = completeness.gaps.map((field) => ROPA_LABELS[field]);
  const uncovered = transfers.filter(({ status }) => status === 'no_valid_tool');
  const places = [...new Set(uncovered.map(({ destination }) => destinationName(destination)))];
  const review = isOverdue(review_date, today()) ? 'Its review is overdue.' : 'The record is due for review.';
  const remarks: (Remark | false)[] = [
    places.length > 0 && ['no_transfer_tool', 'high', `No valid transfer tool is on record for: ${places.join(', ')}.`],
    isOutdated && ['outdated', 'medium', 'The DPA has changed since this record was drafted. Generate it again.'],
    gaps.length > 0 && ['incomplete', 'medium', `Not answered: ${gaps.join(', ')}.`],
    isDue(review_date, today()) && ['review_due', 'medium', review],
    !confirmed_at && ['not_confirmed', 'low', 'Nobody has confirmed this record yet.'],
  ];
  return remarks.filter((remark) => remark !== false);
}

function remarksOnSide(role: Role, side: Side, judged: Judged | undefined): Remark[] {
  const as = side.toLowerCase();
  const isHeld = sidesOf(role).includes(side);
  if (!judged) return isHeld ? [['no_record', 'medium', `There is no record of your processing as ${as}.`]] : [];
  if (isHeld) return remarksOn(judged);
  return role
    ? [['set_aside', 'low', `Your record as ${as} is kept, and comes back if you take that role again.`]]
    : [];
}

/** Flags follow from the records, and so cannot be cleared: each goes when its cause does. */
export function flagRecords(role: Role, records: Judged[]): RopaFlag[] {
  const flags = SIDES.flatMap((side) =>
    remarksOnSide(
      role,
      side,
      records.find(({ record }) => record.user_role === side),
    ).map(([flag, severity, text]): RopaFlag => ({ flag, side, severity, text })),
  );
  const text = 'Your role towards this entity is not set, and Article 30 asks different things of each role.';
  return role ? flags : [{ flag: 'no_role', side: null, severity: 'high', text }, ...flags];
}
