/** Shared by the writers, so that both formats look alike. Lengths are in points. */
export const PAGE = { width: 595.3, height: 841.9, margin: 62 };
export const TEXT_WIDTH = PAGE.width - 2 * PAGE.margin;

export const COLORS = {
  ink: '#14213D',
  muted: '#586077',
  line: '#D5D6D2',
  link: '#1D4FA8',
  sunken: '#F2F2ED',
  accent: '#E5AB33',
  accentWash: '#FFF6E0',
};

const TONES = { good: '#17663F', warning: '#7D4E00', bad: '#AE2318', neutral: COLORS.muted };
export type Tone = keyof typeof TONES;
const WASHES: Record<Tone, string> = { good: '#E7F5EC', warning: '#FFF3D6', bad: '#FDECEA', neutral: COLORS.sunken };

export function cellLook({ tone, isHeading }: { tone?: Tone; isHeading?: boolean }): CellLook {
  if (tone) return { bold: true, color: TONES[tone], fill: WASHES[tone] };
  return isHeading ? { bold: true, fill: COLORS.sunken } : {};
}

interface CellLook {
  bold?: boolean;
  color?: string;
  fill?: string;
}

export interface TextStyle {
  size: number;
  before: number;
  after: number;
  bold?: boolean;
  color?: string;
}

export const STYLES = {
  title: { size: 21, before: 0, after: 10, bold: true },
  kicker: { size: 12, before: 90, after: 12, bold: true, color: COLORS.muted },
  heading1: { size: 15, before: 20, after: 6, bold: true },
  heading2: { size: 12.5, before: 16, after: 4, bold: true },
  heading3: { size: 10, before: 10, after: 3, bold: true },
  paragraph: { size: 10, before: 0, after: 6 },
  caption: { size: 9, before: 0, after: 6, color: COLORS.muted },
  item: { size: 10, before: 0, after: 3 },
  cell: { size: 9, before: 0, after: 0 },
  passage: { size: 9.5, before: 0, after: 0 },
  label: { size: 8, before: 2, after: 2, bold: true, color: COLORS.muted },
  stamp: { size: 8, before: 0, after: 0, bold: true, color: TONES.bad },
  footer: { size: 8, before: 0, after: 0, color: COLORS.muted },
} satisfies Record<string, TextStyle>;
export type StyleName = keyof typeof STYLES;

export const CELL_PADDING = { x: 6, y: 3.5 };
