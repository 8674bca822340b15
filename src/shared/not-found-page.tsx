import { FileQuestionMark } from 'lucide-react';
import type { ReactElement } from 'react';
import { ButtonLink } from '#src/ui/button';
import { EmptyState } from '#src/ui/empty-state';

export function NotFoundPage(): ReactElement {
  return (
    <EmptyState
      isPage
      icon={FileQuestionMark}
      title="Page not found"
      action={<ButtonLink to="/">Go to the start page</ButtonLink>}
    >
      Nothing lives at this address. Check it for a typing mistake.
    </EmptyState>
  );
}
