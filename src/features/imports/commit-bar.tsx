import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { styled } from 'styled-components';
import type { ImportPreview } from '#contract/imports';
import { describeCounts } from '#contract/rules/import-choices';
import { upload } from '#src/lib/api';
import { countOf } from '#src/lib/format';
import { Button } from '#src/ui/button';
import { Card, Row } from '#src/ui/layout';
import { layer, shadow, space } from '#src/ui/theme';
import { toast } from '#src/ui/toast-store';
import { formFields, type Choices } from './choices';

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
  file: File;
  choices: Choices;
  preview: ImportPreview;
  /** The preview does not show the latest choices yet. */
  isStale: boolean;
}

export function CommitBar({ file, choices, preview: { counts, errors, questions }, isStale }: Props): ReactElement {
  const navigate = useNavigate();
  const commit = useMutation({
    mutationFn: () => upload('/api/import/entities/commit', { ...formFields(choices), skip_errors: 'true', file }),
    onError: ({ message }) => toast(message, 'warning'),
    onSuccess(done) {
      toast(`Imported: ${describeCounts(done.counts)}.`);
      void navigate('/dpas');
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
          {changes > 0 ? `Import ${countOf(changes, 'entity', 'entities')}` : 'Nothing to import'}
        </Button>
      </Row>
    </Bar>
  );
}
