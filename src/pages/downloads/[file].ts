import { readdirSync, readFileSync } from 'node:fs';
import type { APIRoute, GetStaticPaths } from 'astro';

const FOLDER = '.generated/downloads';

export const getStaticPaths: GetStaticPaths = () => readdirSync(FOLDER).map((file) => ({ params: { file } }));

export const GET: APIRoute = ({ params }) => new Response(readFileSync(`${FOLDER}/${params.file}`, 'utf8'));
