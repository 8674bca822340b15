import type { ReactElement } from 'react';
import { encode } from 'uqr';
import { color } from '#src/ui/theme';

/** Drawn here, so that the secret goes to no service. */
export function QrCode({ text, label }: { text: string; label: string }): ReactElement {
  const { data, size } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      width={size * 4}
      height={size * 4}
      shapeRendering="crispEdges"
      style={{ alignSelf: 'center' }}
    >
      <path d={`M0 0h${size}v${size}H0z`} fill={color.surface} />
      <path d={squares.join('')} fill={color.ink} />
    </svg>
  );
}
