/** BASE_PATH as a path that starts and ends with a slash. */
export function readBasePath(setting = ''): string {
  const parts = setting.split('/').filter(Boolean);
  if (parts.some((part) => !/^[\w~.-]+$/.test(part) || /^\.+$/.test(part))) {
    throw new Error(`BASE_PATH must be a plain path such as /moving-parts/, but it is "${setting}".`);
  }
  return `/${parts.map((part) => `${part}/`).join('')}`;
}
