import pdfmake from 'pdfmake';
import type { Content, ContentText } from 'pdfmake/interfaces';
import { COLORS, PAGE, STYLES, TEXT_WIDTH, type StyleName } from './look';
import { pdfContent, styled } from './pdf-content';
import { fontNotes, FONTS } from './pdf-font';
import { hasChapters, type RichDocument } from './rich-blocks';

const FONT_FILES: unknown[] = Object.values(FONTS).flatMap(Object.values);
pdfmake.setFonts(FONTS);
pdfmake.setLocalAccessPolicy((path) => FONT_FILES.includes(path));
pdfmake.setUrlAccessPolicy(() => false);

const line = (style: StyleName, text: string): ContentText => styled(style, [{ text }]);

function opening(document: RichDocument): Content {
  const { title, titlePage, content } = document;
  const heading = [line('title', title), ...fontNotes(JSON.stringify(document)).map((note) => line('caption', note))];
  if (!titlePage) return heading;
  const entry = { fontSize: STYLES.cell.size, color: COLORS.ink };
  const contents = {
    toc: { title: line('heading2', 'Contents'), textStyle: entry, numberStyle: entry, outlines: true },
  };
  return {
    stack: [
      line('kicker', titlePage.kicker),
      heading,
      pdfContent(titlePage.content),
      hasChapters(content) ? contents : [],
    ],
    pageBreak: 'after',
  };
}

export function writePdf(document: RichDocument): Promise<Buffer> {
  const { title, author, footer, stamp, content } = document;
  return pdfmake
    .createPdf({
      info: { title, author, creator: 'Proviso' },
      language: 'en-GB',
      pageSize: { width: PAGE.width, height: PAGE.height },
      pageMargins: PAGE.margin,
      defaultStyle: { lineHeight: 1.15 },
      content: [opening(document), ...pdfContent(content)],
      header: stamp && (() => ({ ...line('stamp', stamp), alignment: 'right', margin: [PAGE.margin, 34] })),
      footer: (page, pages) => ({
        columns: [
          { ...line('footer', footer), width: TEXT_WIDTH * 0.8 },
          { ...line('footer', `Page ${page} of ${pages}`), alignment: 'right' },
        ],
        margin: [PAGE.margin, 20, PAGE.margin, 0],
      }),
    })
    .getBuffer();
}
