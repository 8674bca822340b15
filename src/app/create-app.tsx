import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { createQueryClient } from '#src/lib/query-client';
import { startSession, type Clock } from '#src/lib/session';
import { confirmStore } from '#src/ui/confirm-store';
import { GlobalStyle } from '#src/ui/global-style';
import { Toast } from '#src/ui/toast';
import { routes } from './routes/routes';
import { startAnalytics } from './start-analytics';

export function createApp({ clock }: { clock?: Clock } = {}): ReactElement {
  const queryClient = createQueryClient();
  const clearCaches = (): void => {
    queryClient.clear();
    confirmStore.set(null);
  };
  startSession({ clearCaches, clock });
  const router = createBrowserRouter(routes);
  startAnalytics(router);

  return (
    <QueryClientProvider client={queryClient}>
      <GlobalStyle />
      <RouterProvider router={router} />
      <Toast />
    </QueryClientProvider>
  );
}
