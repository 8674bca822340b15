import { TriangleAlert } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { useRouteError } from 'react-router-dom';
import { uncaught } from '#src/lib/analytics/classify';
import { reportError } from '#src/lib/analytics/report-error';
import { Button } from '#src/ui/button';
import { EmptyState } from '#src/ui/empty-state';

/** Reloading also mends the commonest cause: a screen whose code an upgrade has replaced. */
export function ErrorPage(): ReactElement {
  const error = useRouteError();
  useEffect(() => reportError(uncaught('render', error)), [error]);
  return (
    <EmptyState
      isPage
      icon={TriangleAlert}
      title="This page stopped working"
      action={<Button onClick={() => window.location.reload()}>Reload</Button>}
    >
      Whatever you had saved is safe. Reload the page to carry on.
    </EmptyState>
  );
}
