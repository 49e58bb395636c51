// Control points from public bug reports against other libraries. A report is at github.com/ followed by its name.
import { curveOf } from './curves.ts';

export const REPORTED_CURVES = [
  { report: 'Pomax/bezierjs/issues/37', curve: curveOf(100, 25, 100, 25, 110, 100, 150, 195), distance: 10 },
  {
    report: 'Pomax/bezierjs/issues/63',
    curve: curveOf(193.15625, 203.84375, 193.15625, 203.84375, 213.125, 209.46875),
    distance: 10,
  },
  { report: 'Pomax/bezierjs/issues/221', curve: curveOf(21, 59, 59, 84, 153, 16, 189, 41), distance: 25 },
  {
    report: 'Pomax/bezierjs/issues/102',
    curve: curveOf(136.65, 113.85, 215.26999999, 117.74, 293.89, 113.85, 372.07, 111.69),
    distance: 10,
  },
  { report: 'Pomax/bezierjs/issues/148', curve: curveOf(-750, 25, -650, 25, -700, 25, -600, 25), distance: 5 },
  { report: 'Pomax/bezierjs/issues/18', curve: curveOf(213, 203, 35, 200, 220, 260, 220, 40), distance: 10 },
  {
    report: 'Pomax/bezierjs/issues/72',
    curve: curveOf(
      25.308000000000003,
      10.260000000000002,
      25.848000000000003,
      10.728000000000002,
      25.848000000000003,
      11.304000000000002,
    ),
    distance: 10,
    tolerance: 0.0012143080752705958,
  },
  {
    report: 'linebender/kurbo/issues/344',
    curve: curveOf(51, 0, -0.0859375, 161.640625, 0, 164, 0, 164),
    distance: -8,
    tolerance: 0.01,
  },
  {
    report: 'linebender/kurbo/issues/313',
    curve: curveOf(602.469, 286.585, 641.975, 286.585, 562.963, 286.585, 562.963, 286.585),
    distance: 0.5,
    tolerance: 0.001,
  },
  { report: 'linebender/kurbo/issues/477', curve: curveOf(2685, -1251, 2253, -1303, 2253, -1303), distance: 10 },
  {
    report: 'linebender/kurbo/issues/57',
    curve: curveOf(0, 0, 32.5, 20, 65, 40),
    distance: 10,
    query: { x: 90, y: 30 },
  },
  { report: 'linebender/kurbo/issues/122', curve: curveOf(0.2, 0.73, 0.35, 1.08, 0.85, 1.08, 1, 0.73), distance: 10 },
  {
    report: 'revarbat/BOSL/issues/50',
    curve: curveOf(3.98743, 5.29979, -8.21663, -2.76544, -5.4184, -5.00586, 8.26971, -0.0435725),
    distance: 10,
    query: { x: 0, y: 0 },
  },
];
