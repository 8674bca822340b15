import { useId, useState, type ReactElement } from 'react';
import { EntityPicker, type PickedEntity } from '#src/shared/entity-picker';
import { Button } from '#src/ui/button';
import { Dialog } from '#src/ui/dialog';
import { Row, Stack } from '#src/ui/layout';

interface Props {
  fileName: string;
  onChoose: (entityId: string) => void;
  onClose: () => void;
}

export function JoinDialog({ fileName, onChoose, onClose }: Props): ReactElement {
  const [entity, setEntity] = useState<PickedEntity | null>(null);
  const id = useId();

  function choose(): void {
    if (entity) onChoose(entity.entity_id);
    onClose();
  }

  return (
    <Dialog title="Add to an existing entity" onClose={onClose}>
      <Stack $gap={1}>
        <label htmlFor={id}>Whose contract is {fileName}?</label>
        <EntityPicker id={id} value={entity} onChange={setEntity} />
      </Stack>
      <Row>
        <Button $look="primary" disabled={!entity} onClick={choose}>
          Choose
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </Row>
    </Dialog>
  );
}
