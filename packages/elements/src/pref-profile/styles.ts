import { css } from 'lit';

export const styles = css`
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
