import { css } from 'lit';

export const styles = css`
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.25em;
  }
  .count {
    flex: 1 1 7em;
    min-width: 0;
  }
  strong {
    font-weight: 650;
  }
  .notice {
    margin-top: 0.4em;
    padding: 0.6em 0.9em;
    border-radius: var(--_radius-small);
    background: var(--_unmet-tint);
    overflow-wrap: anywhere;
  }
  .notice p {
    font-size: 0.875em;
  }
  .pills {
    margin-top: 0.4em;
  }
  .matches {
    display: inline-block;
    font-size: 0.9em;
  }
  .unstated {
    font-size: 0.8125em;
  }
`;
