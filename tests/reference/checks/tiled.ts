import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listLayers, readMap } from '../../../src/lib/maps/index.ts';

const idsOf = ({ terrains, tiles }) => Array.from(tiles, (tile: number) => terrains[tile]).join();

/** Opens every layer of every map, and compares the files that hold the same tiles. */
export default function checkTiled(data) {
  const folder = join(data, 'tiled');
  const report = { passed: 0, failures: [] };
  const check = (what, holds) => (holds ? report.passed++ : report.failures.push(what));
  const read = (file, layer?) => readMap(readFileSync(join(folder, file)), { layer });

  for (const file of readdirSync(folder).filter((name) => /\.(tmx|json)$/.test(name))) {
    const layers = listLayers(readFileSync(join(folder, file)));
    const maps = layers.map((layer) => read(file, layer));
    console.log(`${file}: ${maps[0].width} × ${maps[0].height}, ${layers.join(', ')}`);
    check(
      `${file}: its layers differ in size`,
      maps.every(({ tiles }) => tiles.length === maps[0].tiles.length),
    );
    check(`${file}: the default is not the first layer`, idsOf(read(file)) === idsOf(maps[0]));
  }

  // The plain files are read here without the library.
  const csv = /"csv">([^<]*)/.exec(readFileSync(join(folder, 'rs_csv.tmx'), 'utf8'))[1].replace(/\s/g, '');
  for (const name of ['csv', 'base64', 'base64_gzip', 'base64_zlib', 'base64_zstandard']) {
    check(`rs_${name}.tmx differs from the CSV`, idsOf(read(`rs_${name}.tmx`)) === csv);
  }
  const listed = JSON.parse(readFileSync(join(folder, 'py_all_layer_types.json'), 'utf8')).layers[0].data.join();
  for (const file of ['py_all_layer_types.json', 'py_b64_gzip.json'])
    check(`${file} differs from the list`, idsOf(read(file)) === listed);
  check('rs_flipped.tmx is not four of tile 3', idsOf(read('rs_flipped.tmx')) === '3,3,3,3');
  const { width, height, origin } = read('rs_base64_zlib_infinite.tmx');
  check('the infinite map has the wrong box', [width, height, origin.x, origin.y].join() === '64,64,-32,0');
  return report;
}
