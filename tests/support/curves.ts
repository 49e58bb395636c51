export * from '../../src/benchmarks/curve-families.ts';
export * from '../../src/benchmarks/curve-judge.ts';
