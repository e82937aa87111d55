import { css } from 'lit';

export const styles = css`
  label {
    display: grid;
    flex: 1 1 8em;
    grid-template-columns: minmax(0, 1fr);
    max-width: 20em;
  }
  .chart {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.3em 0.5em;
    margin-block: 1em;
    direction: ltr;
  }
  .area {
    height: clamp(14em, 40cqi, 28em);
    padding: 0.8em;
    border: 1px solid var(--_border);
    border-radius: var(--_radius-small);
    background: var(--_surface);
    cursor: pointer;
  }
  .area svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
  }
  .area svg * {
    stroke: var(--_accent);
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
  .area .cloud {
    stroke: var(--_muted);
    stroke-width: clamp(3px, 0.5cqi, 5px);
    opacity: 0.5;
  }
  path.front {
    stroke-width: 8;
  }
  .area .shown {
    stroke: var(--_met);
    stroke-width: 14;
  }
  .area .hole {
    stroke: var(--_panel);
    stroke-width: 7;
  }
  .area .opened {
    stroke: currentColor;
    stroke-width: 14;
  }
  .ends {
    display: flex;
    justify-content: space-between;
  }
  .upwards {
    flex-direction: column;
    max-width: 7em;
    text-align: end;
  }
  .across,
  .key {
    grid-column: 2;
  }
  .key span {
    display: inline-flex;
    align-items: center;
    gap: 0.4em;
    margin-inline-end: 1em;
  }
  .key span::before {
    content: '';
    border: 4px solid var(--_accent);
    border-radius: 50%;
  }
  .key .shown::before {
    padding: 3px;
    border: 3px solid var(--_met);
  }
`;
