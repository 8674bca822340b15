import type { UseQueryResult } from '@tanstack/react-query';
import type { Output } from '#contract/calls';
import { useRead } from '#src/lib/queries';

const GET = '/api/flags/get_custom_settings';

export function useFlagSettings(): UseQueryResult<Output<typeof GET>> {
  return useRead(GET, { flag_type: 'all' });
}
