const INSIGHTS = '/insights';

/** A login that was heading for nothing more particular than the list of DPAs lands on the insights. */
export function landingFor(target: string): string {
  const [path, query] = target.split('?');
  const isPlain = [...new URLSearchParams(query)].every(([name, value]) => name.startsWith('page') && value === '1');
  return (path === '/' || path === '/dpas') && isPlain ? INSIGHTS : target;
}
