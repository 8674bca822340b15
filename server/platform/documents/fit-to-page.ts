import type { Blob } from 'node:buffer';
import type { Stream } from 'node:stream';
import type { Feature } from 'write-excel-file/node';
import { getOrderOfSiblings, insertElementMarkupAccordingToOrderOfSiblings } from 'write-excel-file/utility';

/** In characters. Across landscape A4, a wider sheet would shrink to type that nobody can read. */
const MAX_WIDTH = 280;
const SHEET = 'xl/worksheets/sheet{id}.xml';
const FIT = '<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>';
/** As many pages down as it takes, between margins in inches. */
const PRINTING: Record<string, Record<string, number>> = {
  pageSetup: { fitToHeight: 0 },
  pageMargins: { left: 0.3, right: 0.3 },
};

const fits = (columns: { width?: number }[] = []): boolean =>
  columns.reduce((sum, { width = 0 }) => sum + width, 0) <= MAX_WIDTH;

/** Prints each row on one page, as a breach's contact list must be when the systems are down. */
export const fitToPage: Feature<Stream | Buffer | Blob> = {
  files: {
    transform: {
      [SHEET]: {
        transform: (xml, { columns }) =>
          fits(columns)
            ? insertElementMarkupAccordingToOrderOfSiblings(
                xml,
                FIT,
                getOrderOfSiblings(SHEET, 'worksheet') ?? [],
                'worksheet',
              )
            : xml,
        transformElementAttributes: (tag, attributes) => ({ ...attributes, ...PRINTING[tag] }),
      },
    },
  },
};
