import { css } from 'lit';

export const styles = css`
  .pitch {
    grid-area: lead;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    align-content: start;
    gap: 0.35em;
    margin: calc(-1 * var(--_padding)) calc(-1 * var(--_padding)) 0.75em;
    padding: 0.55em var(--_padding);
    border-radius: calc(var(--_radius) - var(--_line)) calc(var(--_radius) - var(--_line)) 0 0;
    background: var(--_accent-tint);
  }
  .reason {
    display: inline-flex;
    align-items: center;
    gap: 0.3em;
    min-height: 2.15em;
    padding: 0.2em 0.8em 0.2em 0.6em;
    border: var(--_line) solid color-mix(in srgb, var(--_accent) 35%, transparent);
    border-radius: var(--_radius-pill);
    background: var(--_panel);
    color: var(--_accent);
    font-size: 0.8125em;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  @media (hover: hover) {
    .reason:hover {
      background: var(--_fill);
      color: var(--_on-fill);
    }
  }
  .price {
    padding-inline: 0.25em;
    font-size: 0.8125em;
    overflow-wrap: anywhere;
  }
`;
