import { readdirSync, readFileSync } from 'node:fs';
import { readGrid } from 'moving-parts/maps';
import { readEffect, writeEffect } from 'moving-parts/particles';
import { readNetwork, writeNetwork } from 'moving-parts/roads';
import { readShip, writeShip } from 'moving-parts/thrusters';
import { expect, test } from 'vitest';

const FOLDER = 'tests/fixtures/files';
const sample = (name) => readFileSync(`${FOLDER}/${name}`, 'utf8');

test.each([
  ['ship', (text) => writeShip(readShip(text))],
  ['effect', (text) => writeEffect(readEffect(text))],
  ['roads', (text) => writeNetwork(readNetwork(text))],
])('a %s file of every version opens whole', (kind, rewrite) => {
  const texts = readdirSync(FOLDER)
    .filter((name) => name.startsWith(`${kind}.`))
    .map(sample);
  const { version } = JSON.parse(rewrite(texts[0]));
  expect(
    texts.map((text) => JSON.parse(text).version),
    'Add a sample of the new version',
  ).toContain(version);
  for (const text of texts) expect(JSON.parse(rewrite(text))).toMatchObject({ ...JSON.parse(text), version });
});

test.each([
  ['map.txt', ''],
  ['map.csv', ','],
])('the map editor’s %s opens whole', (name, between) => {
  const { width, terrains, tiles } = readGrid(sample(name));
  const rows = sample(name)
    .trim()
    .split(/\r?\n/)
    .map((row) => row.split(between));
  expect([width, Array.from(tiles, (tile) => terrains[tile])]).toEqual([rows[0].length, rows.flat()]);
});
