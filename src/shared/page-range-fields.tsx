import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import type { DpaPages } from '#contract/document';
import { pageChoice, type PageChoice } from '#contract/dpas';
import { CheckboxField, TextField } from '#src/ui/fields';
import { Columns, Stack } from '#src/ui/layout';

const typedPages = z.object({ use_all_pages: z.boolean(), start_page: z.string(), end_page: z.string() });
type TypedPages = z.infer<typeof typedPages>;

/** What `PageRangeFields` holds, judged as the server will judge it. */
export const pageRangeForm = typedPages.pipe(pageChoice as z.ZodType<PageChoice, TypedPages>);

export function typedPagesOf({ use_all_pages, start_page, end_page, page_count }: DpaPages): TypedPages {
  return { use_all_pages, start_page: String(start_page ?? 1), end_page: String(end_page ?? page_count ?? '') };
}

export function describePages({ use_all_pages, start_page, end_page, page_count }: DpaPages): string {
  if (!use_all_pages) return `Pages ${start_page} to ${end_page}${page_count ? ` of ${page_count}` : ''}`;
  if (page_count === null) return 'All pages';
  return page_count === 1 ? '1 page' : `All ${page_count} pages`;
}

export function PageRangeFields(): ReactElement {
  const usesAll = useWatch<TypedPages, 'use_all_pages'>({ name: 'use_all_pages' });
  return (
    <Stack $gap={3}>
      <CheckboxField
        name="use_all_pages"
        label="Analyse all pages"
        hint="Clear this when the DPA is one part of a longer contract."
      />
      {!usesAll && (
        <Columns>
          <TextField name="start_page" label="First page" inputMode="numeric" />
          <TextField name="end_page" label="Last page" inputMode="numeric" />
        </Columns>
      )}
    </Stack>
  );
}
