import { bakeTriangle, roundTogether } from '../../../lib/raster/internal.ts';
import { PANEL, PANEL_CORNERS } from './triangle.ts';

/** Made once, and shared by every figure that recolours it. */
export const PANEL_WEIGHTS = bakeTriangle(PANEL, PANEL_CORNERS, roundTogether);
