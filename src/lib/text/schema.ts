import * as v from 'valibot';
import { refuse } from '../checks.ts';

// A schema's message is what the value must be. Limits that the calls also hold are left to those calls.
export const aNumber = (): v.NumberSchema<string> => v.number('a number');
export const someText = (): v.StringSchema<string> => v.string('text');
export const aFlag = (): v.BooleanSchema<string> => v.boolean('true or false');
export const aPoint = (): v.GenericSchema<{ x: number; y: number }> =>
  anObject({ x: aNumber(), y: aNumber() });

/** Fields that it does not name are dropped. */
export function anObject<const Fields extends v.ObjectEntries>(
  fields: Fields,
): v.ObjectSchema<Fields, string> {
  return v.object(fields, 'an object');
}

export function aList<Item extends v.GenericSchema>(item: Item): v.ArraySchema<Item, string> {
  return v.array(item, 'an array');
}

export function aWholeNumber(min: number, max: number): v.GenericSchema<number> {
  const message = `a whole number from ${min} to ${max}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

/** The value in the schema's shape, or an `InputError` that names the first field at fault. */
export function readShape<Schema extends v.GenericSchema>(
  name: string,
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], message, input }] = result.issues;
  const place = path
    .map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('');
  return refuse(
    `${name}${place}`.replace(/^\./, ''),
    path.at(-1)?.origin === 'key' ? 'given' : message,
    input,
  );
}
