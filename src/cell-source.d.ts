declare module '*.cell.ts?cell' {
  const source: import('./components/kit/cell/cell-definition.ts').CellSource;
  export default source;
}
