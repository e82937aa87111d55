import { noChange } from 'lit';
import { Directive, directive, type PropertyPart } from 'lit/directive.js';

class UnlessTyping extends Directive {
  render(value: string): string {
    return value;
  }

  override update({ element }: PropertyPart, [value]: [string]): typeof noChange {
    if (!element.matches(':focus')) (element as HTMLInputElement).value = value;
    return noChange;
  }
}

/** Sets a field's value, but not while it has the focus: writing 1 back over "1.0" would make 1.05 impossible to type. */
export const unlessTyping = directive(UnlessTyping);
