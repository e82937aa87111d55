const NEVER = 'data/never.json';

/** Holds back the answer for one address, for as long as a story is shown. */
function holdBack() {
  const { fetch } = window;
  window.fetch = (address, ...rest) =>
    String(address).endsWith(NEVER) ? new Promise(() => {}) : fetch(address, ...rest);
  return () => (window.fetch = fetch);
}

/** The states that elements share. */
export const states = {
  unstarted: { parameters: { said: 'nothing' } },
  loading: { args: { src: NEVER }, beforeEach: holdBack },
  failed: { args: { src: 'data/missing.json' } },
  relaxed: { parameters: { said: 'clash' } },
  pictures: { globals: { catalog: 'lamps' } },
  noPictures: { globals: { catalog: 'houses' } },
  longText: { globals: { catalog: 'wordy' } },
  rightToLeft: { globals: { language: 'ar' } },
  dark: { globals: { page: 'dark' } },
  phone: { globals: { viewport: { value: 'phone' } } },
};
