// Chooses the terminal's columns, rows and letter size for the room that it has.
import type { Terminal } from "@xterm/xterm";
import { need } from "./dom.js";
import type { Size } from "./line.js";

/** What the door needs for each size of pieces beside the panel, and for the board above it. */
const LARGE = { columns: 124, rows: 40 };
const MEDIUM = { columns: 100, rows: 32 };
const SMALL = { columns: 80, rows: 24 };
const UPRIGHT = { columns: 60, rows: 42 };
const MOST_ROWS = 60;
const COMFORTABLE_PX = 14;
const SMALLEST_PX = 5;
const LARGEST_PX = 32;
const STEP_PX = 0.25;

interface Room {
    width: number;
    height: number;
}

/** How many cells of the present size fill the room. The renderer rounds, so it is asked. */
function capacity(terminal: Terminal, room: Room): Size {
    const drawn = need(".xterm-screen", HTMLElement).getBoundingClientRect();

    return {
        columns: Math.floor((room.width * terminal.cols) / drawn.width),
        rows: Math.floor((room.height * terminal.rows) / drawn.height),
    };
}

/** Sets the largest letters that give so many cells, and returns their size. */
function fitLetters(terminal: Terminal, room: Room, wanted: Size): number {
    let fits = SMALLEST_PX / STEP_PX;
    let fails = LARGEST_PX / STEP_PX + 1;

    while (fails - fits > 1) {
        const middle = Math.floor((fits + fails) / 2);

        terminal.options.fontSize = middle * STEP_PX;
        const { columns, rows } = capacity(terminal, room);

        if (columns >= wanted.columns && rows >= wanted.rows) fits = middle;
        else fails = middle;
    }
    terminal.options.fontSize = fits * STEP_PX;
    return fits * STEP_PX;
}

export function fit(terminal: Terminal, room: Room): void {
    const upright = room.height > room.width * 1.25;

    for (const wanted of upright ? [UPRIGHT] : [LARGE, MEDIUM, SMALL])
        if (fitLetters(terminal, room, wanted) >= COMFORTABLE_PX) break;
    const { columns, rows } = capacity(terminal, room);

    terminal.resize(
        Math.min(columns, upright ? SMALL.columns - 1 : LARGE.columns),
        Math.min(rows, MOST_ROWS),
    );
}
