import type { Party } from '#contract/findings';
import { nameKey } from './name-key';

/** What contracts call a party without naming it. */
const LABEL =
  /^(?:data)?(?:we|us|our|you|your|party|parties|(?:sub)?processor|controller|importer|exporter|(?:service)?provider|vendor|supplier|contractor|consultant|partner|agency|customer|client|licensor|licensee|services?|platform|agreement|terms|dpa|)$/;
const QUOTED = /["“„‘]([^"“”„‘’]{2,60}?)[,.]?["”“’]/g;
const TRADING_AS = /\b(?:d\/?b\/?a|t\/a|trading as|doing business as) ([^,("“]{2,60})/gi;
const NEXT_PARTY = /\band (?!Wales)/;

/** The other names that a contract gives a party right after its own, as in: Fern Holdings Ltd ("Postbird"). */
export function tradingNames({ name, evidence }: Party): string[] {
  const [, after = ''] = name ? (evidence[0]?.quote.split(name) ?? []) : [];
  const [beforeBrackets = '', inBrackets = ''] = after.split(/[()]/);
  const [own = '', nextParty] = beforeBrackets.split(NEXT_PARTY);
  const named = [...own.matchAll(TRADING_AS), ...(nextParty === undefined ? inBrackets.matchAll(QUOTED) : [])];
  return named.map(([, other = '']) => other.trim()).filter((other) => !LABEL.test(nameKey(other)));
}
