import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useId, useState, type ComponentType, type ReactElement } from 'react';
import type { ImportOutcome } from '#contract/imports';
import { Loaded } from '#src/ui/loaded';
import type { Column } from '#src/ui/table';
import { CommitBar } from './commit-bar';
import { PreviewSection } from './preview-section';
import { Questions, type Answers } from './questions';

export interface MappingProps<Choices, Preview> {
  preview: Preview;
  choices: Partial<Choices>;
  onChange: (choices: Partial<Choices>) => void;
}

/** What differs between importing entities and importing a register. */
export interface ImportKind<Choices, Preview extends ImportOutcome> {
  noun: [one: string, many: string];
  leadsTo: string;
  Mapping: ComponentType<MappingProps<Choices, Preview>>;
  columns: Column<Preview['rows'][number]>[];
  /** The server keeps nothing between calls: each one carries the file and every choice. */
  preview: (file: File, choices: Partial<Choices>) => Promise<Preview>;
  commit: (file: File, choices: Partial<Choices>) => Promise<Pick<ImportOutcome, 'counts'>>;
}

export function ImportReview<Choices extends Answers, Preview extends ImportOutcome>({
  kind,
  file,
}: {
  kind: ImportKind<Choices, Preview>;
  file: File;
}): ReactElement {
  const { noun, leadsTo, Mapping, columns } = kind;
  const [choices, setChoices] = useState<Partial<Choices>>({});
  const query = useQuery({
    queryKey: ['import', useId(), choices],
    queryFn: () => kind.preview(file, choices),
    placeholderData: keepPreviousData,
    staleTime: 'static',
    gcTime: 0,
  });

  return (
    <Loaded query={query}>
      {(preview) => (
        <>
          <Mapping preview={preview} choices={choices} onChange={setChoices} />
          <Questions questions={preview.questions} choices={choices} onChange={setChoices} />
          <PreviewSection
            preview={preview}
            columns={columns}
            whenEmpty={`No ${noun[1]} were found. Above, choose the column that holds their names.`}
            isStale={query.isPlaceholderData}
          />
          <CommitBar
            preview={preview}
            noun={noun}
            save={() => kind.commit(file, choices)}
            leadsTo={leadsTo}
            isStale={query.isPlaceholderData}
          />
        </>
      )}
    </Loaded>
  );
}
