import { css } from 'lit';
import { roomStyles } from '../shared/styles.js';
import { variableStyles } from './variable-styles.js';

export const styles = css`
  ${variableStyles}
  ${roomStyles}
  :host {
    box-sizing: border-box;
    width: 100%;
    min-width: 0;
  }
  .root {
    position: relative;
    color-scheme: light;
  }
  .root.dark {
    color-scheme: dark;
  }
  .probe {
    position: absolute;
    transition:
      color 1ms,
      opacity 1ms;
  }
  /* A colour that changes while the widget is hidden has no transition, so coming into view needs one of its own. */
  @starting-style {
    .probe {
      opacity: 0;
    }
  }
  .said {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em 0.75em;
    margin: 0.35em 0 0.5em;
  }
  pref-start {
    display: contents;
  }
  pref-chips {
    max-width: 100%;
  }
  suggestion-list {
    margin-top: 1em;
  }

  .message {
    display: grid;
    justify-items: center;
    gap: 0.6em;
    margin-bottom: var(--_gap);
    padding: 2.5em 1.25em;
    border: 1px dashed var(--_border-strong);
    border-radius: var(--_radius);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .message .muted {
    max-width: 40em;
    font-size: 0.875em;
  }
  .skeleton {
    display: grid;
    gap: var(--_gap);
    animation: pulse 0.9s ease-in-out infinite alternate;
  }
  .skeleton div {
    height: 6.5em;
    border-radius: var(--_radius);
    background: var(--_tile);
  }
  .skeleton div:first-of-type {
    width: 12em;
    height: 1.5em;
    margin: 0.4em 0 5.5em;
  }
  @keyframes pulse {
    to {
      opacity: 0.45;
    }
  }
`;
