// Steps through a game without loading pages, and follows one that is being played.
// The page works without this: every step is a link.
import { need } from "./dom.js";

const TIMED_POLL_MS = 2000;
const SLOW_POLL_MS = 30_000;
const TICK_MS = 250;
const KEYS: Partial<Record<string, string>> = {
    ArrowLeft: "#back",
    ArrowRight: "#forward",
    Home: "#first",
    End: "#last",
    f: "#flip",
};

let loadedAt = performance.now();

function game(): HTMLElement {
    return need(".game", HTMLElement);
}

/** A link for each position, the start included. Each holds its own picture. */
function positions(): HTMLAnchorElement[] {
    return Array.from(document.querySelectorAll<HTMLAnchorElement>("a[data-board]"));
}

function shownPly(): number {
    return positions().findIndex((link) => link.hasAttribute("aria-current"));
}

function draw(picture: DOMStringMap): void {
    document.querySelectorAll(".board use").forEach((square, place) => {
        square.setAttribute("href", `#${picture.board?.[place] ?? "-"}`);
    });
    for (const name of ["from", "to", "check"])
        need(`.board .${name}`, SVGElement).setAttribute("transform", picture[name] ?? "");
    need(".board", SVGElement).ariaLabel = picture.label ?? "";
}

function pointLink(selector: string, ply: number): void {
    const link = need(selector, HTMLAnchorElement);
    const address = new URL(link.href);

    address.searchParams.set("ply", String(ply));
    link.href = address.href;
}

function show(ply: number): void {
    const links = positions();
    const link = links[ply];
    const list = need(".moves", HTMLElement);

    if (!link) return;
    links[shownPly()]?.removeAttribute("aria-current");
    link.setAttribute("aria-current", "step");
    draw(link.dataset);
    pointLink("#back", Math.max(ply - 1, 0));
    pointLink("#forward", Math.min(ply + 1, links.length - 1));
    pointLink("#flip", ply);
    list.scrollTop = link.offsetTop - list.clientHeight / 2;
}

function step(event: MouseEvent): void {
    const link = event.target instanceof Element && event.target.closest(".steps a, .moves a");

    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
    const address = new URL(link.href);

    event.preventDefault();
    show(Number(address.searchParams.get("ply")));
    // Without a ply, the address always means the latest position.
    if (shownPly() === positions().length - 1) address.searchParams.delete("ply");
    history.replaceState(null, "", address);
}

function tick(): void {
    const clock = document.querySelector<HTMLElement>(".clock.running");

    if (!clock) return;
    const left = Math.max(Number(clock.dataset.ms) - (performance.now() - loadedAt), 0);
    const seconds = Math.ceil(left / 1000);

    clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A reader who has stepped back stays there; one at the end moves on with the game. */
async function refresh(): Promise<void> {
    const answer = await fetch(location.href);
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    const fresh = page.querySelector<HTMLElement>(".game");

    if (!fresh || fresh.dataset.state === game().dataset.state) return;
    const ply = shownPly();
    const atEnd = ply === positions().length - 1;

    game().replaceWith(fresh);
    loadedAt = performance.now();
    show(atEnd ? positions().length - 1 : ply);
}

async function follow(): Promise<void> {
    while (game().dataset.live !== undefined) {
        const wait = document.querySelector(".clock") ? TIMED_POLL_MS : SLOW_POLL_MS;

        await new Promise((resolve) => setTimeout(resolve, wait));
        // A server that cannot be reached is asked again next time.
        if (!document.hidden) await refresh().catch(() => undefined);
    }
}

document.addEventListener("click", step);
document.addEventListener("keydown", (event) => {
    const selector = KEYS[event.key];

    if (selector === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    need(selector, HTMLElement).click();
});
show(shownPly());
setInterval(tick, TICK_MS);
void follow();
