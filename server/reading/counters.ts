const NUMERALS = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
const LARGEST_NUMERAL = 3999;

function roman(value: number): string {
  const [numeral, worth] = NUMERALS.find((entry) => entry[1] <= value) ?? [];
  return numeral && worth ? numeral + roman(value - worth) : '';
}

/** After z, contracts count aa, bb, cc. */
const letters = (value: number): string => String.fromCharCode(97 + ((value - 1) % 26)).repeat(Math.ceil(value / 26));

export function formatCounter(value: number, style: string): string {
  if (value < 1 || value > LARGEST_NUMERAL) return String(value);
  if (style === 'decimalZero') return String(value).padStart(2, '0');
  if (!/^(?:lower|upper)/.test(style)) return String(value);
  const written = style.endsWith('Roman') ? roman(value) : letters(value);
  return style.startsWith('upper') ? written.toUpperCase() : written;
}
