import type { Box } from '../layout/geometry';
import type { PdfPage } from './open-pdf';

const OBJECT = { path: 2, image: 3, form: 5 };

type Place = (x: number, y: number) => [number, number];

/** Where a page has drawn shapes, and the share of it that pictures cover. */
export function pageArt({ pdfium, handle, size, show }: PdfPage): { shapes: Box[]; pictured: number } {
  const { call, scratch, float } = pdfium;
  const shapes: Box[] = [];
  let pictured = 0;

  function visit(object: number, place: Place): void {
    const type = call.FPDFPageObj_GetType(object);
    if (type === OBJECT.form) {
      call.FPDFPageObj_GetMatrix(object, scratch);
      const [a, b, c, d, e, f] = [float(0), float(1), float(2), float(3), float(4), float(5)];
      const inner: Place = (x, y) => place(a * x + c * y + e, b * x + d * y + f);
      const count = call.FPDFFormObj_CountObjects(object);
      for (let index = 0; index < count; index++) visit(call.FPDFFormObj_GetObject(object, index), inner);
    } else if (type === OBJECT.path || type === OBJECT.image) {
      call.FPDFPageObj_GetBounds(object, scratch, scratch + 4, scratch + 8, scratch + 12);
      const box = show(...place(float(0), float(1)), ...place(float(2), float(3)));
      if (type === OBJECT.path) shapes.push(box);
      else pictured += ((box.right - box.left) * (box.bottom - box.top)) / (size.width * size.height);
    }
  }

  const count = call.FPDFPage_CountObjects(handle);
  for (let index = 0; index < count; index++) visit(call.FPDFPage_GetObject(handle, index), (x, y) => [x, y]);
  return { shapes, pictured };
}
