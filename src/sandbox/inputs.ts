import '@observablehq/inputs/dist/index.css';

export * from '@observablehq/inputs';
export * as Inputs from '@observablehq/inputs';
