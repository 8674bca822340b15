/** Such as "2 due now, 1 told". A count of none is left out. */
export function countsInWords(counts: Record<string, number>): string {
  const parts = Object.entries(counts).filter(([, count]) => count > 0);
  return parts.map(([words, count]) => `${count.toLocaleString('en')} ${words}`).join(', ');
}
