/** The version of the link's own layout. Each figure versions its state apart from this. */
const LINK_FORMAT = 1;
/** Chat and mail programs tend to cut longer addresses. */
export const MAX_LINK_LENGTH = 16_000;
/** What sticks to a link that is copied out of a sentence. */
export const SENTENCE_END = /[).,;!?]{1,4}$/;
export const NEWER = 'was made with a newer version of this site';

/** Opens work that this browser has set aside. It gives the work's key, and the figure's id. */
export const COPY_LINK = /^#work=(\w+:([\w-]+):[\w-]+)$/;

export type StoredState = { version: number; state: unknown };

export type ReadLink = { figure: string | null } & ({ stored: StoredState; code?: string } | { problem: string });

export function toBase64Url(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

export function fromBase64Url(text: string): Uint8Array {
  return Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
}

const encode = (json: string): string => toBase64Url(new TextEncoder().encode(json));
const decode = (text: string): unknown =>
  JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(fromBase64Url(text)));

/** The part of the address from "#" on, or null if the state and the cell's `code` are too large for a link. */
export function writeLink(figure: string, { version, state }: StoredState, code?: string): string | null {
  if (state === undefined) return null;
  const [stateJson, codeJson] = [JSON.stringify(state), JSON.stringify(code ?? null)];
  if (stateJson.length + codeJson.length > MAX_LINK_LENGTH) return null;
  // The state comes last, so that a link which is cut short never opens without its code.
  const codeField = code === undefined ? '' : `&code=${encode(codeJson)}`;
  const hash = `#link=${LINK_FORMAT}&figure=${figure}&v=${version}${codeField}&state=${encode(stateJson)}`;
  return hash.length > MAX_LINK_LENGTH ? null : hash;
}

export function isFigureLink(hash: string): boolean {
  return hash.startsWith('#link=');
}

export function readLink(hash: string): ReadLink {
  const fields = new URLSearchParams(hash.slice(1, MAX_LINK_LENGTH));
  const figure = fields.get('figure');
  if (hash.length > MAX_LINK_LENGTH) return { figure, problem: `is longer than ${MAX_LINK_LENGTH} characters` };
  const [format, version] = ['link', 'v'].map((name) => Number(/^\d+$/.exec(fields.get(name) ?? '')?.[0] ?? 0));
  if (format > LINK_FORMAT) return { figure, problem: NEWER };
  const damaged = { figure, problem: 'is damaged, or was cut short' };
  if (format < 1 || version < 1) return damaged;
  try {
    const stored = { version, state: decode((fields.get('state') ?? '').replace(SENTENCE_END, '')) };
    const code = fields.has('code') ? decode(fields.get('code') ?? '') : undefined;
    return code === undefined || typeof code === 'string' ? { figure, stored, code } : damaged;
  } catch {
    return damaged;
  }
}
