/** Sorts by time. `crypto.randomUUID` is missing on an intranet's plain HTTP. */
export function newId(): string {
  return [Date.now(), ...crypto.getRandomValues(new Uint32Array(1))].map((part) => part.toString(36)).join('-');
}
