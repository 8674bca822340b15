import {
  Document,
  Footer,
  Header,
  Packer,
  PageNumber,
  Paragraph,
  Tab,
  TableOfContents,
  TextRun,
  type FileChild,
} from 'docx';
import { estimatePageNumbersWith } from 'docx/layout';
import { docxContent, runs, type Setting } from './docx-content';
import { DOCX_STYLES, twips, type DocxStyle } from './docx-styles';
import { PAGE, TEXT_WIDTH } from './look';
import { hasChapters, type RichDocument } from './rich-blocks';

const line = (style: DocxStyle, text: string): Paragraph => new Paragraph({ style, children: runs([{ text }]) });

function footerOf(text: string): Footer {
  const pageNumber = [new Tab(), 'Page ', PageNumber.CURRENT, ' of ', PageNumber.TOTAL_PAGES];
  const children = [...runs([{ text }]), ...pageNumber.map((part) => new TextRun({ children: [part] }))];
  const tabStops = [{ type: 'right', position: twips(TEXT_WIDTH) }] as const;
  return new Footer({ children: [new Paragraph({ style: 'Footer', tabStops, children })] });
}

function contents(): FileChild[] {
  return [
    line('ContentsTitle', 'Contents'),
    new TableOfContents('Contents', { hyperlink: true, headingStyleRange: '1-1' }),
  ];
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
  const chapters = hasChapters(content) ? contents() : [];
  const parts = titlePage
    ? [[line('Kicker', titlePage.kicker), heading, ...docxContent(titlePage.content, setting), ...chapters], body]
    : [[heading, ...body]];
  const sections = parts.map((children) => ({
    properties: { page },
    headers: stamp ? { default: new Header({ children: [line('Stamp', stamp)] }) } : undefined,
    footers: { default: footerOf(footer) },
    children,
  }));
  const numbering = { config: setting.numberings };
  // Otherwise the contents would have no page numbers until the reader let Word update them.
  const pageNumbers = titlePage && estimatePageNumbersWith({ guess: true });
  return Packer.toBuffer(
    new Document({
      title,
      creator: author,
      lastModifiedBy: author,
      styles: DOCX_STYLES,
      numbering,
      sections,
      pageNumbers,
    }),
  );
}
