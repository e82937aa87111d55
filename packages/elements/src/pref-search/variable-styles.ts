import { css } from 'lit';

/**
 * Every public variable, resolved into the `--_` one that the parts use. The manifest takes each one's description
 * from the comment above it, and its default from the fallback.
 */
export const variableStyles = css`
  .root {
    /* The brand colour, which fills buttons and musts. The other accent colours and the focus ring follow from it. */
    --_brand: var(--pref-accent, light-dark(#3a47d5, #a3b0ff));
    /* Text on the accent: black or white, whichever reads better. */
    --_on-fill: var(--pref-on-accent, var(--_contrasting));
    /* The accent as text and as lines: darkened or lightened until it can be read. */
    --_accent: var(--pref-accent-text, var(--_readable));
    /* The wash behind wishes, suggestions and whatever is under the pointer. */
    --_accent-tint: var(--pref-accent-tint, var(--_wash));
    /* The edge of what the accent fills, so that white on white still shows. */
    --_fill-edge: var(--pref-accent-border, color-mix(in oklab, var(--_fill) 60%, var(--_accent)));
    /* The ring around the focused control. */
    --_focus: var(--pref-focus, var(--_accent));
    /* Secondary text. */
    --_muted: var(--pref-muted, light-dark(#575e6b, #b0b6c2));
    /* A value that meets a preference. */
    --_met: var(--pref-met, light-dark(#0f6b3a, #6fdca0));
    /* Behind a met value: a wash of its colour. */
    --_met-tint: var(--pref-met-background, color-mix(in srgb, var(--_met) 10%, transparent));
    /* A value that misses a preference. */
    --_unmet: var(--pref-unmet, light-dark(#ab3311, #ffab8a));
    /* Behind a missed value and the note on musts that clash: a wash of its colour. */
    --_unmet-tint: var(--pref-unmet-background, color-mix(in srgb, var(--_unmet) 10%, transparent));
    /* The background of cards. */
    --_surface: var(--pref-surface, light-dark(#fff, #ffffff0a));
    /* The background of the menu and of fields. It must be opaque. */
    --_panel: var(--pref-panel, light-dark(#fff, #1f222a));
    /* The background of values. */
    --_tile: var(--pref-value-background, light-dark(#1420400c, #ffffff10));
    /* What dims the page behind the menu on a phone. */
    --_backdrop: var(--pref-backdrop, #0007);
    /* The colour of the edges of cards and of dividers. */
    --_border: var(--pref-border, light-dark(#1420401f, #ffffff21));
    /* The colour of the edges of buttons and fields. */
    --_border-strong: var(--pref-control-border, light-dark(#14204038, #ffffff40));
    /* The width of the edges of cards, buttons, chips, fields and the menu. */
    --_line: var(--pref-border-width, 1px);
    /* The shadow of cards. */
    --_shadow: var(--pref-shadow, 0 1px 2px #1420400d);
    /* The shadow of the menu. */
    --_menu-shadow: var(--pref-menu-shadow, 0 2px 6px #0001, 0 16px 48px #0003);
    /* The corners of cards and of the menu. */
    --_radius: var(--pref-radius, 0.75em);
    /* The corners of buttons, fields, values and pictures: 0.7 of the cards'. */
    --_radius-small: var(--pref-control-radius, calc(var(--_radius) * 0.7));
    /* The corners of chips and other pills. */
    --_radius-pill: var(--pref-pill-radius, 1.25em);
    /* The space between cards. */
    --_gap: var(--pref-gap, 0.5em);
    /* The space inside a card: one length. */
    --_padding: var(--pref-card-padding, 0.75em);
    /* The least width of an own card. As many as fit stand side by side. */
    --_card-width: var(--pref-card-width, 16em);
    /* The space between values. */
    --_value-gap: var(--pref-value-gap, 0.3em);
    /* How a picture fills its frame, as object-fit. */
    --_picture-fit: var(--pref-picture-fit, cover);
    /* The aspect ratio of pictures on cards that stand side by side. */
    --_picture-ratio: var(--pref-picture-ratio, 3 / 2);
    /* The font, in place of the page's. */
    font-family: var(--pref-font);
    /* The size that all others follow from. */
    font-size: var(--pref-font-size, max(1em, 14px));
    /* The height of a line. */
    line-height: var(--pref-line-height, 1.4);
    /* The space between letters. */
    letter-spacing: var(--pref-letter-spacing, normal);
    /* A font for headings and titles alone. */
    --_heading-font: var(--pref-heading-font);
    /* The size of headings such as "Best matches". */
    --_heading-size: var(--pref-heading-size, 1.125em);
    /* The weight of headings. */
    --_heading-weight: var(--pref-heading-weight, 650);
    /* The size of a card's title. */
    --_title-size: var(--pref-title-size, 0.95em);
    /* The size of a value. */
    --_value-size: var(--pref-value-size, 0.875em);

    --_track: color-mix(in srgb, var(--_muted) 35%, transparent);
    --_fill: var(--_brand);
    --_readable: var(--_brand);
    --_contrasting: light-dark(#fff, #000);
    --_wash: color-mix(in srgb, var(--_brand) 9%, transparent);
  }
  /* In XYZ, y is the luminance that WCAG contrast is defined by, so a bound on y holds for every hue. */
  @supports (color: color(from red xyz x y calc(z * 1))) {
    .root {
      --_in-gamut: srgb clamp(0, r, 1) clamp(0, g, 1) clamp(0, b, 1) / 1;
      --_fill: color(from var(--_brand) var(--_in-gamut));
      --_white: clamp(0, (0.18 - y) * 1000000, 1);
      --_contrasting: color(from var(--_fill) xyz calc(var(--_white) * 0.9505) var(--_white) calc(var(--_white) * 1.089));
      --_wash: oklch(from var(--_fill) clamp(0.5, l, 0.82) c h / 0.11);
      /* A pale colour gains chroma as it darkens, or it would turn grey. Too much would shift its hue. */
      --_shade: oklch(from var(--_fill) min(l, 0.55) min(c * max(1, l * 4 - 1.4), max(0.12, 0.9 - l)) h);
      --_scale: min(1, 0.105 / max(y, 0.01));
      --_readable: color(from color(from var(--_shade) var(--_in-gamut)) xyz calc(x * var(--_scale)) calc(y * var(--_scale)) calc(z * var(--_scale)));
    }
    .root.dark {
      --_shade: oklch(from var(--_fill) max(l, 0.76) c h);
      --_scale: min(1, 0.55 / max(1 - y, 0.01));
      --_readable: color(from color(from var(--_shade) var(--_in-gamut)) xyz calc(0.9505 - (0.9505 - x) * var(--_scale)) calc(1 - (1 - y) * var(--_scale)) calc(1.089 - (1.089 - z) * var(--_scale)));
    }
  }
`;
