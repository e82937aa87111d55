import { css } from 'lit';
import { aftermathStyles } from '../profile/aftermath.js';
import { roomStyles } from '../shared/styles.js';
import { valueStyles } from './value-styles.js';

export const cardStyles = css`
  ${aftermathStyles}
  ${valueStyles}
  ${roomStyles}
  section {
    container-type: inline-size;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1em;
    min-height: 2.3em;
    margin-bottom: 0.4em;
  }
  h2 {
    font-family: var(--_heading-font);
    font-size: var(--_heading-size);
    font-weight: var(--_heading-weight);
    letter-spacing: -0.01em;
  }
  .cards {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--_gap);
  }
  .card {
    display: grid;
    grid-template: 'lead lead' auto 'head actions' auto 'facts facts' auto / minmax(0, 1fr) auto;
    column-gap: 1em;
    padding: var(--_padding);
    border: var(--_line) solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: var(--_shadow);
    animation: arrive 0.2s ease-out;
  }
  .card.chosen {
    border-color: var(--_accent);
    box-shadow: 0 0 0 1px var(--_accent);
  }
  @keyframes arrive {
    from {
      opacity: 0.3;
    }
  }

  .head {
    grid-area: head;
    display: flex;
    align-items: start;
    gap: 0.75em;
  }
  .naming {
    display: grid;
    gap: 0.2em;
    min-width: 0;
    padding-inline-start: 0.2em;
  }
  h3 {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    overflow: hidden;
    font-family: var(--_heading-font);
    font-size: var(--_title-size);
    font-weight: 600;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  h3 a {
    color: inherit;
    text-decoration: none;
    outline-offset: -2px;
  }
  h3 a:hover {
    text-decoration: underline;
  }
  .detail {
    display: inline-block;
    color: var(--_muted);
    font-weight: 400;
  }
  .match,
  .sold-out {
    display: flex;
    align-items: center;
    gap: 0.35em;
    color: var(--_muted);
    font-size: 0.8125em;
    font-weight: 550;
  }
  .standing {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 0.75em;
  }
  .standing .match {
    flex-basis: 100%;
  }
  .like {
    min-width: 24px;
    min-height: 24px;
    color: var(--_muted);
    font-size: 0.8125em;
    text-decoration: underline var(--_border-strong);
    text-underline-offset: 0.25em;
  }
  .like:is(:hover, [aria-pressed='true']) {
    color: var(--_accent);
  }
  .aftermath {
    grid-area: 4 / 1 / auto / -1;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em 0.5em;
    margin-top: 0.75em;
    padding-top: 0.75em;
    border-top: 1px solid var(--_border);
  }
  .pager {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1em;
    margin-top: 0.75em;
  }
  .match.full {
    color: var(--_met);
  }
  .sold-out {
    color: var(--_unmet);
  }
  .ring {
    width: 1.1em;
    fill: none;
    stroke: var(--_track);
    stroke-width: 3;
    rotate: -90deg;
  }
  .ring :last-child {
    stroke: var(--_accent);
  }
  .picture {
    flex: none;
    width: 4.5em;
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: var(--_radius-small);
    background: var(--_tile);
  }
  img {
    width: 100%;
    height: 100%;
    object-fit: var(--_picture-fit);
    vertical-align: top;
  }

  .facts {
    grid-area: facts;
    display: grid;
    align-content: start;
    gap: 0.4em;
    margin-top: 0.6em;
  }
  .values {
    display: grid;
    grid-template-columns: repeat(var(--_across, 2), minmax(0, 1fr));
    gap: var(--_value-gap);
  }
  .details {
    display: grid;
    gap: 0.4em;
    padding-inline: 0.25em;
    overflow-wrap: anywhere;
  }
  .actions {
    grid-area: actions;
    display: flex;
    flex-direction: column;
    align-items: stretch;
  }
  .choose {
    min-width: 6em;
  }
  .choose:not(.filled) {
    color: var(--_accent);
  }
  .button.more {
    gap: 0.2em;
    min-height: max(24px, 2em);
    font-size: 0.8125em;
  }
  .more[aria-expanded='true'] .icon {
    rotate: 180deg;
  }

  .cards.own {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--_card-width)), 1fr));
  }
  .own .card {
    grid-row: span 4;
    grid-template-rows: subgrid;
    row-gap: 0;
  }
  .frame {
    grid-area: 2 / 1 / 4 / -1;
    overflow-wrap: anywhere;
  }
  .piece {
    display: contents;
  }
  .piece > .picture {
    width: 100%;
    aspect-ratio: var(--_picture-ratio);
  }
  .piece > .tile {
    width: 100%;
    height: 100%;
    padding-inline: 0.5em;
  }
  .piece > .facts {
    margin: 0;
  }
  .piece .values {
    grid-template-columns: repeat(auto-fill, minmax(6.25em, 1fr));
  }

  @container (min-width: 20.75em) {
    .values {
      --_across: 3;
    }
  }
  @container (min-width: 42em) {
    .plain .values {
      --_across: 6;
    }
    .plain .actions {
      flex-direction: row-reverse;
      align-items: start;
      gap: 0.5em;
    }
    .plain .button.more {
      min-height: 2.8em;
    }
    /* Side by side, each row of the cards shares one height. */
    .cards.pictured {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
    .pictured .card {
      grid-row: span 5;
      grid-template: subgrid / minmax(0, 1fr);
      row-gap: 0;
    }
    .pictured .card > * {
      grid-area: auto;
    }
    .pictured .card > .head {
      grid-row: 2;
      flex-direction: column;
    }
    .pictured .card > .facts {
      grid-row: 3;
    }
    .pictured .card > .actions {
      grid-row: 4;
      flex-direction: row-reverse;
      justify-content: space-between;
      margin-top: 0.75em;
    }
    .pictured .card > .aftermath {
      grid-row: 5;
    }
    .pictured .picture {
      width: 100%;
      aspect-ratio: var(--_picture-ratio);
    }
    .pictured .values {
      --_across: 2;
    }
  }
  @container (min-width: 62em) {
    .plain .card {
      grid-template: 'lead lead lead' auto 'head facts actions' auto / 14em minmax(0, 1fr) auto;
    }
    .plain .facts {
      margin-top: 0;
    }
    .plain .actions {
      flex-direction: column;
      align-items: stretch;
      gap: 0.2em;
    }
    .plain .button.more {
      min-height: max(24px, 2em);
    }
  }
  @container (min-width: 70em) {
    .pictured .values {
      --_across: 3;
    }
  }
`;
