import { Document, Footer, Header, Packer, PageNumber, Paragraph, Tab, TextRun } from 'docx';
import { docxContent, runs, type Setting } from './docx-content';
import { DOCX_STYLES, twips, type DocxStyle } from './docx-styles';
import { PAGE, TEXT_WIDTH } from './look';
import type { RichDocument } from './rich-blocks';

const line = (style: DocxStyle, text: string): Paragraph => new Paragraph({ style, children: runs([{ text }]) });

function footerOf(text: string): Footer {
  const pageNumber = [new Tab(), 'Page ', PageNumber.CURRENT, ' of ', PageNumber.TOTAL_PAGES];
  const children = [...runs([{ text }]), ...pageNumber.map((part) => new TextRun({ children: [part] }))];
  const tabStops = [{ type: 'right', position: twips(TEXT_WIDTH) }] as const;
  return new Footer({ children: [new Paragraph({ style: 'Footer', tabStops, children })] });
}

export function writeDocx({ title, author, footer, stamp, titlePage, content }: RichDocument): Promise<Buffer> {
  const margin = twips(PAGE.margin);
  const page = {
    size: { width: twips(PAGE.width), height: twips(PAGE.height) },
    margin: { top: margin, right: margin, bottom: margin, left: margin },
  };
  const setting: Setting = { style: 'Normal', width: TEXT_WIDTH, numberings: [] };
  const heading = new Paragraph({ heading: 'Title', children: runs([{ text: title }]) });
  const body = docxContent(content, setting);
  const parts = titlePage
    ? [[line('Kicker', titlePage.kicker), heading, ...docxContent(titlePage.content, setting)], body]
    : [[heading, ...body]];
  const sections = parts.map((children) => ({
    properties: { page },
    headers: stamp ? { default: new Header({ children: [line('Stamp', stamp)] }) } : undefined,
    footers: { default: footerOf(footer) },
    children,
  }));
  const numbering = { config: setting.numberings };
  return Packer.toBuffer(
    new Document({ title, creator: author, lastModifiedBy: author, styles: DOCX_STYLES, numbering, sections }),
  );
}
