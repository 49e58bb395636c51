/** A path on this site, under whatever sub-path it was built for. */
export function siteAddress(path: string): string {
  return import.meta.env.BASE_URL + path;
}

export function sourceAddress(path: string, line?: number): string {
  return siteAddress(`source/${path}/${line ? `#L${line}` : ''}`);
}
