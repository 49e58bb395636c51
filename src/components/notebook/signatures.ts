/** One public name of the library, or with `owner` one field or method of a type. The build writes a list of them. */
export type Signature = {
  name: string;
  from: string;
  owner?: string;
  isType?: boolean;
  signature: string;
  summary: string;
};
