import type { Cell, Row } from './sheet.ts';

export type Pack = (number: number, cells: Cell[]) => Row;

/** The table of known values takes memory too, so it stops growing at this many. */
const KNOWN_VALUES = 300_000;
const BLOCK_CELLS = 2 ** 16;

/** Some rows' cells. Each row is its length, followed by the place of each of its cells among `values`. */
class Block {
  readonly places: Uint32Array;
  readonly values: Cell[];
  used = 0;
  #last: { start: number; cells: Cell[] } = { start: -1, cells: [] };

  constructor(size: number, values: Cell[]) {
    this.places = new Uint32Array(size);
    this.values = values;
  }

  /** A row is mostly asked for several times running, so the last one is kept. */
  cellsAt(start: number): Cell[] {
    if (this.#last.start === start) return this.#last.cells;
    const cells = new Array<Cell>(this.places[start] ?? 0);
    for (let at = 0; at < cells.length; at++) cells[at] = this.values[this.places[start + 1 + at] ?? 0];
    this.#last = { start, cells };
    return cells;
  }
}

class PackedRow implements Row {
  readonly number: number;
  readonly #block: Block;
  readonly #start: number;

  constructor(number: number, block: Block, start: number) {
    this.number = number;
    this.#block = block;
    this.#start = start;
  }

  get cells(): Cell[] {
    return this.#block.cellsAt(this.#start);
  }
}

/**
 * Gives a function that stores a row in four bytes a cell, and each value once. A list of fitment says the same in row
 * after row, and as arrays of texts it would take seven times the memory. Spreading such a row does not copy its cells.
 */
export function rowPacker(): Pack {
  const values: Cell[] = [];
  const known = new Map<Cell, number>();
  let block = new Block(0, values);

  function placeOf(cell: Cell): number {
    const place = known.get(cell) ?? values.push(cell) - 1;
    if (place === known.size && place < KNOWN_VALUES) known.set(cell, place);
    return place;
  }

  return (number, cells) => {
    if (block.used + cells.length >= block.places.length)
      block = new Block(Math.max(BLOCK_CELLS, cells.length + 1), values);
    const row = new PackedRow(number, block, block.used);
    block.places[block.used++] = cells.length;
    for (const cell of cells) block.places[block.used++] = placeOf(cell);
    return row;
  };
}
