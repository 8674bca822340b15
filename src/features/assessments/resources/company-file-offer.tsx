import type { ReactElement } from 'react';
import { useAction, useRead } from '#src/lib/queries';
import { Button } from '#src/ui/button';
import { Muted, Row } from '#src/ui/layout';

interface Props {
  dpia_id: string;
  ai_resource_type: string;
}

/** The company's newest file of the very kind that an empty slot asks for. */
export function CompanyFileOffer({ dpia_id, ai_resource_type }: Props): ReactElement | undefined {
  const policies = useRead('/api/account/files_get_list', {}).data?.account_files_list.policies;
  const add = useAction('/api/dpia/edit_info');
  const file = policies?.find(({ resource_type }) => resource_type === ai_resource_type);
  if (!file) return undefined;
  const update_data = { resource_item_id: file.resource_item_id, ai_resource_type };
  return (
    <Row>
      <Muted>Your company files have “{file.display_name}”.</Muted>
      <Button
        $small
        aria-label={`Use it: ${file.display_name}`}
        busy={add.isPending}
        onClick={() => add.mutate({ dpia_id, update_function: 'add_ai_resource', update_data })}
      >
        Use it
      </Button>
    </Row>
  );
}
