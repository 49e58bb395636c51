// These reach a reader's cells as they are, and our own code calls little of them.
declare module '@observablehq/inputs';
declare module 'htl';

// Notebook Kit's types refer to these.
declare module '@observablehq/runtime' {
  export type VariableDefinition = (...inputs: unknown[]) => unknown;
  export type Variable = { define(name: string, inputs: string[], body: VariableDefinition): void; delete(): void };
  export type Module = { variable(): Variable };
  export class Runtime {
    module(): Module;
  }
}
