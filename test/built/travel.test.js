import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { part, startSite, viewOf } from '../support/site.js';

const open = await startSite();

test('on a phone: from hotel to rated restaurant, and after a reload, from the profile', async () => {
  const events = [];
  const page = await open('travel.html', {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    timezoneId: 'America/New_York',
    permissions: ['geolocation'],
    geolocation: { latitude: 46.0712345, longitude: 11.1298765 },
    async prepare(blank) {
      await blank.clock.setFixedTime(new Date('2027-03-05T22:30:00Z')); // Friday, 23:30 in the town.
      await blank.exposeFunction('heard', (text) => events.push(text));
      await blank.addInitScript(() =>
        ['change', 'choose', 'case', 'error'].forEach((name) =>
          addEventListener(`pref-${name}`, ({ detail }) => window.heard(JSON.stringify(detail))),
        ),
      );
    },
  });
  const tap = (name) => page.getByRole('button', { name }).first().tap();
  const chip = (text) => part(page, 'chip').filter({ hasText: text }).waitFor();

  await tap(/^Choose: Hotel/);
  await page.getByLabel('Distances from').selectOption('phone');
  await tap('What others like me chose');
  await chip(/^\s*Like/);
  await tap('Near me');
  await chip('Distance');
  await tap('Open now');
  await chip('Open now');
  const { candidates, preferences } = await viewOf(page);
  for (const { item, values } of candidates) {
    assert.match(item.hours, /01:00|02:00/);
    assert.ok(values.distance <= preferences[0].value);
  }

  const [{ item }] = candidates;
  await tap(`Choose: ${item.name}`);
  await tap('5 of 5');
  await page.getByLabel('Your note').fill('Table by the window');
  assert.equal(
    await part(page, 'directions').getAttribute('href'),
    `https://www.openstreetmap.org/directions?to=${item.lat},${item.lon}`,
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));

  await page.reload();
  await tap(/^Choose: Hotel/);
  await tap('Use my profile');
  await chip(`Like ${item.name}`);
  await page.getByText('What this device remembers').tap();
  const [download] = await Promise.all([page.waitForEvent('download'), tap('Export')]);
  const exported = readFileSync(await download.path(), 'utf8');
  assert.deepEqual(
    JSON.parse(exported).visits.map(({ note, case: past }) => [past.choice.id, past.rating, note]),
    [[item.id, 5, 'Table by the window']],
  );

  assert.ok(events.some((text) => text.startsWith('{"case"')));
  const everything = [...events, exported, page.url(), await page.evaluate(() => JSON.stringify(localStorage))].join();
  assert.doesNotMatch(everything, /46\.07123|11\.12987/);
  assert.deepEqual(page.faults, []);
});
