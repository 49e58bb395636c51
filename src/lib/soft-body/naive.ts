import { bodyOf, type SoftBody } from './body.ts';
import { createModel, type Method } from './model.ts';
import { checkedOptions, type SoftBodyOptions } from './options.ts';

/** A body with part of the method taken away. */
export function createNaiveBody(options: SoftBodyOptions, method: Partial<Method>): SoftBody {
  return bodyOf(createModel(checkedOptions(options), method));
}
