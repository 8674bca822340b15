import type { ReactElement } from 'react';
import type { Provider } from '#contract/rules/sign-in';
import google from './google.svg';
import microsoft from './microsoft.svg';

const MARKS: Record<Provider, string> = { google, microsoft };

export function ProviderMark({ provider }: { provider: Provider }): ReactElement {
  return <img src={MARKS[provider]} alt="" width={16} height={16} />;
}
