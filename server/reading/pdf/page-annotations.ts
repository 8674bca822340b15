import type { Box } from '../layout/geometry';
import type { PdfPage } from './open-pdf';

const ANNOTATION = { link: 2, freeText: 3, widget: 20 };
const URI_ACTION = 3;

/** Where a page links to the web, and whether it has form fields or typed-on text, which its text layer leaves out. */
export function pageAnnotations({ pdfium, handle, show }: PdfPage): { links: Box[]; hasFields: boolean } {
  const { call, scratch, float } = pdfium;
  const links: Box[] = [];
  let hasFields = false;
  const count = call.FPDFPage_GetAnnotCount(handle);
  for (let index = 0; index < count; index++) {
    const annotation = call.FPDFPage_GetAnnot(handle, index);
    const type = call.FPDFAnnot_GetSubtype(annotation);
    hasFields ||= type === ANNOTATION.freeText || type === ANNOTATION.widget;
    if (
      type === ANNOTATION.link &&
      call.FPDFAction_GetType(call.FPDFLink_GetAction(call.FPDFAnnot_GetLink(annotation))) === URI_ACTION
    ) {
      call.FPDFAnnot_GetRect(annotation, scratch);
      links.push(show(float(0), float(1), float(2), float(3)));
    }
    call.FPDFPage_CloseAnnot(annotation);
  }
  return { links, hasFields };
}
