/** The first line of the source that has this name outside a comment. */
export function lineOfName(source: string, name: string): number | undefined {
  const has = (line: string): boolean =>
    line
      .split('//')[0]
      .split(/[^\w$]+/)
      .includes(name);
  return source.split('\n').findIndex(has) + 1 || undefined;
}
