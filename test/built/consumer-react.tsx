// Compiled along with consumer.ts.
import type { PrefSearch as SearchElement } from 'pref-search';
import { PrefChips, PrefSearch, SuggestionList } from 'pref-search/react';
import { createRef } from 'react';

const search = createRef<SearchElement>();

export const right = (
  <PrefSearch
    ref={search}
    src="houses.json"
    lang="de"
    className="shop"
    candidates={2}
    filter={[{ attribute: 'pets', op: 'is', value: true }]}
    onPrefChange={({ detail }) => detail.view.total.toFixed()}
    onPrefChoose={(event) => event.preventDefault()}
    onPrefCase={({ detail }) => detail.case.critiques}
    onPrefError={({ detail }) => detail.message.trim()}
  >
    <PrefChips hidden />
    <SuggestionList />
    <pref-search mode="form" onpref-change={({ detail }) => detail.view}>
      <pref-candidates id="best" />
    </pref-search>
  </PrefSearch>
);

export const wrong = [
  // @ts-expect-error A count is a number.
  <PrefSearch candidates="many" />,
  // @ts-expect-error There is no such operator.
  <PrefSearch filter={[{ attribute: 'price', op: 'cheaper' }]} />,
  // @ts-expect-error A choice has no view.
  <PrefSearch onPrefChoose={({ detail }) => detail.view} />,
  // @ts-expect-error The view is only read.
  <PrefSearch view={undefined} />,
  // @ts-expect-error A method is no prop.
  <PrefSearch pass={async () => {}} />,
  // @ts-expect-error Only the search has a catalog.
  <PrefChips src="houses.json" />,
  // @ts-expect-error There is no such mode.
  <pref-search mode="wizard" />,
  // @ts-expect-error There is no such tag.
  <pref-serach />,
];
