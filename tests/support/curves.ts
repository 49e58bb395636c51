export * from '../../bench/curve-families.ts';
export * from '../../bench/curve-judge.ts';
