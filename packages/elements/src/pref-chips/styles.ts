import { css } from 'lit';

export const styles = css`
  ul,
  .hint {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em;
    min-height: 2.5em;
    font-size: 0.875em;
  }
  li {
    display: flex;
    max-width: 100%;
    border: var(--_line) solid color-mix(in srgb, var(--_accent) 35%, transparent);
    border-radius: var(--_radius-pill);
    background: var(--_accent-tint);
    color: var(--_accent);
    font-weight: 600;
  }
  li.must {
    border-color: var(--_fill-edge);
    background: var(--_fill);
    color: var(--_on-fill);
  }
  li.idle {
    border: var(--_line) dashed var(--_border-strong);
    background: none;
    color: var(--_muted);
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-height: calc(2.5em - 2 * var(--_line));
    border-radius: inherit;
  }
  .edit {
    align-content: center;
    min-width: 0;
    padding-inline: 0.9em 0.1em;
    overflow-wrap: anywhere;
  }
  .remove {
    flex: none;
    justify-content: center;
    width: 2.3em;
  }
  .remove:hover {
    background: color-mix(in srgb, currentColor 15%, transparent);
  }
  .tag {
    flex: none;
    font-size: 0.75em;
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }
`;
