import { css } from 'lit';

export const styles = css`
  [part='start'] .icon {
    color: var(--_accent);
  }
  .small:not(:empty) {
    padding-block: 0.3em;
  }
  p,
  .panel {
    flex-basis: 100%;
    min-width: 0;
  }
  :host > .small:empty {
    position: absolute;
  }
  .panel {
    margin-top: 0.25em;
    padding: 0.6em;
    border-radius: var(--_radius);
    background: var(--_tile);
  }
  .field {
    width: 100%;
  }
  .found {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 1em;
    width: 100%;
    padding: 0.7em 0.5em;
    border-radius: var(--_radius-small);
    font-size: 0.875em;
    overflow-wrap: anywhere;
  }
  .found:hover {
    background: var(--_accent-tint);
  }
`;
