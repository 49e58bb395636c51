// The package exports this only through its library, which loads everything else from a CDN.
export { md } from '../../node_modules/@observablehq/notebook-kit/dist/src/runtime/stdlib/md.js';
