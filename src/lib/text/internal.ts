export {
  aFlag,
  aList,
  aNumber,
  anObject,
  aPoint,
  aWholeNumber,
  readShape,
  someText,
} from './schema.ts';
