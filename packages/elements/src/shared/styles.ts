import { css } from 'lit';

/** Asks for room where a parent shrinks to fit, as a size container has no width of its own. It can shrink to nothing. */
export const roomStyles = css`
  :host::after {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 60em);
  }
`;

/** What every element starts from. The `--_` variables are set by `<pref-search>` from the public ones. */
export const baseStyles = css`
  :host {
    display: block;
    /* These are inherited from the page. Only what is important on this side outranks its rules for every element. */
    font-style: normal !important;
    font-variant-caps: normal !important;
    font-weight: 400 !important;
    line-height: var(--pref-line-height, 1.4) !important;
    letter-spacing: var(--pref-letter-spacing, normal) !important;
    word-spacing: normal !important;
    text-align: start !important;
    text-indent: 0 !important;
    text-shadow: none !important;
    text-transform: none !important;
    white-space: normal !important;
    word-break: normal !important;
  }
  :host([hidden]) {
    display: none !important;
  }
  *,
  ::before {
    box-sizing: border-box;
  }
  h2,
  h3,
  p,
  ul {
    margin: 0;
    padding: 0;
    font: inherit;
    list-style: none;
  }
  button,
  input,
  select,
  textarea {
    font: inherit;
    color: inherit;
    letter-spacing: inherit;
  }
  button {
    padding: 0;
    border: 0;
    background: none;
    text-align: start;
    cursor: pointer;
    touch-action: manipulation;
    transition:
      background-color 0.12s,
      border-color 0.12s;
  }
  :focus-visible {
    outline: 2px solid var(--_focus);
    outline-offset: 2px;
  }
  [tabindex='-1']:focus-visible {
    outline: none;
  }
  .icon {
    flex: none;
    width: 1em;
    height: 1em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.75;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .muted {
    color: var(--_muted);
  }
  .small {
    font-size: 0.8125em;
  }
  .pills {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em;
  }
  .pills .pill {
    display: inline-flex;
    align-items: center;
    gap: 0.4em;
    min-height: 2.5em;
    padding: 0.2em 0.85em;
    border: var(--_line) solid var(--_border-strong);
    border-radius: var(--_radius-pill);
    background: var(--_surface);
    font-size: 0.875em;
    font-weight: 500;
    overflow-wrap: anywhere;
  }
  .pills .pill:is(:hover, [aria-pressed='true'], [aria-expanded='true']) {
    border-color: var(--_accent);
    background: var(--_accent-tint);
  }
  .field {
    min-height: 2.6em;
    padding: 0 0.6em;
    border: var(--_line) solid var(--_border-strong);
    border-radius: var(--_radius-small);
    background: var(--_panel);
    font-size: max(1em, 16px); /* iOS zooms in on a field with smaller text. */
    outline-offset: -1px;
  }
  .field::placeholder {
    color: var(--_muted);
  }
  details {
    margin-top: 0.75em;
    border-top: 1px solid var(--_border);
  }
  summary {
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-height: 3.2em;
    color: var(--_muted);
    font-size: 0.875em;
    font-weight: 550;
    cursor: pointer;
  }
  [open] summary .icon:last-child {
    rotate: 180deg;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: 2.6em;
    padding: 0 1em;
    border: var(--_line) solid var(--_border-strong);
    border-radius: var(--_radius-small);
    font-size: 0.875em;
    font-weight: 600;
    white-space: nowrap;
  }
  .button.quiet {
    padding: 0 0.6em;
    border-color: transparent;
    color: var(--_muted);
    font-weight: 500;
  }
  .button.filled {
    border-color: var(--_fill-edge);
    background: var(--_fill);
    color: var(--_on-fill);
  }
  .button[aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
  @media (hover: hover) {
    .button:not(.filled, [aria-disabled='true']):hover {
      background: var(--_accent-tint);
      color: var(--_accent);
    }
  }
  .icon:dir(rtl) {
    scale: var(--_mirror, 1) 1;
  }
  [part='undo'] {
    --_mirror: -1;
  }
  @media (forced-colors: active) {
    [aria-pressed='true'] {
      outline: 2px solid Highlight;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
    }
  }
`;
