export { html, svg } from 'htl';
export * as htl from 'htl';
