import type { SourceFile, Span } from '../../../core/source-file.js';
import type { IrModule, Range } from '../form/form.js';
import type { Language } from '../languages/language.js';
import type { Value } from './values.js';

/** A variable or a field. */
export interface Cell {
  value: Value;
  /** Gives the value when it is first needed. */
  pending?: (() => Value) | undefined;
  /** Others can see it after the function that writes it returns. */
  readonly shared?: boolean;
  /** Code that was not run may have set it, so an empty starting value proves nothing. */
  readonly volatile?: boolean;
}

/** One source file in the common form. */
export interface CompilationUnit {
  readonly source: SourceFile;
  readonly language: Language;
  readonly ir: IrModule;
}

export function force(cell: Cell): Value {
  const { pending } = cell;
  if (pending) {
    // Cleared first, so that a definition which refers to itself ends.
    cell.pending = undefined;
    cell.value = pending();
  }
  return cell.value;
}

export class Scope {
  readonly unit: CompilationUnit;
  readonly parent: Scope | undefined;
  readonly cells = new Map<string, Cell>();

  constructor(unit: CompilationUnit, parent?: Scope) {
    this.unit = unit;
    this.parent = parent;
  }

  child(): Scope {
    return new Scope(this.unit, this);
  }

  find(name: string): Cell | undefined {
    let cell = this.cells.get(name);
    for (let outer = this.parent; outer && !cell; outer = outer.parent) cell = outer.cells.get(name);
    return cell;
  }

  span({ start, end }: Range): Span {
    return this.unit.source.span(start, end);
  }
}

export const textAt = ({ source, start, end }: Span): string => source.text.slice(start, end);
