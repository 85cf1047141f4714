// A mirror on loopback stands in for Chrome for Testing's server.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { test } from 'node:test';
import { strToU8, zipSync } from 'fflate';
import { downloadChromium, downloadedChromium } from '../../scripts/download-chromium.js';

test('a browser is downloaded once, to where it is looked for, also after a failure', async (t) => {
  const cache = mkdtempSync(join(tmpdir(), 'peg-solitaire-'));
  t.after(() => rmSync(cache, { recursive: true }));
  process.env.PUPPETEER_CACHE_DIR = cache;
  const program = downloadedChromium();
  const zip = zipSync({
    [basename(dirname(program))]: { [basename(program)]: strToU8('a browser') },
  });

  let requests = 0;
  const mirror = createServer((_, response) => response.writeHead(requests++ ? 200 : 503).end(zip));
  t.after(() => mirror.close().closeAllConnections());
  await once(mirror.listen(0, '127.0.0.1'), 'listening');
  process.env.PUPPETEER_DOWNLOAD_BASE_URL = `http://127.0.0.1:${mirror.address().port}`;

  await assert.rejects(downloadChromium(), /503/);
  assert.equal(existsSync(program), false);
  await downloadChromium();
  await downloadChromium();
  assert.deepEqual([readFileSync(program, 'utf8'), requests], ['a browser', 2]);
});
