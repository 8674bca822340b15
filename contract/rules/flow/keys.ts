/** The option that a choice gains from `other`. */
export const OTHER = 'other';

/** As a `next`: leave the section, or go on to the loop's next item. */
export const DONE = 'done';

/** An object key is the id of a loop's item, after those of the loops around it; outside loops it is empty. */
export function objectKeyOf(itemIds: string[]): string {
  return itemIds.join('/');
}

/** Where an answer is kept. It names the loop's item and not its position, so answers never move between items. */
export function answerKey(questionId: string, objectKey = ''): string {
  return objectKey ? `${questionId}:${objectKey}` : questionId;
}
