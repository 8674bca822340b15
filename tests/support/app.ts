import { cleanup, configure, render } from '@testing-library/react';
import { setupServer } from 'msw/node';
import { afterAll, afterEach, beforeAll } from 'vitest';
import { SimulatedClock } from 'xstate';
import { isGranted, USER_TYPES } from '#contract/rules/permissions';
import { anEntity, aUser, emptyOverview, someSettings } from '#mocks/factories';
import { mock } from '#mocks/handlers';
import { createApp } from '#src/app/create-app';
import { sessionActor } from '#src/lib/session';
import { readSession, storeSession } from '#src/lib/session-storage';
import { toastStore } from '#src/ui/toast-store';

configure({ asyncUtilTimeout: 15_000 });

/** The calls that any screen may make. A test overrides them with `use`. */
export const api = setupServer(
  mock('/api/knock', () => ({ status: 'ok' })),
  mock('/auth/knock', () => ({ status: 'ok' })),
  mock('/auth/logout', () => ({ status: 'success' })),
  mock('/api/user/get_settings', () => someSettings()),
  mock('/api/user/get_user_info', () => ({
    user_info: aUser({ type: USER_TYPES.findLast((type) => isGranted(readSession(), type)) ?? 'owner' }),
  })),
  mock('/api/insights/get_overview', () => emptyOverview()),
  mock('/api/entity/get_all', () => ({ entities: [anEntity()], total: 1 })),
);

beforeAll(() => api.listen({ onUnhandledRequest: 'error' }));
afterAll(() => api.close());
afterEach(() => {
  cleanup();
  sessionActor().stop();
  api.resetHandlers();
  toastStore.set(null);
  localStorage.clear();
  sessionStorage.clear();
});

/** Renders the whole app at a path. The session machine's timers run on the clock that this gives. */
export function openApp(path: string, session = null) {
  if (session) storeSession(session);
  window.history.replaceState(null, '', path);
  const clock = new SimulatedClock();
  render(createApp({ clock }));
  return clock;
}

export const address = () => window.location.pathname + window.location.search;
