import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const ELSEWHERE = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
const INSTALL = 'apt-get update && apt-get install -y chromium fonts-noto-core';
const isRoot = process.getuid?.() === 0;

const onPath = (name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
const find = () => process.env.CHROME_PATH ?? [...NAMES.flatMap(onPath), ...ELSEWHERE].find(existsSync);

/** How to launch Chrome or Chromium. As root on Debian it is installed if need be; otherwise the error says how. */
export function chromiumOptions() {
  const hasApt = onPath('apt-get').some(existsSync);
  if (!find() && isRoot && hasApt) {
    execSync(INSTALL, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  }
  const executablePath = find();
  if (!executablePath) {
    const command = hasApt ? `sudo sh -c '${INSTALL}'` : 'npx playwright-core install chrome';
    throw new Error(`No Chrome or Chromium was found. Set CHROME_PATH, or install one with:\n\n  ${command}\n`);
  }
  const quiet = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--no-first-run'];
  return { executablePath, args: [...quiet, ...(isRoot ? ['--no-sandbox'] : [])] };
}
