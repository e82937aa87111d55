import { createCatalog } from '@pref-search/engine';
import { demoFile } from '../../scripts/demo-files.js';

export { demoFile };
export const demoCatalog = (name) => createCatalog(demoFile(name), demoFile(`${name}.schema`));

/** The six flights of Viappiani, Pu and Faltings, section 4.1. */
export const paperFlights = [
  ['o1', 250, '14:00', 'INT', 'B'],
  ['o2', 300, '09:00', 'INT', 'A'],
  ['o3', 350, '17:30', 'CITY', 'B'],
  ['o4', 400, '12:30', 'CITY', 'B'],
  ['o5', 550, '18:30', 'CITY', 'B'],
  ['o6', 600, '08:30', 'CITY', 'A'],
].map(([id, fare, arrival, airport, airline]) => ({ id, fare, arrival, airport, airline }));
