// Loaded when roads are opened or saved.
import { readNetwork, writeNetwork, type Network } from '../../../lib/roads/index.ts';
import { MAX_NETWORK_MEGABYTES } from '../../../lib/roads/internal.ts';
import type { SavedFile } from '../../kit/editor/EditorShell.tsx';
import { bytesOf } from '../../kit/file-bytes.ts';
import { fitEditor } from './edits.ts';

export async function readRoadFile(file: File): Promise<{ network: Network }> {
  return { network: fitEditor(readNetwork(await bytesOf(file, MAX_NETWORK_MEGABYTES))) };
}

export function roadFile(network: Network): SavedFile {
  return { name: 'roads.json', text: writeNetwork(network) };
}
