import { PDFiumLibrary } from '@hyzyla/pdfium';
import {
  concatTransformationMatrix,
  degrees,
  drawObject,
  PDFDocument,
  popGraphicsState,
  pushGraphicsState,
} from 'pdf-lib';

const DOTS_PER_INCH = 150;

interface Scanner {
  /** The pages to scan, counted from 1; the others keep their text. All of them unless given. */
  pages?: number[];
  /** How askew the paper lay, in degrees. */
  tilt?: number;
  /** The scanned pages' rotation, in degrees. */
  rotation?: number;
}

/** Replaces a PDF's pages with grey pictures of them. */
export async function scanPdf(
  original: Uint8Array,
  { pages, tilt = 0, rotation = 0 }: Scanner = {},
): Promise<Uint8Array> {
  const library = await PDFiumLibrary.init();
  const source = await library.loadDocument(original);
  const pdf = await PDFDocument.load(original);
  for (const [index, old] of pdf.getPages().entries()) {
    if (pages && !pages.includes(index + 1)) continue;
    const picture = await source.getPage(index).render({ scale: DOTS_PER_INCH / 72, render: 'bitmap' });
    const grey = picture.data.filter((_, byte) => byte % 4 === 1);
    const image = pdf.context.flateStream(grey, {
      Subtype: 'Image',
      Width: picture.width,
      Height: picture.height,
      ColorSpace: 'DeviceGray',
      BitsPerComponent: 8,
    });
    const { width, height } = old.getSize();
    pdf.removePage(index);
    const page = pdf.insertPage(index, [width, height]);
    const [cos, sin] = [Math.cos((tilt * Math.PI) / 180), Math.sin((tilt * Math.PI) / 180)];
    page.pushOperators(
      pushGraphicsState(),
      concatTransformationMatrix(
        width * cos,
        width * sin,
        -height * sin,
        height * cos,
        (height * sin) / 2,
        (-width * sin) / 2,
      ),
      drawObject(page.node.newXObject('Scan', pdf.context.register(image))),
      popGraphicsState(),
    );
    page.setRotation(degrees(rotation));
  }
  source.destroy();
  library.destroy();
  return pdf.save();
}
