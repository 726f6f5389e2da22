// The door in a browser.
import { need } from "./dom.js";
import { fit } from "./fit.js";
import { Line } from "./line.js";
import { addTouch, keyboardIsUp } from "./touch.js";
import { WebglAddon } from "./webgl.js";
import { Terminal } from "./xterm.js";

const screen = need("#screen", HTMLElement);
const notice = need("#notice", HTMLElement);
const again = need("#again", HTMLButtonElement);

const terminal = new Terminal({
    fontFamily: getComputedStyle(document.body).getPropertyValue("--mono"),
    scrollback: 0,
    cursorInactiveStyle: "block",
    screenReaderMode: new URLSearchParams(location.search).has("reader"),
    theme: {
        background: "#000000",
        foreground: "#c9d3d6",
        cursor: "#f2c14e",
        black: "#000000",
        red: "#c0392f",
        green: "#3f9b55",
        yellow: "#b07a2a",
        blue: "#17475c",
        magenta: "#a450a8",
        cyan: "#4aa9b8",
        white: "#c9d3d6",
        brightBlack: "#66777d",
        brightRed: "#ff7369",
        brightGreen: "#7ee08f",
        brightYellow: "#f2c14e",
        brightBlue: "#74a8ff",
        brightMagenta: "#e79bf0",
        brightCyan: "#8be6f2",
        brightWhite: "#ffffff",
    },
});

const line = new Line({
    size: () => ({ columns: terminal.cols, rows: terminal.rows }),
    opened() {
        notice.hidden = true;
        terminal.reset();
        if (!keyboardIsUp()) terminal.focus();
    },
    output(bytes) {
        terminal.write(bytes, showCursor);
    },
    closed(words, retrying) {
        need("#notice-text", HTMLElement).textContent = retrying ? `${words} Calling again…` : words;
        again.textContent = retrying ? "Call now" : "Call again";
        notice.hidden = false;
        if (!retrying) again.focus();
    },
});

/** WebGL draws the blocks of the pieces itself, without the seams that a font leaves. */
function drawWithWebgl(): void {
    if (!document.createElement("canvas").getContext("webgl2")) return;
    // A browser that imitates a dense screen gives the real screen's pixels here, and the picture
    // would come out too large. Without this measure the add-on works it out, as it does in Safari.
    if (devicePixelRatio >= 2)
        Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
    const webgl = new WebglAddon();

    webgl.onContextLoss(() => {
        webgl.dispose();
        layOut();
    });
    terminal.loadAddon(webgl);
}

/** Scrolls the prompt out from under the on-screen keyboard. */
function showCursor(): void {
    if (!keyboardIsUp()) return;
    const rowsAbove = terminal.buffer.active.cursorY + 4;

    screen.scrollTop = (screen.scrollHeight * rowsAbove) / terminal.rows - screen.clientHeight;
}

let fittedWidth = 0;

/** The keyboard covers part of the terminal instead of shrinking it, so that nothing moves. */
function layOut(): void {
    const view = visualViewport;

    if (view?.scale === 1) {
        document.body.style.setProperty("--view-height", `${view.height}px`);
        document.body.style.setProperty("--view-top", `${view.offsetTop}px`);
    }
    if (!keyboardIsUp() || screen.clientWidth !== fittedWidth) {
        fittedWidth = screen.clientWidth;
        fit(terminal, { width: screen.clientWidth, height: screen.clientHeight });
    }
    showCursor();
}

terminal.open(need("#terminal", HTMLElement));
drawWithWebgl();
addTouch(terminal, (keys) => {
    line.type(keys);
});
// Function keys and Ctrl-V stay the browser's.
terminal.attachCustomKeyEventHandler(
    (event) => !/^F\d/.test(event.key) && !(event.ctrlKey && event.key === "v"),
);
terminal.onData((keys) => {
    line.type(keys);
});
terminal.onResize(() => {
    line.resize();
});
again.addEventListener("click", () => {
    line.call();
});
visualViewport?.addEventListener("resize", layOut);
visualViewport?.addEventListener("scroll", layOut);
layOut();
line.call();
