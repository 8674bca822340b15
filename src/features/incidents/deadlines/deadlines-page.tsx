import type { ReactElement } from 'react';
import { useIncident } from '../use-incident';
import { ControllerDuties } from './controller-duties';
import { CustomerDuties } from './customer-duties';
import { Notices } from './notices';
import { OtherNotices } from './other-notices';
import { SourceVendor } from './source-vendor';
import { Summary } from './summary';

export function DeadlinesPage(): ReactElement {
  return (
    <>
      <OtherNotices />
      {!useIncident().closed_at && <Summary />}
      <ControllerDuties />
      <CustomerDuties />
      <Notices />
      <SourceVendor />
    </>
  );
}
