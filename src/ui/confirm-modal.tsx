import { RefreshCw, Trash2, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from './button';
import { confirmStore } from './confirm-store';
import { Dialog } from './dialog';
import { Row } from './layout';
import { color } from './theme';

const ICONS = { delete: Trash2, warning: TriangleAlert, refresh: RefreshCw };

export function ConfirmModal(): ReactElement | null {
  const data = confirmStore.useValue();
  if (!data) return null;
  const { icon = 'delete', confirmBtnLabel = 'Yes', cancelBtnLabel = 'Cancel', confirmBtnColor = color.accent } = data;
  const Icon = ICONS[icon];
  const closeThen = (next?: () => void) => (): void => {
    confirmStore.set(null);
    next?.();
  };
  const cancel = closeThen(() => data.cb(false));

  return (
    <Dialog
      title={
        <Row as="span">
          <Icon /> Are you sure?
        </Row>
      }
      marksFocus={!data.hideCancelBtn}
      onClose={cancel}
    >
      <p dangerouslySetInnerHTML={{ __html: data.txt }} />
      <Row>
        <Button $look="primary" style={{ background: confirmBtnColor }} onClick={closeThen(() => data.cb(true))}>
          {confirmBtnLabel}
        </Button>
        {data.optionalBtnTxt && <Button onClick={closeThen(data.optionalCb)}>{data.optionalBtnTxt}</Button>}
        {!data.hideCancelBtn && (
          <Button data-autofocus onClick={cancel}>
            {cancelBtnLabel}
          </Button>
        )}
      </Row>
    </Dialog>
  );
}
