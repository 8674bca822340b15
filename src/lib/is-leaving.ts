/**
 * A screen stays mounted after the address has changed, until the next one's code has arrived. If it tidied the address
 * in that time, it would undo the user's click.
 */
export function isLeaving(pathname: string): boolean {
  return window.location.pathname !== pathname;
}
