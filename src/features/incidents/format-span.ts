/** "47 h 05 min". It stays in hours, as the law and most contracts do, and never rounds up the time that is left. */
export function formatSpan(milliseconds: number, withSeconds = false): string {
  const seconds = Math.floor(Math.max(0, milliseconds) / 1000);
  const two = (count: number): string => String(count % 60).padStart(2, '0');
  const span = `${Math.floor(seconds / 3600).toLocaleString('en')} h ${two(Math.floor(seconds / 60))} min`;
  return withSeconds ? `${span} ${two(seconds)} s` : span;
}
