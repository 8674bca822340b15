import { unsupported } from '../faults';
import type { ReadError } from '../read-error';

export const notASheet = (what: string): ReadError =>
  unsupported(what, 'Save the list as XLSX, ODS or CSV, then import that.');
