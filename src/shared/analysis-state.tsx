import { CircleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Progress } from '#contract/dpas';
import { formatPages } from '#contract/rules/format-pages';
import { Badge } from '#src/ui/badge';
import { Row, Stack } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { ProgressBar, Spinner } from '#src/ui/progress';

export function Analysing({ progress }: { progress?: Progress | null }): ReactElement {
  return (
    <Stack $gap={1.5}>
      <Row as="output">
        <Badge $tone="neutral">
          <Spinner /> {progress ? `Reading the scan: ${progress.done} of ${progress.total} pages` : 'Analysing'}
        </Badge>
      </Row>
      {progress && <ProgressBar aria-label="Scanned pages read" value={progress.done} max={progress.total} />}
    </Stack>
  );
}

export function FailedBadge(): ReactElement {
  return (
    <Badge $tone="bad">
      <CircleAlert /> Failed
    </Badge>
  );
}

export function UnreadPagesNotice({ pages }: { pages: number[] }): ReactElement | null {
  if (pages.length === 0) return null;
  return (
    <Notice tone="warning">
      No text could be read on {formatPages(pages)}. The findings leave out whatever stands there.
    </Notice>
  );
}
