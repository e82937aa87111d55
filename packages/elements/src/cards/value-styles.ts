import { css } from 'lit';

export const valueStyles = css`
  .labels {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--_value-gap);
  }
  .value {
    position: relative;
    border: 1px solid transparent;
    background: var(--_tile);
    overflow-wrap: anywhere;
  }
  .tile {
    display: flex;
    flex-direction: column;
    min-height: 2.9em;
    padding-block: 0.35em;
    padding-inline: 0.5em 0.2em;
    border-radius: var(--_radius-small);
    line-height: 1.25;
  }
  .pill {
    display: inline-flex;
    align-items: center;
    gap: 0.3em;
    min-height: max(24px, 2em);
    padding: 0 0.75em;
    border-radius: var(--_radius-pill);
    font-size: 0.8125em;
  }
  .label,
  .miss {
    color: var(--_muted);
    font-size: 0.75em;
  }
  .text {
    font-size: var(--_value-size);
    font-weight: 600;
  }
  .label .icon {
    margin-inline-end: 0.25em;
    stroke-width: 2.25;
    vertical-align: -0.125em;
  }
  .unknown {
    color: var(--_muted);
    font-style: italic;
    font-weight: 400;
  }
  .value.met {
    background: var(--_met-tint);
    color: var(--_met);
  }
  .value.unmet {
    background: var(--_unmet-tint);
    color: var(--_unmet);
  }
  .miss,
  :is(.met, .unmet) .label {
    color: inherit;
  }
  .value[aria-expanded='true'] {
    border-color: var(--_accent);
  }
  @media (hover: hover) {
    button.value:hover {
      border-color: var(--_accent);
    }
  }
  @media (forced-colors: active) {
    .value.unmet {
      border-style: dashed;
    }
  }
`;
