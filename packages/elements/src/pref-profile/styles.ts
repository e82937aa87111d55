import { css } from 'lit';

export const styles = css`
  details {
    margin-top: 1em;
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
  .contents {
    display: grid;
    grid-template-columns: minmax(0, 40em);
    gap: 0.5em;
    overflow-wrap: anywhere;
  }
  h2,
  h3 {
    font-weight: 600;
  }
  .visit {
    display: grid;
    gap: 0.3em;
    margin-bottom: var(--_gap);
    padding: 0.4em 0.75em 0.75em;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_surface);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
`;
