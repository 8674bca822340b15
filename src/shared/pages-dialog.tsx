import type { ReactElement, ReactNode } from 'react';
import type { PageRange, DpaPages } from '#contract/document';
import type { PageChoice } from '#contract/dpas';
import { useCan } from '#src/lib/session';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { Button } from '#src/ui/button';
import { FormDialog } from '#src/ui/form-dialog';
import { Notice } from '#src/ui/notice';
import { PageRangeFields, pageRangeForm, typedPagesOf } from './page-range-fields';

interface Props {
  title: string;
  pages: DpaPages;
  onChoose: (pages: PageChoice) => Promise<unknown>;
  onClose: () => void;
  children?: ReactNode;
}

export function PagesDialog({ title, pages, onChoose, onClose, children }: Props): ReactElement {
  const form = useSchemaForm(pageRangeForm, typedPagesOf(pages));
  return (
    <FormDialog title={title} form={form} onSubmit={onChoose} submitLabel="Analyse" onClose={onClose}>
      {children}
      <PageRangeFields />
    </FormDialog>
  );
}

export function SuggestedRangeNotice({
  range,
  onAccept,
}: {
  range?: PageRange | null;
  onAccept: (pages: PageChoice) => void;
}): ReactElement | null {
  const canEdit = useCan('user');
  if (!range) return null;
  return (
    <Notice tone="neutral">
      <p>
        This looks like a longer contract, with the DPA on pages {range.start_page} to {range.end_page}.
      </p>
      {canEdit && (
        <Button $small onClick={() => onAccept({ use_all_pages: false, ...range })}>
          Analyse only those pages
        </Button>
      )}
    </Notice>
  );
}
