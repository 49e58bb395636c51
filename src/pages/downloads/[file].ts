import { generatedFiles } from '../../build/generated-files.ts';

const route = generatedFiles('.generated/downloads');

export const getStaticPaths = route.getStaticPaths;
export const GET = route.GET;
