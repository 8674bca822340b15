import { strToU8, zipSync } from 'fflate';

export const zipOf = (parts: Record<string, string>) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)]))));

const relationships = (list: [id: string, type: string, target: string][]) =>
  `<Relationships>${list.map(([id, type, target]) => `<Relationship Id="${id}" Type="x/${type}" Target="${target}"/>`).join('')}</Relationships>`;

export const rowsXml = (rows: string[][]) =>
  `<sheetData>${rows
    .map((cells) => `<row>${cells.map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join('')}</row>`)
    .join('')}</sheetData>`;

/** Each sheet is the XML inside its root. A cell's style is its place in `formats`: a built-in id, or a pattern. */
export function xlsxOf(
  sheets: { name: string; xml: string; state?: string }[],
  { formats = [0] as (number | string)[], strings = '', book = '' } = {},
) {
  const idOf = (format, index) => (typeof format === 'number' ? format : 200 + index);
  return zipOf({
    '[Content_Types].xml': '<Types/>',
    '_rels/.rels': relationships([['r', 'officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook>${book}<sheets>${sheets
      .map(({ name, state = 'visible' }, index) => `<sheet name="${name}" state="${state}" r:id="s${index}"/>`)
      .join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships([
      ['a', 'styles', 'styles.xml'],
      ['b', 'sharedStrings', '/xl/strings.xml'],
      ...sheets.map((_sheet, index) => [`s${index}`, 'worksheet', `s${index}.xml`]),
    ]),
    'xl/_rels/s0.xml.rels': relationships([['link', 'hyperlink', 'https://example.com/dpa']]),
    'xl/strings.xml': `<sst>${strings}</sst>`,
    'xl/styles.xml': `<styleSheet><numFmts>${formats
      .map((format, index) =>
        typeof format === 'number' ? '' : `<numFmt numFmtId="${idOf(format, index)}" formatCode='${format}'/>`,
      )
      .join(
        '',
      )}</numFmts><cellXfs>${formats.map((format, index) => `<xf numFmtId="${idOf(format, index)}"/>`).join('')}</cellXfs></styleSheet>`,
    ...Object.fromEntries(sheets.map(({ xml }, index) => [`xl/s${index}.xml`, `<worksheet>${xml}</worksheet>`])),
  });
}

export const odsOf = (tables: string, styles = '') =>
  zipOf({
    'content.xml': `<office:document-content><office:automatic-styles>${styles}</office:automatic-styles><office:body><office:spreadsheet>${tables}</office:spreadsheet></office:body></office:document-content>`,
  });

export const csvFile = (...lines: string[]) => ({ name: 'vendors.csv', content: `${lines.join('\n')}\n` });
