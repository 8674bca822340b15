import { readWorkbook } from '#server/reading/sheets/read-workbook';

/** A controller's record that answers all that Article 30(1) asks. */
export const PAYROLL = {
  activity_name: 'Payroll',
  user_role: 'Controller',
  purpose_processing: 'Paying staff',
  data_subjects: 'Employees',
  personal_data_processed: 'Names\nBank details',
  recipients: 'Our bank',
  countries: 'None',
  retention_schedule: 'Six years',
  toms: 'Encryption at rest',
};

export const addRecord = async (user, fields = {}) =>
  (await user.call('/api/ropa/new_custom_ropa_entry', fields)).cropa_id;

export const getRecord = (user, cropa_id) => user.call('/api/ropa/get_custom_ropa_entry', { cropa_id });

/** By sheet, the rows of an exported workbook, each by its headings. Empty cells are left out. */
export function rowsOf(content: Buffer) {
  return Object.fromEntries(
    readWorkbook(content).map(({ name, rows: [headings, ...rows] }) => [
      name,
      rows.map(({ cells }) =>
        Object.fromEntries(cells.flatMap((cell, index) => (cell ? [[headings.cells[index].text, cell.text]] : []))),
      ),
    ]),
  );
}
