import { escapeHtml } from '#contract/rules/escape-html';
import { createStore } from './store';

declare const escaped: unique symbol;
type Html = string & { [escaped]: true };

export interface Confirmation {
  txt: Html;
  icon?: 'delete' | 'warning' | 'refresh';
  confirmBtnLabel?: string;
  cancelBtnLabel?: string;
  confirmBtnColor?: string;
  optionalBtnTxt?: string;
  optionalCb?: () => void;
  hideCancelBtn?: boolean;
  cb: (confirmed: boolean) => void;
}

export const confirmStore = createStore<Confirmation | null>(null);

export function confirm(confirmation: Confirmation): void {
  confirmStore.set(confirmation);
}

/** The only way to make a confirmation's text, so that a name put into it stays text. */
export function html(markup: TemplateStringsArray, ...values: string[]): Html {
  return String.raw({ raw: markup }, ...values.map(escapeHtml)) as Html;
}
