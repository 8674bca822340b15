import type { RopaRecord } from '#contract/ropa';
import { groupBy } from '#contract/rules/group-by';
import { DESTINATIONS, destinationName, STATUS_IDS } from '#contract/rules/transfers';
import type { DestinationCount, ListedTransfer } from '#contract/transfers';

/** The list and the map both start from this, so that they agree. */
export function transfersOf(records: RopaRecord[]): ListedTransfer[] {
  return records.flatMap(({ transfers, ropa_id, name, entity_id, user_role }) =>
    transfers.map((transfer) => ({ ...transfer, ropa_id, record_name: name, entity_id, user_role })),
  );
}

const BY_NAME = DESTINATIONS.toSorted((a, b) => destinationName(a).localeCompare(destinationName(b), 'en'));
const PLACES = new Map(BY_NAME.map((destination, place) => [destination, place]));
const byDestination = (a: { destination: string }, b: { destination: string }): number =>
  (PLACES.get(a.destination) ?? 0) - (PLACES.get(b.destination) ?? 0);

export function worstFirst(transfers: ListedTransfer[]): ListedTransfer[] {
  return transfers.toSorted(
    (a, b) => STATUS_IDS.indexOf(a.status) - STATUS_IDS.indexOf(b.status) || byDestination(a, b),
  );
}

/** The most used first. */
export function countDestinations(transfers: ListedTransfer[]): DestinationCount[] {
  const to = groupBy(transfers, ({ destination }) => destination);
  return [...new Set(transfers.map(({ destination }) => destination))]
    .map((destination) => ({
      destination,
      transfers: to(destination).length,
      without_valid_tool: to(destination).filter(({ status }) => status === 'no_valid_tool').length,
    }))
    .toSorted((a, b) => b.transfers - a.transfers || byDestination(a, b));
}
