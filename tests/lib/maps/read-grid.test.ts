import * as fc from 'fast-check';
import { InputError } from 'moving-parts';
import { readGrid, readMap } from 'moving-parts/maps';
import { describe, expect, test } from 'vitest';
import { cellsOf } from '../../support/maps.ts';

const utf16 = (text) => Buffer.from(text, 'utf16le');
const SAVED_AS = {
  'plain text': (text) => text,
  'UTF-8 bytes': (text) => Buffer.from(text),
  'a byte order mark': (text) => `\uFEFF${text}`,
  'UTF-8 bytes with a mark': (text) => Buffer.from(`\uFEFF${text}`),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'bare CR': (text) => text.replaceAll('\n', '\r'),
  'no last newline': (text) => text.trimEnd(),
  'blank lines': (text) => `\n\n${text.replaceAll('\n', '\n\n')} \n`,
  'trailing spaces': (text) => text.replace('\n', '  \n'),
  indented: (text) => text.replace(/^(?=.)/gm, '\t'),
  'Ctrl-Z at the end': (text) => `${text}\x1A`,
  'UTF-16 LE': (text) => utf16(`\uFEFF${text}`),
  'UTF-16 BE': (text) => utf16(`\uFEFF${text}`).swap16(),
  'UTF-16 LE with no mark': utf16,
  'UTF-16 BE with no mark': (text) => utf16(text).swap16(),
};
const FORMATS = {
  letters: '.#~\n..T\n',
  commas: '.,#,~\n.,.,T\n',
  semicolons: '.;#;~\n.;.;T\n',
  tabs: '.\t#\t~\n.\t.\tT\n',
  spaces: '. # ~\n. . T\n',
  quotes: '".","#", "~"\n., "." ,T\n',
  'a sep= line': 'sep=|\n.|#|~\n.|.|T\n',
  'trailing commas': '.,#,~,\n.,.,T\n',
  'empty spreadsheet rows': ',,,\n.,#,~,\n.,.,T,\n,,,\n',
  bars: '.|#|~\n.|.|T\n',
  'a JSON array of cells': '[[".", "#", "~"],\n [".", ".", "T"]]\n',
  'a JSON array of strings': '[\n  ".#~",\n  "..T",\n]\n',
  'rows pasted from an array': '[".", "#", "~"],\n[".", ".", "T"],\n',
  'strings pasted from an array': '".#~",\n"..T"\n',
  'Moving AI': 'type octile\nheight 2\nwidth 3\nmap\n.#~\n..T\n',
};

describe.each(Object.entries(FORMATS))('%s', (_format, text) => {
  test.each(Object.entries(SAVED_AS))('saved as %s', (_way, save) => {
    const expected = { width: 3, height: 2, terrains: ['.', '#', '~', 'T'], tiles: Uint16Array.of(0, 1, 2, 0, 0, 3) };
    expect(readGrid(save(text))).toEqual(expected);
    expect(readMap(save(text))).toEqual(expected);
  });
});

test.each([
  [
    '10,-1\n2,10',
    [
      ['10', '-1'],
      ['2', '10'],
    ],
  ],
  [
    '1,5;2\n2;1,5',
    [
      ['1,5', '2'],
      ['2', '1,5'],
    ],
  ],
  [
    ' 1 10\n22  3',
    [
      ['1', '10'],
      ['22', '3'],
    ],
  ],
  [
    '"a,b","say ""hi"""\n5" pipe,c',
    [
      ['a,b', 'say "hi"'],
      ['5" pipe', 'c'],
    ],
  ],
  [
    '#,,#\n,,\n,#,',
    [
      ['#', '', '#'],
      ['', '', ''],
      ['', '#', ''],
    ],
  ],
  [
    '# #\n   \n ##',
    [
      ['#', ' ', '#'],
      [' ', ' ', ' '],
      [' ', '#', '#'],
    ],
  ],
  [
    '..\n.,',
    [
      ['.', '.'],
      ['.', ','],
    ],
  ],
  [
    '🌲⛰️\n🌊🌲',
    [
      ['🌲', '⛰️'],
      ['🌊', '🌲'],
    ],
  ],
  ['__proto__,constructor', [['__proto__', 'constructor']]],
  ['.', [['.']]],
  [Buffer.from('forêt;île', 'latin1'), [['forêt', 'île']]],
])('%j keeps each terrain’s name', (data, cells) => {
  expect(cellsOf(readGrid(data))).toEqual(cells);
});

