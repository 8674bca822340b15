import type { Statement } from '../../structure/contract';
import { has } from '../../structure/cue';

import type { Source } from '../source';
import { findDates } from '../values/dates';
import { findPlaces } from '../values/places';
import { locate } from './locate';

const LONGEST_ADDRESS = 160;

/** An address runs up to a label, a contact, a registration number or the end of the sentence. */
function addressAtStart({ cues, words }: Source, text: string): string | null {
  const [upToLabel = ''] = text.replace(/^[\s,:]+/, '').split(/[(;\t“"[]|\S+@|https?:/, 1);
  const [particulars] = locate(upToLabel, cues.parties.particulars);
  const address = upToLabel.slice(0, particulars?.start).replace(/[\s,.–—-]{1,9}$/, '');
  if (address.length > LONGEST_ADDRESS || address.includes('__') || findDates(address, words).length > 0) return null;
  return (/\d/.test(address) && /\p{Lu}/u.test(address)) || findPlaces(address, words).length > 0 ? address : null;
}

function addressIn(source: Source, text: string): string | null {
  const introduced = locate(text, source.cues.parties.address).map(({ end }) =>
    addressAtStart(source, text.slice(end)),
  );
  const withNumber = introduced.find((address) => address && /\d/.test(address));
  const bare = /^[\s,]*[\p{Lu}\d]/u.test(text) ? addressAtStart(source, text) : null;
  return withNumber ?? (bare && /\d.*,|,.*\d/.test(bare) ? bare : null) ?? introduced.find(Boolean) ?? null;
}

export interface Address {
  address: string;
  statement: Statement;
}

/** A party's address, from the words after its name or from the line below. */
export function addressOf(source: Source, statement: Statement, afterName: string): Address | null {
  const address = addressIn(source, afterName);
  if (address) return { address, statement };
  const next = source.contract.statements[statement.index + 1];
  if (!next || afterName.length > LONGEST_ADDRESS / 4 || next.text.length > LONGEST_ADDRESS) return null;
  const isAddress = has(next.plain, `^ ~1 (${source.cues.parties.address})`) || /\b\d{4,5}\b/.test(next.text);
  const below = isAddress ? addressIn(source, next.text) : null;
  return below ? { address: below, statement: next } : null;
}
