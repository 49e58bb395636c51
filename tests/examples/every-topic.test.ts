import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { publicTopics } from '../../src/build/public-topics.ts';

test.each(publicTopics())('a test runs the example for %s', (topic) => {
  expect(readFileSync(`tests/examples/${topic}.test.ts`, 'utf8')).toContain(`src/examples/${topic}.ts`);
});
