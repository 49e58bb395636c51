import * as v from 'valibot';

export function numberFrom(min: number, max: number): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

export function integerFrom(min: number, max: number): v.GenericSchema<unknown, number> {
  return v.pipe(numberFrom(min, max), v.integer());
}
