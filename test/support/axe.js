import { createRequire } from 'node:module';

const path = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

/** What axe finds in the page as it stands, and whether it scrolls sideways. */
export async function accessFaults(page) {
  if (await page.evaluate(() => !window.axe)) await page.addScriptTag({ path });
  return page.evaluate(async () => {
    const rules = { 'target-size': { enabled: true } };
    const { violations } = await window.axe.run({ rules, resultTypes: ['violations'] });
    const faults = violations.map(({ id, nodes }) => `${id} at ${nodes[0].target.flat().join(' ')}`);
    return document.documentElement.scrollWidth > innerWidth ? [...faults, 'scrolls sideways'] : faults;
  });
}
