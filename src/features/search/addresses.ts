import type { SearchResult } from '#contract/search';

export const SEARCH_PATH = '/search';
/** The large input, to which the header's box hands the focus. */
export const SEARCH_INPUT_ID = 'search-text';

const query = (page: number, txt: string): string => new URLSearchParams({ page: String(page), txt }).toString();

export const searchAddress = (txt: string, page = 1): string => `${SEARCH_PATH}?${query(page, txt)}`;

export const resultAddress = ({ dpa_id, page_no }: SearchResult, txt: string): string =>
  `/entity/${dpa_id}?${query(page_no, txt)}`;
