import { useMachine } from '@xstate/react';
import { useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { fromPromise, type ActorRefFrom, type SnapshotFrom } from 'xstate';
import { searchMachine } from '#machines/search';
import type { Place } from '#machines/search/batches';
import { call } from '#src/lib/api';
import { positiveInteger } from '#src/lib/use-list-params';
import { SEARCH_PATH, searchAddress } from './addresses';

export type SearchState = SnapshotFrom<typeof searchMachine>;
type Send = ActorRefFrom<typeof searchMachine>['send'];

function placeIn(search: string): Place {
  const params = new URLSearchParams(search);
  return { txt: params.get('txt')?.trim() ?? '', page: positiveInteger(params.get('page')) ?? 1 };
}

/** The machine ends with the page, which resets the search. */
export function useSearch(): [SearchState, Send] {
  const [location, navigate] = [useLocation(), useNavigate()];
  const machine = searchMachine.provide({
    actors: {
      load: fromPromise(async ({ input: { txt, batch = 1 } }) => ({
        ...(await call('/api/full_text_search', { search_text: txt, page_number: batch })),
        number: batch,
      })),
    },
    actions: {
      writeAddress(_, { txt, page }) {
        // The window's address is ahead of the router's while the next screen loads, and the user must not be pulled back.
        const { pathname, search } = window.location;
        const address = searchAddress(txt, page);
        if (pathname.startsWith(SEARCH_PATH) && address !== pathname + search)
          void navigate(address, { replace: placeIn(search).txt === txt });
      },
    },
  });
  const [state, send] = useMachine(machine, { input: placeIn(location.search) });
  useEffect(() => send({ type: 'address.changed', ...placeIn(location.search) }), [location, send]);
  return [state, send];
}
