import { css } from 'lit';

export const styles = css`
  .pitch {
    grid-area: lead;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    align-content: start;
    gap: 0.35em;
    margin: -0.75em -0.75em 0.75em;
    padding: 0.55em 0.75em;
    border-radius: calc(var(--_radius) - 1px) calc(var(--_radius) - 1px) 0 0;
    background: var(--_accent-tint);
  }
  .reason {
    display: inline-flex;
    align-items: center;
    gap: 0.3em;
    min-height: 2.15em;
    padding: 0.2em 0.8em 0.2em 0.6em;
    border: 1px solid color-mix(in srgb, var(--_accent) 35%, transparent);
    border-radius: 1.1em;
    background: var(--_panel);
    color: var(--_accent);
    font-size: 0.8125em;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  @media (hover: hover) {
    .reason:hover {
      background: var(--_accent);
      color: var(--_on-accent);
    }
  }
  .price {
    padding-inline: 0.25em;
    font-size: 0.8125em;
    overflow-wrap: anywhere;
  }
`;
