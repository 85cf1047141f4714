// Drives Firefox 102 through Marionette, its own protocol. Puppeteer needs a much newer Firefox.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { until } from '../support/until.js';

const PROGRAM = process.env.FIREFOX_102 ?? '.firefox102/bin/firefox';

const PREFERENCES = {
  // Firefox chooses a free port, and writes it into the profile.
  'marionette.port': 0,
  // It makes no calls home.
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
};

/** Each packet is its length in bytes, a colon and JSON. */
async function* packetsFrom(socket) {
  let unread = Buffer.alloc(0);
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk]);
    for (let colon; (colon = unread.indexOf(':')) >= 0;) {
      const end = colon + 1 + Number(unread.subarray(0, colon));
      if (unread.length < end) break;
      yield JSON.parse(unread.subarray(colon + 1, end));
      unread = unread.subarray(end);
    }
  }
}

/** Returns a function that sends a command. Wait for each answer before the next command. */
async function commandsOver(socket) {
  const packets = packetsFrom(socket);
  // The greeting.
  await packets.next();
  let id = 0;
  return async (command, parameters = {}) => {
    const text = JSON.stringify([0, ++id, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = (await packets.next()).value;
    if (error) throw new Error(`${command}: ${error.message}`);
    return result;
  };
}

function startProgram() {
  if (!existsSync(PROGRAM)) {
    throw new Error('Firefox 102 is missing: run .ci/run, or set FIREFOX_102 to a copy.');
  }
  const profile = mkdtempSync(join(tmpdir(), 'peg-firefox102-'));
  const lines = Object.entries(PREFERENCES).map(([key, value]) => `user_pref("${key}", ${value});`);
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));
  // In a group of its own, because conda's `firefox` is a script that starts the real one.
  const child = spawn(
    PROGRAM,
    ['--headless', '--marionette', '--no-remote', '--profile', profile],
    {
      detached: true,
      stdio: ['ignore', 'ignore', 'pipe'],
    },
  );
  let complaints = '';
  child.stderr.on('data', (text) => (complaints += text));
  const closed = once(child, 'close');
  const portFile = join(profile, 'MarionetteActivePort');
  return {
    port() {
      if (child.exitCode !== null) throw new Error(`Firefox 102 did not start.\n${complaints}`);
      return existsSync(portFile) && Number(readFileSync(portFile, 'utf8'));
    },
    async stop() {
      if (child.exitCode === null) process.kill(-child.pid, 'SIGKILL');
      await closed;
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

async function openSession(program) {
  const socket = connect(await until(program.port, 'Firefox 102'), '127.0.0.1');
  const send = await commandsOver(socket);
  const { capabilities } = await send('NewSession');
  await send('SetWindowRect', { width: 1000, height: 1100 });
  return {
    version: capabilities.browserVersion,
    goto: (url) => send('Navigate', { url }),
    async evaluate(source, ...args) {
      const script = `return (${source})(...arguments)`;
      return (await send('ExecuteScript', { script, args })).value;
    },
    click({ x, y }) {
      const actions = [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      const mouse = { type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions };
      return send('PerformActions', { actions: [mouse] });
    },
    async screenshot() {
      return Buffer.from((await send('TakeScreenshot', { full: true })).value, 'base64');
    },
    close() {
      socket.destroy();
      return program.stop();
    },
  };
}

export async function launchFirefox102() {
  const program = startProgram();
  try {
    return await openSession(program);
  } catch (error) {
    await program.stop();
    throw error;
  }
}
