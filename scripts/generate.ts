// Writes what the site takes from the library: the API reference, the downloads and the sandbox's modules.
import { rmSync, writeFileSync } from 'node:fs';
import { publicTopics } from '../src/build/public-topics.ts';
import { writeDownload } from './generate/download.ts';
import { writeReference } from './generate/reference.ts';
import { writeSandbox } from './generate/sandbox.ts';
import { packageSignatures } from './generate/signatures.ts';
import { exitOnFailure } from './launcher/run.mjs';

await exitOnFailure(async () => {
  rmSync('.generated', { recursive: true, force: true });
  const signatures = await writeReference(publicTopics(), '.generated/reference');
  for (const topic of publicTopics()) await writeDownload(topic, '.generated/downloads');
  await writeSandbox(publicTopics(), '.generated/sandbox');
  writeFileSync('.generated/sandbox/signatures.json', JSON.stringify([...signatures, ...(await packageSignatures())]));
});
