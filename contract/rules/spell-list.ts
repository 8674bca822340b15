/** "A, B and C". */
export const spellList = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);
