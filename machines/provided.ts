/** Stands in for an actor or action that reaches outside a machine, until `provide()` replaces it. */
export function provided(): never {
  throw new Error('This machine needs this from provide().');
}
