import type { Side } from './contract';
import { plainForm } from './words';

const BRACKETS = /\(([^()]{5,120})\)/g;
const QUOTED = /["“„«] ?([^"“”„«»]{2,30}?) ?["”“»]/g;
/** Parties are introduced at the start. */
const REACH = 6000;

/** Labels given together, as in (“Acme”, “we” or “us”), name one party: those not yet known join the known ones. */
export function aliasesIn(text: string, sideOf: (label: string) => Side | undefined): [string, Side][] {
  return [...text.slice(0, REACH).matchAll(BRACKETS)].flatMap(([, inside = '']) => {
    const labels = [...inside.matchAll(QUOTED)].map(([, label = '']) => plainForm(label).trim()).filter(Boolean);
    const [side, ...others] = new Set(labels.flatMap((label) => sideOf(label) ?? []));
    if (!side || others.length > 0) return [];
    return labels.filter((label) => !sideOf(label)).map((label): [string, Side] => [label, side]);
  });
}
