/** A setting as a path that starts and ends with a slash. */
function readBasePath(setting = '', name = 'BASE_PATH'): string {
  const parts = setting.split('/').filter(Boolean);
  if (parts.some((part) => !/^[\w~.-]+$/.test(part) || /^\.+$/.test(part))) {
    throw new Error(`${name} must be a plain path such as /moving-parts/, but it is "${setting}".`);
  }
  return `/${parts.map((part) => `${part}/`).join('')}`;
}

/** Where the site will be served. SITE_URL is its whole address, and so implies BASE_PATH. */
export function readSiteAddress({ SITE_URL, BASE_PATH }: NodeJS.ProcessEnv): { site?: string; base: string } {
  if (!SITE_URL) return { base: readBasePath(BASE_PATH) };
  const url = URL.parse(SITE_URL);
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username || url.password) {
    throw new Error(`SITE_URL must be an address such as https://example.org/moving-parts/, but it is "${SITE_URL}".`);
  }
  const base = readBasePath(url.pathname, "SITE_URL's path");
  if (BASE_PATH && readBasePath(BASE_PATH) !== base) {
    throw new Error(`BASE_PATH is "${BASE_PATH}", but SITE_URL's path is "${base}". Set only SITE_URL.`);
  }
  return { site: url.origin, base };
}
