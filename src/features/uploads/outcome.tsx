import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { Duplicate, Upload } from '#contract/uploads';
import { Analysing, FailedBadge } from '#src/shared/analysis-state';
import { StatusBadge, StatusCounts } from '#src/shared/clause-status';
import { Badge } from '#src/ui/badge';
import { Muted, Row } from '#src/ui/layout';
import { isWorking } from './upload-actions';

export function Original({ of: { same, dpa_file_name, entity_id, entity_name } }: { of: Duplicate }): ReactElement {
  return (
    <>
      Same {same === 'bytes' ? 'file' : 'text'} as {dpa_file_name}
      {entity_id ? (
        <>
          , on <Link to={`/entity/${entity_id}/dpa`}>{entity_name}</Link>
        </>
      ) : (
        ', in the queue'
      )}
    </>
  );
}

export function Outcome({ upload }: { upload: Upload }): ReactElement {
  if (upload.failure) {
    return (
      <Row $gap={1}>
        <FailedBadge />
        <Muted>{upload.failure.message}</Muted>
      </Row>
    );
  }
  if (isWorking(upload) || !upload.clause_counts) return <Analysing progress={upload.progress} />;
  if (upload.duplicate_of) {
    return (
      <Row $gap={1}>
        <Badge $tone="warning">
          <Copy /> Duplicate
        </Badge>
        <Muted>
          <Original of={upload.duplicate_of} />
        </Muted>
      </Row>
    );
  }
  if (!upload.not_assessed_reason) return <StatusCounts counts={upload.clause_counts} />;
  return (
    <Row $gap={1}>
      <StatusBadge status="not_assessed" />
      <Muted>{upload.not_assessed_reason}</Muted>
    </Row>
  );
}
