import type { searchCalls } from '#contract/search';
import type { Handlers } from '#server/platform/http/handlers';
import { listMatches } from './list-matches';
import { searchDpas } from './search-dpas';

export const searchRoutes: Handlers<typeof searchCalls> = {
  '/api/full_text_search': ({ db, actor }, { search_text, page_number }) =>
    searchDpas(db, actor.accountId, search_text, page_number),

  async '/api/get_dpa_matches'({ db, actor }, { dpa_id, search_text }) {
    return { pages: await listMatches(db, actor.accountId, dpa_id, search_text) };
  },
};
