import { css } from 'lit';

export const styles = css`
  /* Wide comparisons scroll here, and never widen the page. */
  .scroller {
    position: relative;
    contain: inline-size;
    overflow-x: auto;
  }
  table {
    border-collapse: separate;
    border-spacing: var(--_value-gap);
  }
  th {
    color: var(--_muted);
    font-size: 0.8125em;
    font-weight: 400;
    text-align: start;
  }
  thead th {
    width: 14em;
    min-width: 8.5em;
    color: inherit;
    font-size: 0.95em;
    font-weight: 600;
    vertical-align: bottom;
    overflow-wrap: anywhere;
  }
  thead .pills {
    margin-block: 0.3em;
  }
  .differs th {
    color: inherit;
    font-weight: 600;
  }
  .mark {
    display: block;
    color: var(--_accent);
    font-weight: 400;
  }
  .tile {
    flex-direction: row;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 0.3em;
    width: 100%;
    min-height: 2.2em;
  }
  tr:not(.differs) .text {
    font-weight: 400;
  }
  /* The row's heading names the value. */
  .label .name,
  .labels > .label,
  .ring {
    display: none;
  }
  .match {
    color: var(--_muted);
    font-size: 0.8125em;
    font-weight: 400;
  }
`;
