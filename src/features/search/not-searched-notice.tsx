import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { countOf } from '#contract/rules/count-of';
import type { NotSearched } from '#contract/search';
import { Notice } from '#src/ui/notice';

/** "No results" must not be taken for "in none of our contracts" while some were left out. */
export function NotSearchedNotice({ counts }: { counts: NotSearched | null }): ReactNode {
  if (!counts || counts.queued + counts.unread === 0) return null;
  const { queued, unread } = counts;
  return (
    <Notice tone="neutral">
      <p>
        Not searched: {queued > 0 && <Link to="/upload-que">{countOf(queued, 'upload')} in the queue</Link>}
        {queued > 0 && unread > 0 && ', and '}
        {unread > 0 && `${countOf(unread, 'DPA')} whose analysis is under way or has failed`}.
      </p>
    </Notice>
  );
}
