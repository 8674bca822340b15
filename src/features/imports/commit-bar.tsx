import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { styled } from 'styled-components';
import type { ImportCounts, ImportOutcome } from '#contract/imports';
import { countOf } from '#contract/rules/count-of';
import { describeCounts } from '#contract/rules/import-choices';
import { Button } from '#src/ui/button';
import { Card, Row } from '#src/ui/layout';
import { layer, shadow, space } from '#src/ui/theme';
import { toast } from '#src/ui/toast-store';

const Bar = styled(Card)`
  position: sticky;
  bottom: ${space(4)};
  z-index: ${layer.sticky};
  padding: ${space(3, 4)};
  box-shadow: ${shadow.floating};
  /* So that a control reached by keyboard never lies under the bar. */
  html:has(&) {
    scroll-padding-bottom: ${space(32)};
  }
`;

interface Props {
  preview: ImportOutcome;
  noun: [one: string, many: string];
  save: () => Promise<{ counts: ImportCounts }>;
  leadsTo: string;
  /** The preview does not show the latest choices yet. */
  isStale: boolean;
}

export function CommitBar({ preview, noun, save, leadsTo, isStale }: Props): ReactElement {
  const { counts, errors, questions } = preview;
  const navigate = useNavigate();
  const commit = useMutation({
    mutationFn: save,
    onError: ({ message }) => toast(message, 'warning'),
    onSuccess(done) {
      toast(`Imported: ${describeCounts(done.counts)}.`);
      void navigate(leadsTo);
    },
  });
  const open = questions.filter(({ answered }) => !answered).length;
  const changes = counts.created + counts.updated;
  const leftOut = errors.length > 0 ? `, ${countOf(errors.length, 'row')} left out` : '';

  return (
    <Bar>
      <Row $spread>
        <output>
          {open > 0 ? `Answer ${countOf(open, 'question')} above to go on.` : describeCounts(counts) + leftOut}
        </output>
        <Button
          $look="primary"
          disabled={open > 0 || changes === 0}
          busy={isStale || commit.isPending}
          onClick={() => commit.mutate()}
        >
          {changes > 0 ? `Import ${countOf(changes, ...noun)}` : 'Nothing to import'}
        </Button>
      </Row>
    </Bar>
  );
}
