import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import type { Input, Output } from '#contract/calls';
import { MINUTE_MS } from '#contract/rules/durations';
import { toast } from '#src/ui/toast-store';
import { call, type JsonPath } from './api';

const POLL_MS = 1000;
const DEFAULT_LIFETIME = 30 * MINUTE_MS;
const SETTINGS = '/api/user/get_settings';

/** "static" marks what never changes once it exists. */
const LIFETIMES: Partial<Record<JsonPath, number | 'static'>> = {
  '/api/entity/get_all': 5 * MINUTE_MS,
  '/api/dashboard/get_data': 0,
  '/api/action_items/get_counts': 0,
  '/api/action_items/get_list': 0,
  '/api/insights/get_overview': 0,
  '/api/insights/get_list': 0,
  '/api/insights/count_audiences': 0,
  '/api/insights/get_shortfalls': 0,
  '/api/user/get_user_info': 0,
  '/auth/get_security': 0,
  '/auth/sessions/get_all': 0,
  '/auth/colleagues/get_all': 0,
  '/api/upload_que/get_all': 0,
  '/api/upload_que/get_entity': 0,
  '/api/entity/get_dpa_runs': 0,
  '/api/entity/compare_dpa_runs': 'static',
  '/api/dpia/get_all_answers': 0,
  '/api/dpia/get_history': 0,
  '/api/incident/list': 0,
  '/api/incident/get': 0,
  '/api/incident/get_history': 0,
  '/api/get_breach_notification_list': 0,
  '/api/dpia/doc_get_backups': 0,
  '/api/dpia/doc_get_backup': 'static',
  '/api/notification/list_all': 0,
  '/api/notification/setup_get_notification': 0,
  '/api/notification/recipients_get': 0,
  '/api/notification/que_get': 0,
  '/api/notification/show_sent_emails': 0,
  '/api/notification/get_email': 0,
  '/api/notification/get_go_live': 0,
  '/api/entity/notification/get': 0,
  '/api/mail/outbox_list': 0,
  '/api/audit/get_events': 0,
  '/api/jobs/get_all': 0,
  '/api/api_tokens/get_all': 0,
  '/api/users/get_all_users': 0,
  '/api/users/check_existing_user_email': 0,
  '/api/get_dpa_text': 'static',
  '/api/get_dpa_page_words': 'static',
};

interface ReadOptions<Data> {
  /** While this holds, the answer is fetched again every second and never counts as cached. */
  isPending?: (data: Data) => boolean;
  /** Keeps the last answer on screen while another page or filter loads. */
  keepPrevious?: boolean;
  /** For a read that has no "Try again" of its own. */
  keepTrying?: boolean;
  enabled?: boolean;
}

/** Reads from the server, cached for the call's lifetime unless the user has switched `cache_data` off. */
export function useRead<Path extends JsonPath>(
  path: Path,
  input: Input<Path>,
  { isPending, keepPrevious, keepTrying, enabled }: ReadOptions<Output<Path>> = {},
): UseQueryResult<Output<Path>> {
  const client = useQueryClient();
  const isUnsettled = (data: Output<Path> | undefined): boolean => data !== undefined && Boolean(isPending?.(data));
  const lifetime = LIFETIMES[path] ?? DEFAULT_LIFETIME;

  return useQuery<Output<Path>>({
    queryKey: [path, input],
    queryFn: () => call(path, input),
    enabled,
    placeholderData: keepPrevious ? (previous) => previous : undefined,
    refetchInterval: ({ state }) =>
      (isUnsettled(state.data) || (keepTrying === true && state.status === 'error')) && POLL_MS,
    staleTime: ({ state }) => {
      if (path === SETTINGS || lifetime === 'static') return lifetime;
      const mayCache = client.getQueryData<Output<typeof SETTINGS>>([SETTINGS, {}])?.cache_data ?? true;
      return mayCache && !isUnsettled(state.data) ? lifetime : 0;
    },
  });
}

/** For a sign that the server has changed something by itself, such as the end of a job: all else is read afresh. */
export function useRefreshOnChange(sign: unknown): void {
  const client = useQueryClient();
  const last = useRef(sign);
  useEffect(() => {
    if (last.current !== undefined && sign !== undefined && last.current !== sign) void client.invalidateQueries();
    last.current = sign;
  }, [sign, client]);
}

/** A change made by a form, which shows its own errors. */
export function useWrite<Path extends JsonPath>(path: Path): (input: Input<Path>) => Promise<Output<Path>> {
  return useMutation({ mutationFn: (input: Input<Path>) => call(path, input) }).mutateAsync;
}

/** A change made by a button, whose failure shows as a toast. */
export function useAction<Path extends JsonPath>(
  path: Path,
  onDone?: (output: Output<Path>) => void,
): UseMutationResult<Output<Path>, Error, Input<Path>> {
  return useMutation({
    mutationFn: (input: Input<Path>) => call(path, input),
    onSuccess: onDone,
    onError: ({ message }) => toast(message, 'warning'),
  });
}