test.each([
  ['###\n   \n###', ['#|#|#', ' | | ', '#|#|#']],
  ['w,w\n,\nw,w', ['w|w', '|', 'w|w']],
  ['w\tw\n\t\nw\tw', ['w|w', '|', 'w|w']],
  [' ##\n# @#\n \n###\n', [' |#|#| ', '#| |@|#', ' | | | ', '#|#|#| ']],
  ['# abc #\n#     #', ['#| |a|b|c| |#', '#| | | | | |#']],
  ['grass wall\nwall grass', ['grass|wall', 'wall|grass']],
  ['W1 F0\nF0 F0', ['W1|F0', 'F0|F0']],
  ['0.0e+00 1.0e+00', ['0.0e+00|1.0e+00']],
  ['[[0, 1], [null, true]]', ['0|1', '|true']],
  ['[["a,]", "b"]]', ['a,]|b']],
  ['🌲🧙‍♂️👍🏽\n🇳🇴👩‍👩‍👧🌲', ['🌲|🧙‍♂️|👍🏽', '🇳🇴|👩‍👩‍👧|🌲']],
  [`7,${7 | 0x80000000},${7 + 0xe0000000}\n-1,-2,1000000000`, ['7|7|7', '-1|-2|1000000000']],
])('%j has the rows %j', (data, rows) => {
  for (const read of [readGrid, readMap]) expect(cellsOf(read(data)).map((row) => row.join('|'))).toEqual(rows);
});

test('a letter grid keeps its tiles when the spaces are stripped from the ends of its lines', async () => {
  const anyRow = fc
    .string({ unit: fc.constantFrom(' ', '#', '@'), minLength: 7, maxLength: 7 })
    .filter((row) => row.trim());
  const property = fc.property(fc.array(anyRow), (more) => {
    const rows = ['##   ##', ...more];
    const map = readGrid(rows.map((row) => row.trimEnd()).join('\n'));
    expect(cellsOf(map).map((row) => row.join(''))).toEqual(rows);
  });
  await fc.assert(property);
});

test.each([
  ['404: Not Found', 'Line 1 is text'],
  ['Forbidden', 'Line 1 is text'],
  ['{ "compression', 'Line 1 is text'],
  ['Level 1\n####\n# @#\n####', 'Line 1 is text'],
  ['####\n# @#\n####\nby me and others', 'Line 4 is text'],
  ['maps/level1.tmx', "a file's name"],
  ['# #\n\n# #\n###', 'Line 2 is empty'],
  ['const map = [\n  [0, 1],\n  [1, 0],\n];', 'Line 2 looks like source code'],
  ['{0,1,0},\n{1,0,0}', 'Line 1 looks like source code'],
  ["'###',\n'#.#',", 'Line 1 looks like source code'],
  ['[[0 1]\n [1 0]]', 'Line 1 looks like source code'],
  ['[[0, 1], [1]]', 'The length of row 2 must be 2, like the first, but it is 1'],
  ['[0, 1, 1, 0]', 'Row 1 must be an array of cells'],
  ['```csv\n1,2\n3,4\n```', 'Line 1 opens a Markdown code block'],
  ["['#','#'],\n['#','.'],", 'Line 1 looks like source code'],
  ['[1,1], // top\n[1,0], // end', 'Line 1 looks like source code'],
  ['"###"\n"#.#"', 'Line 1 looks like source code'],
  ["'###'\n'#.#'", 'Line 1 looks like source code'],
  ['"###" +\n"#.#"', 'Line 1 looks like source code'],
  ['“###”,\n“#.#”,', 'Line 1 looks like source code'],
  ['###\n\t\t#.#\n\t\t###', 'Line 1 is indented less'],
  ['3 2\n###\n#.#', "Line 1 looks like the map's size"],
  ['#,,.#\n#.,,#', 'In line 2, "," could be a tile'],
  ['[[{}]]', 'Cell 1 of row 1'],
  ['A,B\n1,2\n2,1', 'Line 1 looks like column headings'],
  [',0,1\n0,5,5\n1,5,6', 'Line 1 looks like column headings'],
  ['...\n\n..\n...', 'Line 3 has 2 tiles, but line 1 has 3'],
  ['..\r\n...\r\n...', 'Line 1 has 2 tiles, but line 2 has 3'],
  ['1,2,3\n1,2,3\n1,2,3,4', 'Line 3 has 4 tiles'],
  ['My level\n1,2,3\n1,2,3', 'Line 1 looks like a title'],
  ['Level one,,\n,,\n1,2,3\n1,2,3', 'Line 1 looks like a title'],
  ['Level\n1,2,3\n1,2,3', 'Line 1 looks like a title'],
  ['1,2\n"3,4', 'Line 2 has a quote'],
  ['1,2\n"3"x,4', 'Line 2 has a quote'],
  ['type octile\nheight 2\nwidth 3\nmap\n...\n..', 'Line 6 has 2 tiles'],
  ['type octile\nheight 1\nwidth 3\nmap\n...\n...', 'Line 6 is a row too many'],
  ['type octile\nheight 3\nwidth 3\nmap\n...', 'ends at line 5 after 1 row'],
  ['type octile\nheight two\nwidth 3\nmap\n...', 'Line 2: the height'],
  ['type octile\nheight 1\nmap\n...', 'no width line'],
  ['type octile\nheight 1\nwidth 3\n...', 'a line that says "map"'],
  ['version 1\n0\ta.map\t1\t1\t0\t0\t0\t0\t0', 'scenario'],
  ['', 'empty'],
  [' \n\n', 'empty'],
  [',,\n,,', 'empty'],
  ['<?xml version="1.0"?><map/>', 'XML'],
  ['{"width":1}', 'JSON'],
  [Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0, 0, 0, 0x0d), 'binary'],
  [utf16('\uFEFF..\n..').subarray(0, 11), 'cut short'],
  [42, 'data must be text or a Uint8Array'],
  [Uint16Array.of(46), 'data must be text or a Uint8Array'],
])('%j is refused: %s', (data, message) => {
  expect(() => readGrid(data)).toThrow(InputError);
  expect(() => readGrid(data)).toThrow(message);
});

