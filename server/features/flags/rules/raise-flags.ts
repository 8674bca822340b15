import type { FlagLevel, FlagListId, FlagType } from '#contract/rules/flags';
import type { FlagSettings } from '../default-settings';
import { clauseFlags } from './clause-flags';
import { dateFlags, placeFlags } from './fact-flags';
import { insightFlags } from './insight-flags';
import { listOf } from './list-of';
import type { Facts, Raised } from './raised';
import { termFlags } from './term-flags';

export type RaisedFlag = Raised & { flag_type: FlagType; list_id: FlagListId; level: FlagLevel };

export function raiseFlags(facts: Facts, settings: FlagSettings): RaisedFlag[] {
  const ofType = (flag_type: FlagType, raised: Raised[]): RaisedFlag[] =>
    raised.flatMap(({ level, ...flag }) =>
      level === 'off' ? [] : [{ ...flag, level, flag_type, list_id: listOf(flag, flag_type, facts) }],
    );
  const onInfo = [insightFlags, placeFlags, dateFlags, termFlags].flatMap((raise) => raise(facts, settings.info));
  return [...ofType('flags_dpa_main_clauses', clauseFlags(facts, settings)), ...ofType('flags_dpa_info', onInfo)];
}
