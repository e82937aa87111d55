import { Option } from 'commander';

export const opensearchFlag = (): Option => new Option('--opensearch <url>', 'a node, or several with commas between');
export const nameFlag = (): Option =>
  new Option('--name <name>', 'what the catalog is called in OpenSearch').default('pref-search');

/** Credentials come from the environment, since other users of a machine can read a command line. */
export function clientOptions(): Record<string, unknown> {
  const { OPENSEARCH_USERNAME: username, OPENSEARCH_PASSWORD: password } = process.env;
  return username === undefined ? {} : { auth: { username, password } };
}
