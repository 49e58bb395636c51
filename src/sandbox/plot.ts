export * from '@observablehq/plot';
export * as Plot from '@observablehq/plot';
