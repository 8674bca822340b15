import { Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import type { EntityRecord } from '#contract/entity-ropa';
import type { Side } from '#contract/rules/ropa';
import { useAction } from '#src/lib/queries';
import { Button } from '#src/ui/button';
import { useEntity } from '../use-entity';

export function GenerateButton({ side, record }: { side: Side; record?: EntityRecord }): ReactElement | null {
  const { entity_id, active_dpa } = useEntity();
  const generate = useAction('/api/entity/ropa/create_entity_ropa_with_gen_ai');
  if (!active_dpa) return null;
  return (
    <Button
      $look={record ? 'plain' : 'primary'}
      busy={generate.isPending || record?.draft?.status === 'processing'}
      onClick={() => generate.mutate({ entity_id, side })}
    >
      <Sparkles /> {record?.draft?.status === 'done' ? 'Generate again' : 'Generate'}
    </Button>
  );
}
