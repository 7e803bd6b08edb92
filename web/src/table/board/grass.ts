import { scatter } from '#ui';

export const GRASS = '#7b8b52';
const SIZE = 768;
let tile: string | undefined;

/** A tile of grass and worn earth. An image costs far less to repaint than an SVG filter would. */
export function grass(): string {
  if (tile) return tile;
  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
  const [paint, next] = [canvas.getContext('2d', { willReadFrequently: true })!, scatter(20_170)];
  paint.fillStyle = GRASS;
  paint.fillRect(0, 0, SIZE, SIZE);
  for (let count = 0; count < 110; count++) {
    const [x, y, radius] = [next() * SIZE, next() * SIZE, 24 + next() * next() * 130];
    const colour = ['74 100 52', '160 158 98', '146 124 82', '98 124 62'][count % 4]!;
    // Drawn again across each edge, so that the tiles meet without a seam.
    for (const across of [x, x + (x < SIZE / 2 ? SIZE : -SIZE)]) {
      for (const down of [y, y + (y < SIZE / 2 ? SIZE : -SIZE)]) {
        const patch = paint.createRadialGradient(across, down, 0, across, down, radius);
        patch.addColorStop(0, `rgb(${colour} / 42%)`);
        patch.addColorStop(1, `rgb(${colour} / 0%)`);
        paint.fillStyle = patch;
        paint.fillRect(across - radius, down - radius, 2 * radius, 2 * radius);
      }
    }
  }
  const grain = paint.getImageData(0, 0, SIZE, SIZE);
  for (let at = 0; at < grain.data.length; at += 4) {
    const shade = (next() - 0.5) * 22;
    for (let channel = at; channel < at + 3; channel++) grain.data[channel]! += shade;
  }
  paint.putImageData(grain, 0, 0);
  return (tile = canvas.toDataURL('image/jpeg', 0.8));
}
