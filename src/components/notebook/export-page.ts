import { typescriptLanguage } from '@codemirror/lang-javascript';
import { classHighlighter, highlightCode } from '@lezer/highlight';
import { FRAME_POLICY } from '../sandbox/policy.ts';
import { filesOf, sandboxFile } from '../sandbox/site-sandbox.ts';
import { siteAddress } from '../site/addresses.ts';
import { compileCells } from './compile/compile.ts';
import type { Alone, CompiledCell, Exported } from './messages.ts';
import { writeNotebookFile } from './notebook-file.ts';
import { isScript, type Notebook, type NotebookCell } from './notebook.ts';

async function modulesFor(cells: readonly CompiledCell[]): Promise<Pick<Exported, 'modules' | 'texts'>> {
  const known = JSON.parse(await sandboxFile('modules.json')) as object;
  const wanted = new Set(['notebook', ...cells.flatMap(({ script }) => script?.modules ?? [])]);
  const names = [...wanted].filter((name) => Object.hasOwn(known, name));
  const files = await Promise.all(names.map(filesOf));
  return {
    modules: Object.fromEntries(names.map((name, index) => [name, files[index].map(([file]) => file)])),
    texts: Object.fromEntries(files.flat()),
  };
}

function colored({ value, mode }: NotebookCell): Alone['colored'][number] {
  if (!isScript({ mode })) return [[value, '']];
  const pieces: Alone['colored'][number] = [];
  const add = (text = '\n', classes = ''): void => void pieces.push([text, classes]);
  highlightCode(value, typescriptLanguage.parser.parse(value), classHighlighter, add, add);
  return pieces;
}

/** A Notebook Kit file that also holds all that it needs to run. It opens in the notebook again like any other. */
export async function writeExportedPage(notebook: Notebook): Promise<string> {
  const cells = compileCells(notebook.cells);
  const [[[, host]], framePage, modules, licences] = await Promise.all([
    filesOf('standalone'),
    sandboxFile('frame.html'),
    modulesFor(cells),
    fetch(siteAddress('licences.txt')).then((response) => response.text()),
  ]);
  const shown = notebook.cells.filter(({ pinned }) => pinned);
  const alone = { title: notebook.title, colored: Object.fromEntries(shown.map((cell) => [cell.id, colored(cell)])) };
  const data = JSON.stringify({ framePage, cells, alone, licences, ...modules } satisfies Exported).replaceAll(
    '<',
    '\\u003c',
  );
  const head = [
    '<html lang="en"><meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<meta http-equiv="Content-Security-Policy" content="${FRAME_POLICY}">`,
  ];
  // A browser would run the JavaScript cells as its own modules, outside the sandbox, unless they are inert.
  const file = writeNotebookFile(notebook).replace(/^.*\n/, '');
  const title = /<title>.*?<\/title>/s.exec(file)![0];
  return `<!doctype html>\n${head.join('\n')}\n${title}\n<template>${file}</template>\n<script type="application/json" id="exported">${data}</script>\n<body><noscript>This notebook needs scripts to run.</noscript><script>{${host}}</script>\n`;
}
