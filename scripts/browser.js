import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const CHROMIUM = {
  name: 'Chrome or Chromium',
  variable: 'CHROME_PATH',
  commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
  elsewhere: [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  ],
  debian: 'chromium',
  withoutApt: 'npx playwright-core install chrome',
};
const FIREFOX = {
  name: 'Firefox',
  variable: 'FIREFOX_PATH',
  commands: ['firefox-esr', 'firefox'],
  elsewhere: ['/Applications/Firefox.app/Contents/MacOS/firefox', 'C:\\Program Files\\Mozilla Firefox\\firefox.exe'],
  debian: 'firefox-esr',
  withoutApt: 'npx @puppeteer/browsers install firefox@stable',
};
const isRoot = process.getuid?.() === 0;

const onPath = (name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));

/** As root on Debian the browser is installed if need be. Otherwise the error says how. */
function executableOf({ name, variable, commands, elsewhere, debian, withoutApt }) {
  const find = () => process.env[variable] ?? [...commands.flatMap(onPath), ...elsewhere].find(existsSync);
  const install = `apt-get update && apt-get install -y ${debian} fonts-noto-core`;
  const hasApt = onPath('apt-get').some(existsSync);
  if (!find() && isRoot && hasApt) {
    execSync(install, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  }
  if (find()) return find();
  const command = hasApt ? `sudo sh -c '${install}'` : withoutApt;
  throw new Error(`No ${name} was found. Set ${variable}, or install one with:\n\n  ${command}\n`);
}

/** How Playwright or Puppeteer launches Chrome or Chromium. */
export function chromiumOptions() {
  const quiet = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--no-first-run'];
  return { executablePath: executableOf(CHROMIUM), args: [...quiet, ...(isRoot ? ['--no-sandbox'] : [])] };
}

/** How Puppeteer launches Firefox. */
export function firefoxOptions() {
  return {
    browser: 'firefox',
    executablePath: executableOf(FIREFOX),
    headless: true,
    args: [],
    // Firefox has many services that call home, and no one switch. With no names to look up, only 127.0.0.1 is left.
    extraPrefsFirefox: { 'network.dns.disabled': true, 'network.proxy.type': 0, 'network.trr.mode': 5 },
  };
}
