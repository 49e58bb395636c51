/** Makes the value when it is first wanted, so that a figure far down the page costs nothing yet. */
export function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

export type Stepwise<Value> = (() => Value) & { steps: () => Generator<void> };

/** As `once`, for long work. A figure that gives `steps` as its `prepare` has it done without blocking the page. */
export function stepwise<Value>(work: () => Generator<void, Value>): Stepwise<Value> {
  const running = work();
  let last: IteratorResult<void, Value> | undefined;
  function* steps(): Generator<void> {
    while (!last?.done) {
      last = running.next();
      yield;
    }
  }
  function finish(): Value {
    while (!last?.done) last = running.next();
    return last.value;
  }
  return Object.assign(finish, { steps });
}
