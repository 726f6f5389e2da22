// The WebSocket to the door, which calls again by itself when it is cut.

/** The close code of a visit that has ended, after which nothing is tried. */
const CLOSE_LEFT = 1000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15_000;
/** The server speaks every 15 seconds, so a line that is quiet for this long is dead. */
const SILENCE_MS = 40_000;
/** A line that has lasted this long was a good one, and the next retry is quick again. */
const SETTLED_MS = 10_000;
const MESSAGE_BYTES = 1024;
const TICKET = "zchess-ticket";

export interface Size {
    columns: number;
    rows: number;
}

export interface Listener {
    size(): Size;
    opened(): void;
    output(bytes: Uint8Array): void;
    closed(words: string, retrying: boolean): void;
}

/** The tab's own storage outlives a reload, but a browser may forbid it. */
function tabStorage(): Storage | undefined {
    try {
        return sessionStorage;
    } catch {
        return undefined;
    }
}

export class Line {
    private socket: WebSocket | undefined;
    private timer = 0;
    private retryMs = FIRST_RETRY_MS;
    private retrying = false;
    private ticket = tabStorage()?.getItem(TICKET) ?? "";

    constructor(private readonly listener: Listener) {
        const hurry = (): void => {
            if (this.retrying && !document.hidden) this.call();
        };

        addEventListener("online", hurry);
        document.addEventListener("visibilitychange", hurry);
    }

    call(): void {
        const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/door`);
        const began = performance.now();

        this.drop();
        this.socket = socket;
        this.retrying = false;
        socket.binaryType = "arraybuffer";
        socket.onopen = () => {
            this.listener.opened();
            socket.send(JSON.stringify({ ...this.listener.size(), ticket: this.ticket }));
        };
        socket.onmessage = (event: MessageEvent<ArrayBuffer | string>) => {
            if (performance.now() - began > SETTLED_MS) this.retryMs = FIRST_RETRY_MS;
            this.expectMore();
            if (typeof event.data === "string") this.readNews(event.data);
            else this.listener.output(new Uint8Array(event.data));
        };
        socket.onclose = (event) => {
            if (event.code === CLOSE_LEFT) this.end(event.reason);
            else this.retry(event.reason || "The club cannot be reached.");
        };
        this.expectMore();
    }

    /** Keys typed while the line is down are dropped: the next screen is another one. */
    type(text: string): void {
        const bytes = new TextEncoder().encode(text);

        for (let at = 0; at < bytes.length; at += MESSAGE_BYTES)
            this.send(bytes.subarray(at, at + MESSAGE_BYTES));
    }

    resize(): void {
        this.send(JSON.stringify(this.listener.size()));
    }

    private send(message: string | Uint8Array): void {
        if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(message);
    }

    private readNews(text: string): void {
        const news = JSON.parse(text) as { ticket?: string };

        if (news.ticket !== undefined) this.keepTicket(news.ticket);
    }

    private keepTicket(ticket: string): void {
        this.ticket = ticket;
        tabStorage()?.setItem(TICKET, ticket);
    }

    private expectMore(): void {
        clearTimeout(this.timer);
        this.timer = setTimeout(() => {
            this.retry("The line has gone quiet.");
        }, SILENCE_MS);
    }

    private drop(): void {
        clearTimeout(this.timer);
        if (!this.socket) return;
        this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
        this.socket.close();
        this.socket = undefined;
    }

    private end(words: string): void {
        this.drop();
        this.keepTicket("");
        this.retryMs = FIRST_RETRY_MS;
        this.listener.closed(words, false);
    }

    /** The waits vary, so that a restarted server is not called by everyone at once. */
    private retry(words: string): void {
        this.drop();
        this.retrying = true;
        this.timer = setTimeout(() => {
            this.call();
        }, this.retryMs * (0.5 + Math.random() / 2));
        this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
        this.listener.closed(words, true);
    }
}
