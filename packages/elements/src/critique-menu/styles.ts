import { css } from 'lit';

export const styles = css`
  :host {
    display: contents;
  }
  dialog {
    position: fixed;
    inset: var(--_y, 0) auto auto var(--_x, 0);
    width: 23em;
    max-width: calc(100vw - 16px);
    max-height: calc(100dvh - 16px);
    margin: 0;
    padding: 0;
    border: var(--_line) solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_panel);
    color: inherit;
    box-shadow: var(--_menu-shadow);
    overscroll-behavior: contain;
    animation: appear 0.12s ease-out;
  }
  dialog::backdrop {
    background: none;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35em;
    padding: 0.5em 0.75em;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-inline-start: 0.25em;
  }
  h2 {
    font-family: var(--_heading-font);
    font-weight: var(--_heading-weight);
    overflow-wrap: anywhere;
  }
  h2 .muted {
    margin-inline-end: 0.2em;
    font-weight: 450;
  }
  header .button {
    width: 2.6em;
  }
  b {
    font-weight: 600;
  }
  .caption {
    padding-inline: 0.4em;
    color: var(--_muted);
    font-size: 0.75em;
  }
  .end {
    margin: 0.4em 0 -0.3em;
    text-align: end;
  }

  .segments {
    display: flex;
    flex: 1;
    gap: 2px;
    padding: 2px;
    border-radius: var(--_radius-small);
    background: var(--_tile);
  }
  .segments button {
    flex: 1;
    padding: 0.35em 0.2em;
    border: 1px solid transparent;
    border-radius: calc(var(--_radius-small) - 2px);
    color: var(--_muted);
    font-size: 0.875em;
    line-height: 1.25;
    text-align: center;
  }
  .segments small {
    display: block;
    font-size: 0.85em;
  }
  .segments [aria-pressed='true'] {
    border-color: var(--_accent);
    background: var(--_panel);
    color: var(--_accent);
  }
  .importance {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }

  .choice {
    display: flex;
    align-items: center;
    gap: 0.6em;
    width: 100%;
    min-height: 2.6em;
    padding: 0.2em 0.4em;
    border-radius: var(--_radius-small);
    font-size: 0.875em;
    outline-offset: -2px;
  }
  @media (hover: hover) {
    .choice:hover {
      background: var(--_accent-tint);
    }
  }
  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.8em;
    height: 1.8em;
    border-radius: var(--_radius-pill);
    background: var(--_accent-tint);
    color: var(--_accent);
  }
  .what {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .count {
    font-variant-numeric: tabular-nums;
  }
  form,
  .section,
  footer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    padding-top: 0.5em;
    border-top: 1px solid var(--_border);
  }
  .others .choice {
    min-height: 2.3em;
  }
  /* A fixed height, so that the menu stands still while the list is searched. */
  .others.long {
    height: 11em;
    overflow-y: auto;
  }

  .fields {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
    margin-bottom: 0.25em;
  }
  select,
  .entry,
  [type='search'] {
    min-height: 2.6em;
    padding: 0 0.5em;
    border: var(--_line) solid var(--_border-strong);
    border-radius: var(--_radius-small);
    background: var(--_panel);
    font-size: 0.875em;
    outline-offset: -1px;
  }
  .entry {
    flex: 1 0 auto;
  }
  .entry[type='number'],
  select.entry {
    width: 5em;
  }
  .fields .button {
    flex: 1 0 auto;
    min-width: 7.5em;
    padding: 0 0.6em;
  }
  .next-day {
    display: flex;
    align-items: center;
    gap: 0.2em;
    font-size: 0.8125em;
  }
  input {
    accent-color: var(--_accent);
  }

  .histogram {
    position: relative;
    margin-inline: 0.5em;
  }
  .histogram svg {
    display: block;
    width: 100%;
    height: 3em;
    border-bottom: 2px solid var(--_border-strong);
    fill: var(--_track);
  }
  .histogram:dir(rtl) svg {
    scale: -1 1;
  }
  .histogram .met {
    fill: var(--_accent);
  }
  /* The slider lies over the bars, with its ends under the middle of the first and the last. */
  [type='range'] {
    position: absolute;
    top: 0;
    left: calc(50% / var(--_bars) - 0.55em);
    width: calc(100% - 100% / var(--_bars) + 1.1em);
    height: 3.5em;
    margin: 0;
    padding-top: 2.4em;
    background: none;
    appearance: none;
    cursor: pointer;
  }
  [type='range']::-webkit-slider-thumb {
    width: 1.1em;
    height: 1.1em;
    border: 2px solid var(--_accent);
    border-radius: 50%;
    background: var(--_panel);
    appearance: none;
  }
  [type='range']::-moz-range-thumb {
    border: 2px solid var(--_accent);
    background: var(--_panel);
  }
  .ends {
    display: flex;
    justify-content: space-between;
    margin-top: 0.8em;
    font-size: 0.75em;
  }

  @media (max-width: 560px) {
    dialog {
      inset: auto 0 0;
      width: 100%;
      max-width: none;
      max-height: 88dvh;
      padding-bottom: env(safe-area-inset-bottom);
      border-width: var(--_line) 0 0;
      border-end-start-radius: 0;
      border-end-end-radius: 0;
      animation: rise 0.18s ease-out;
    }
    dialog::backdrop {
      background: var(--_backdrop);
    }
    .choice,
    .others .choice {
      min-height: 44px;
    }
    /* iOS zooms in on a field with smaller text. */
    select,
    .entry,
    [type='search'] {
      font-size: max(1em, 16px);
    }
  }
  @keyframes rise {
    from {
      translate: 0 2em;
      opacity: 0;
    }
  }
`;
