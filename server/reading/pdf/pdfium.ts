import { setFlagsFromString } from 'node:v8';
import { PDFiumModule } from '@hyzyla/pdfium';

type Call =
  | 'malloc'
  | 'free'
  | 'FPDF_InitLibrary'
  | 'FPDF_GetLastError'
  | 'FPDF_LoadMemDocument'
  | 'FPDF_CloseDocument'
  | 'FPDF_GetPageCount'
  | 'FPDF_LoadPage'
  | 'FPDF_ClosePage'
  | 'FPDF_GetPageBoundingBox'
  | 'FPDF_RenderPageBitmap'
  | `FPDFPage_${'GetRotation' | 'CountObjects' | 'GetObject' | 'GetAnnotCount' | 'GetAnnot' | 'CloseAnnot' | 'Flatten'}`
  | `FPDFPageObj_${'GetType' | 'GetBounds' | 'GetMatrix'}`
  | `FPDFFormObj_${'CountObjects' | 'GetObject'}`
  | `FPDFAnnot_${'GetSubtype' | 'GetRect' | 'GetLink'}`
  | 'FPDFLink_GetAction'
  | 'FPDFAction_GetType'
  | `FPDFText_${'LoadPage' | 'ClosePage' | 'CountChars' | 'GetText' | 'GetUnicode' | 'IsGenerated' | 'GetTextObject' | 'GetLooseCharBox' | 'GetCharOrigin' | 'GetMatrix' | 'GetFontSize'}`
  | 'FPDFTextObj_GetFont'
  | 'FPDFFont_GetBaseFontName'
  | `FPDFBitmap_${'CreateEx' | 'Destroy'}`;

interface Heaps {
  HEAPF32: Float32Array;
  HEAPF64: Float64Array;
}

const SCRATCH_BYTES = 256;

/** PDFium's C interface. The package's typed classes give no positions, and its wrappers check every call. */
export interface Pdfium {
  call: Record<Call, (...parameters: number[]) => number>;
  /** An address for calls to write their results to, which `float` and `double` read. */
  scratch: number;
  float: (index: number) => number;
  double: (index: number) => number;
  /** A view that is valid until the next call, which may grow the memory. */
  bytes(address: number, length: number): Uint8Array;
}

let loaded: Promise<Pdfium> | undefined;

export const loadPdfium = (): Promise<Pdfium> => (loaded ??= instantiate());

/** After a trap the instance's memory cannot be trusted, so the next file gets a new one. */
export function discardPdfium(): void {
  loaded = undefined;
}

async function instantiate(): Promise<Pdfium> {
  // By default V8 optimises so much of PDFium, so early, that compiling costs more than it saves on a contract.
  setFlagsFromString('--wasm-tiering-budget=1000000000');
  const module = (await PDFiumModule({})) as Awaited<ReturnType<typeof PDFiumModule>> & Heaps;
  const call = module.wasmExports as Pdfium['call'];
  call.FPDF_InitLibrary();
  const scratch = call.malloc(SCRATCH_BYTES);
  return {
    call,
    scratch,
    float: (index) => module.HEAPF32[scratch / 4 + index] ?? 0,
    double: (index) => module.HEAPF64[scratch / 8 + index] ?? 0,
    bytes: (address, length) => module.HEAPU8.subarray(address, address + length),
  };
}
