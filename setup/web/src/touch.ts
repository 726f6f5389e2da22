// The row of keys and the on-screen keyboard.
import type { Terminal } from "@xterm/xterm";
import { need } from "./dom.js";

const KEYS: Partial<Record<string, string>> = {
    Escape: "\x1b",
    Tab: "\t",
    Enter: "\r",
    ArrowUp: "\x1b[A",
    ArrowDown: "\x1b[B",
    ArrowRight: "\x1b[C",
    ArrowLeft: "\x1b[D",
};
const BACKSPACE = "\x7f";
/** Gives Backspace something to delete, since a phone reports no key for it. */
const PADDING = " ".repeat(64);

const field = need("#typing", HTMLTextAreaElement);
const toggle = need("#keyboard", HTMLButtonElement);
let cursorIsShown = false;

export function keyboardIsUp(): boolean {
    return document.activeElement === field;
}

/** The keys that turn one text into the other. */
function keysBetween(before: string, after: string): string {
    const old = Array.from(before);
    const now = Array.from(after);
    let same = 0;

    while (same < old.length && old[same] === now[same]) same++;
    return BACKSPACE.repeat(old.length - same) + now.slice(same).join("").replaceAll("\n", "\r");
}

// Phone keyboards hold a word back until it is finished, but the menus take single letters. So the
// keyboard types into a field of ours, and each change to it is sent at once.
function watchField(type: (keys: string) => void): void {
    let sent = "";
    const clear = (): void => {
        field.value = sent = PADDING;
        field.setSelectionRange(sent.length, sent.length);
    };

    field.addEventListener("input", () => {
        type(keysBetween(sent, field.value));
        sent = field.value;
        if (sent.endsWith("\n") || sent === "") clear();
    });
    field.addEventListener("keydown", (event) => {
        const keys = KEYS[event.key];

        if (keys === undefined || event.key === "Enter") return;
        event.preventDefault();
        type(keys);
    });
    field.addEventListener("focus", () => {
        clear();
        toggle.ariaPressed = "true";
    });
    field.addEventListener("blur", () => (toggle.ariaPressed = "false"));
    for (const button of document.querySelectorAll<HTMLElement>("[data-key]"))
        button.addEventListener("click", () => {
            type(KEYS[button.dataset.key ?? ""] ?? "");
            clear();
        });
}

/** A tap on the line that has the cursor asks for the keyboard. Any other tap is only a click. */
function watchTaps(terminal: Terminal): void {
    const screen = need(".xterm-screen", HTMLElement);
    let touched = false;

    screen.addEventListener("pointerdown", (event) => (touched = event.pointerType === "touch"));
    screen.addEventListener("click", (event) => {
        const box = screen.getBoundingClientRect();
        const row = Math.floor(((event.clientY - box.top) * terminal.rows) / box.height);

        if (touched && row === terminal.buffer.active.cursorY && cursorIsShown)
            field.focus({ preventScroll: true });
    });
}

function watchCursor(terminal: Terminal): void {
    const CURSOR_MODE = 25;

    for (const final of ["h", "l"])
        terminal.parser.registerCsiHandler({ prefix: "?", final }, (modes) => {
            if (modes.includes(CURSOR_MODE)) cursorIsShown = final === "h";
            return false;
        });
}

export function addTouch(terminal: Terminal, type: (keys: string) => void): void {
    if (terminal.textarea && matchMedia("(pointer: coarse)").matches)
        terminal.textarea.inputMode = "none";
    // A button that took the focus would put the keyboard away.
    need("#keys", HTMLElement).addEventListener("mousedown", (event) => {
        event.preventDefault();
    });
    toggle.addEventListener("click", () => {
        if (keyboardIsUp()) terminal.focus();
        else field.focus({ preventScroll: true });
    });
    watchField(type);
    watchCursor(terminal);
    watchTaps(terminal);
}
