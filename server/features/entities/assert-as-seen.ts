import type { EntityFields } from '#contract/entities';
import { describeValue } from '#contract/rules/entity-words';
import { assertUnchanged } from '#server/platform/errors';

type Fields = Partial<EntityFields>;

/** Refuses to write over a colleague's value, and names it as the screen does. Agreeing with it is no conflict. */
export function assertAsSeen(changes: Fields, seen: Fields | undefined, current: Fields): void {
  for (const field of Object.keys(changes) as (keyof EntityFields)[]) {
    const [before, now] = [seen?.[field], current[field]];
    if (before === undefined || now === undefined || now === changes[field]) continue;
    const inWords = (value: typeof now): string | null => (value === null ? null : describeValue(field, value));
    assertUnchanged(field, inWords(before), inWords(now));
  }
}
