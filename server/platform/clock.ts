/** Instants are stored as ISO 8601 text in UTC, which sorts and compares alike on both databases. */
export function now(): string {
  return new Date().toISOString();
}

export function secondsFromNow(seconds: number): string {
  return new Date(Date.now() + seconds * 1000).toISOString();
}

/** The calendar date in UTC. */
export function today(): string {
  return now().slice(0, 10);
}