test('readMap refuses a layer that the format cannot have', () => {
  expect(() => readMap('..', { layer: 'ground' })).toThrow(/options.layer is "ground"/);
});

describe('limits', () => {
  test('4096 tiles fit, across and down', () => {
    expect(readGrid('.'.repeat(4096)).width).toBe(4096);
    expect(readGrid('1,'.repeat(4096)).width).toBe(4096);
    expect(readGrid('.\n'.repeat(4096)).height).toBe(4096);
  });

  const manyNames = () =>
    Array.from({ length: 17 }, (_, y) => Array.from({ length: 4096 }, (_, x) => y * 4096 + x).join()).join('\n');
  test.each([
    ['a wide row of letters', () => '.'.repeat(4097), '4096'],
    ['a wide row of cells', () => '1,'.repeat(4097), '4096'],
    ['one endless line', () => '1,'.repeat(2 ** 24), '4096'],
    ['too many rows', () => '.\n'.repeat(4097), '4096'],
    ['millions of rows', () => '1,2\n'.repeat(2 ** 23), '4096'],
    ['a header that promises too much', () => 'type octile\nheight 99999999\nwidth 1\nmap\n.', '4096'],
    ['too many bytes', () => new Uint8Array(2 ** 26 + 1), '64 MB'],
    ['too much text', () => '.'.repeat(2 ** 26 + 1), '64 MB'],
    ['too many terrains', manyNames, '65536'],
  ])('%s is refused', (_name, make, limit) => {
    expect(() => readGrid(make())).toThrow(limit);
  });
});

test('any text gives a sound map or an InputError', async () => {
  const piece = fc.constantFrom(...'.#1 ,;\t"\n\n\ré', 'sep=;\n', 'type octile\n', 'height 1\n', 'width 1\n', 'map\n');
  await fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 16 }), (text) => {
      let map;
      try {
        map = readGrid(text);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        return;
      }
      expect(map.tiles.length).toBeGreaterThan(0);
      expect(map.tiles.length).toBe(map.width * map.height);
      expect(
        cellsOf(map)
          .flat()
          .every((name) => typeof name === 'string'),
      ).toBe(true);
    }),
    { numRuns: 5000 },
  );
});

test('a lone row of letters is a map', () => {
  expect(readGrid('gwbft\n')).toMatchObject({ width: 5, height: 1 });
});

// A pattern that tried each space against each other one would take hours over these.
test.each([
  ['[1', ' ', 'x'],
  ['[1,1]', ' ', 'x\n"'],
  ['a', ' ', 'b\n#'],
  ['["', '\\"', ''],
])('%j and half a million of %j are refused', (head, filler, tail) => {
  expect(() => readGrid(head + filler.repeat(500_000) + tail)).toThrow(InputError);
});
