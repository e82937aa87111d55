import { css } from 'lit';

export const styles = css`
  :host {
    width: 100%;
    min-width: 0;
  }
  .root {
    --_accent: var(--pref-accent, light-dark(#3a47d5, #a3b0ff));
    --_on-accent: var(--pref-on-accent, light-dark(#fff, #10142e));
    --_accent-tint: color-mix(in srgb, var(--_accent) 9%, transparent);
    --_muted: var(--pref-muted, light-dark(#575e6b, #b0b6c2));
    --_met: var(--pref-met, light-dark(#0f6b3a, #6fdca0));
    --_unmet: var(--pref-unmet, light-dark(#ab3311, #ffab8a));
    --_surface: var(--pref-surface, light-dark(#fff, #ffffff0a));
    --_panel: var(--pref-panel, light-dark(#fff, #1f222a));
    --_tile: var(--pref-value-background, light-dark(#1420400c, #ffffff10));
    --_border: var(--pref-border, light-dark(#1420401f, #ffffff21));
    --_border-strong: var(--pref-control-border, light-dark(#14204038, #ffffff40));
    --_shadow: var(--pref-shadow, 0 1px 2px #1420400d);
    --_radius: var(--pref-radius, 0.75em);
    --_radius-small: calc(var(--_radius) * 0.7);
    --_gap: var(--pref-gap, 0.5em);
    position: relative;
    color-scheme: light;
    line-height: 1.4;
    text-align: start;
  }
  .root.dark {
    color-scheme: dark;
  }
  .probe {
    position: absolute;
    transition: color 1ms;
  }
  .probe span {
    color: color-mix(in srgb, currentColor, currentColor);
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
