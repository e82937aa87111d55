import { autoUpdate, computePosition, flip, offset, shift } from '@floating-ui/dom';

const MARGIN = 8;

/** Keeps a menu beside its button and on screen, until the returned function is called. */
export function keepBeside(anchor: HTMLElement, menu: HTMLElement): () => void {
  return autoUpdate(anchor, menu, async () => {
    if (!anchor.isConnected) return;
    const { x, y } = await computePosition(anchor, menu, {
      strategy: 'fixed',
      placement: 'bottom-start',
      middleware: [
        offset(6),
        flip({ fallbackPlacements: ['top-start', 'right', 'left'], crossAxis: false, padding: MARGIN }),
        shift({ crossAxis: true, padding: MARGIN }),
      ],
    });
    // As variables, so that the style sheet can ignore them where the menu is a bottom sheet.
    menu.style.setProperty('--_x', `${x}px`);
    menu.style.setProperty('--_y', `${y}px`);
  });
}
