export const color = {
  paper: '#FAFAF7',
  surface: '#FFFFFF',
  sunken: '#F2F2ED',
  line: '#E3E3DD',
  control: '#868C9B',
  ink: '#14213D',
  muted: '#586077',
  accent: '#FFCC65',
  accentDeep: '#E5AB33',
  accentWash: '#FFF6E0',
  highlight: '#FFE3A3',
  scrim: 'rgb(20 33 61 / 40%)',
} as const;

export const tones = {
  good: { text: '#17663F', wash: '#E7F5EC', solid: '#2E9662' },
  warning: { text: '#7D4E00', wash: '#FFF3D6', solid: '#E5AB33' },
  bad: { text: '#AE2318', wash: '#FDECEA', solid: '#D23F31' },
  neutral: { text: color.muted, wash: color.sunken, solid: '#C4C7CF' },
} as const;
export type Tone = keyof typeof tones;

/** Steps of the 4 px grid, as a CSS value. */
export const space = (...steps: number[]): string => steps.map((step) => `${step * 4}px`).join(' ');

export const text = {
  small: 'font-size: 12px; line-height: 16px;',
  detail: 'font-size: 13px; line-height: 20px;',
  body: 'font-size: 14px; line-height: 20px;',
  heading: 'font-size: 16px; line-height: 24px; font-weight: 600; letter-spacing: -0.01em;',
  title: 'font-size: 22px; line-height: 28px; font-weight: 650; letter-spacing: -0.02em;',
} as const;

export const radius = { small: '4px', control: '6px', card: '10px' } as const;
export const hairline = `1px solid ${color.line}`;
export const shadow = { page: '0 1px 3px rgb(20 33 61 / 12%)', floating: '0 8px 28px rgb(20 33 61 / 16%)' } as const;
export const layer = { sticky: 10, cover: 15, dialog: 30, menu: 35, toast: 40 } as const;
export const NARROW = '(max-width: 1024px)';
export const media = { phone: '@media (max-width: 600px)', narrow: `@media ${NARROW}` } as const;
export const HEADER_HEIGHT = space(14);
