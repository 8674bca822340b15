import { useState, type ComponentType, type ReactElement } from 'react';
import { ApiError } from '#src/lib/http';
import { Button } from '#src/ui/button';
import { useAfterSaving, useDocument } from '../document-context';

export interface StepProps<Values> {
  /** The version that was on screen when the dialog opened, even if a newer one has been loaded behind it. */
  read: { dpia_id: string; doc_version_id: number };
  /** What was last sent and refused, so that nobody types it again after reading a newer version. */
  refused: Values | undefined;
  attempt: (values: Values, writing: Promise<unknown>) => Promise<void>;
  onClose: () => void;
}

interface Props<Values> {
  dialog: ComponentType<StepProps<Values>>;
  isMain?: boolean;
  children: string;
}

export function StepButton<Values>({ dialog: StepDialog, isMain, children }: Props<Values>): ReactElement {
  const { dpia_id, actor } = useDocument();
  const [version, setVersion] = useState<number>();
  const [refused, setRefused] = useState<Values>();
  const afterSaving = useAfterSaving();

  async function attempt(values: Values, writing: Promise<unknown>): Promise<void> {
    try {
      await writing;
      setRefused(undefined);
    } catch (error) {
      setRefused(values);
      if (!(error instanceof ApiError) || error.details.code !== 'conflict') throw error;
      actor.send({ type: 'refresh' });
      throw new ApiError(`${error.message} What you typed will be here when you open this form again.`, error.status);
    }
  }

  return (
    <>
      <Button $look={isMain ? 'primary' : 'plain'} onClick={() => afterSaving(setVersion)}>
        {children}
      </Button>
      {version && (
        <StepDialog
          read={{ dpia_id, doc_version_id: version }}
          refused={refused}
          attempt={attempt}
          onClose={() => setVersion(undefined)}
        />
      )}
    </>
  );
}
