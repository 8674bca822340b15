import { MutationCache, QueryClient } from '@tanstack/react-query';
import { ApiError } from './http';

const CACHE_MS = 30 * 60_000;

const isPassing = (error: Error): boolean => error instanceof ApiError && (error.status ?? 500) >= 500;

export function createQueryClient(): QueryClient {
  const client: QueryClient = new QueryClient({
    defaultOptions: {
      // The server may be on this very machine, so the browser's idea of "offline" must pause nothing.
      queries: {
        gcTime: CACHE_MS,
        networkMode: 'always',
        retry: (failures, error) => failures < 1 && isPassing(error),
      },
      mutations: { networkMode: 'always' },
    },
    // Any change outdates all that can change, so no two screens disagree. Only what is showing is fetched again.
    mutationCache: new MutationCache({ onSettled: () => client.invalidateQueries() }),
  });
  return client;
}
