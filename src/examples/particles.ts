import {
  createParticles,
  drawBitmap,
} from 'moving-parts/particles';

// Pixels with y down, and seconds. readEffect gives the same
// kind of object from a file that the editor saved.
export const torch = createParticles(
  {
    emitters: [
      {
        rate: 120,
        life: [0.5, 1],
        spread: 0.5,
        speed: [30, 70],
        size: [20, 4],
        alpha: [0.6, 0],
        color: ['#ffc860', '#c0280a'],
        blend: 'add',
      },
    ],
  },
  { origin: { x: 50, y: 90 } },
);

// Each frame, with the place that the effect has moved to.
for (let frame = 0; frame < 90; frame++) {
  torch.step(1 / 60, { x: 50, y: 90 });
}

// Draw over an opaque ImageData, which here is black. Or
// read torch.layers yourself.
export const data = new Uint8ClampedArray(4 * 100 * 100);
for (let at = 3; at < data.length; at += 4) data[at] = 255;
drawBitmap({ width: 100, height: 100, data }, torch.layers);
