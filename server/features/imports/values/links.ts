import type { Cell } from '#server/reading/sheets/workbook';

/** A cell that shows "Contract" and links to it is worth little without the address. */
export const withLink = ({ text, link }: Cell): string =>
  !link || link.includes(text) || text.includes(link) ? text : `${text} (${link})`;
