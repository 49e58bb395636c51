import { NEWER, type StoredState } from './definition.ts';

/** The version of the link's own layout. Each figure versions its state apart from this. */
const LINK_FORMAT = 1;
/** Chat and mail programs tend to cut longer addresses. */
const MAX_LINK_LENGTH = 16_000;

export type ReadLink = { figure: string | null } & ({ stored: StoredState } | { problem: string });

/** The part of the address from "#" on, or null if the state is too large for a link. */
export function writeLink(figure: string, { version, state }: StoredState): string | null {
  if (state === undefined) return null;
  const json = JSON.stringify(state);
  if (json.length > MAX_LINK_LENGTH) return null;
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(json)));
  const text = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const hash = `#link=${LINK_FORMAT}&figure=${figure}&v=${version}&state=${text}`;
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
    const binary = atob((fields.get('state') ?? '').replaceAll('-', '+').replaceAll('_', '/'));
    const json = new TextDecoder('utf-8', { fatal: true }).decode(
      Uint8Array.from(binary, (byte) => byte.charCodeAt(0)),
    );
    return { figure, stored: { version, state: JSON.parse(json) } };
  } catch {
    return damaged;
  }
}
