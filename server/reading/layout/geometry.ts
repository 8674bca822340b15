/** In points, from the top left corner. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Size {
  width: number;
  height: number;
}

export const turnSize = (size: Size, turns: number): Size =>
  turns % 2 ? { width: size.height, height: size.width } : size;

/** Where a box ends up when its page, of the size given, makes that many quarter turns clockwise. */
export function turnBox(box: Box, { width, height }: Size, turns: number): Box {
  const { left, top, right, bottom } = box;
  switch (turns & 3) {
    case 1:
      return { left: height - bottom, top: left, right: height - top, bottom: right };
    case 2:
      return { left: width - right, top: height - bottom, right: width - left, bottom: height - top };
    case 3:
      return { left: top, top: width - right, right: bottom, bottom: width - left };
    default:
      return box;
  }
}

export function quantile(values: number[], share: number): number {
  return Float64Array.from(values).toSorted()[Math.min(Math.floor(values.length * share), values.length - 1)] ?? 0;
}

export const median = (values: number[]): number => quantile(values, 0.5);
