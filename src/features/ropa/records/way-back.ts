import { ROPA } from '#contract/rules/ropa-addresses';
import { backToList } from '#src/shared/list-address';

export const RECORDS = { to: ROPA, label: 'Records of processing' };

export const wayBack = (): typeof RECORDS => backToList(RECORDS);
