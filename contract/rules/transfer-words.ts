import type { Transfer } from '../transfers';
import { destinationName, isScc, TRANSFER_TOOLS, type Tool } from './transfers';

export function transferTitle({ destination, recipient }: Pick<Transfer, 'destination' | 'recipient'>): string {
  return `${destinationName(destination)}${recipient && ` (${recipient})`}`;
}

/** Such as "Data Privacy Framework; fallback: EU SCCs of 2021, module 2". Adequacy needs no recording to be named. */
export function toolsInWords({ tool, fallback, uk_addendum, uk_extension, relies_on, status }: Transfer): string {
  if (status === 'domestic' && !tool) return 'No tool is needed';
  const named = (each: Tool): string => {
    if (isScc(each) && uk_addendum) return `${TRANSFER_TOOLS[each]}, with the UK Addendum`;
    return `${TRANSFER_TOOLS[each]}${each === 'dpf' && uk_extension ? ', with the UK Extension' : ''}`;
  };
  const unstated = relies_on.filter((each) => each !== tool && each !== fallback);
  const first = [...unstated, tool].filter(Boolean).map(named).join('; ') || TRANSFER_TOOLS[''];
  return fallback ? `${first}; fallback: ${named(fallback)}` : first;
}
