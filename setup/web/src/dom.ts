/** The element that the page is known to have. */
export function need<T extends Element>(selector: string, kind: new () => T): T {
    const found = document.querySelector(selector);

    if (!(found instanceof kind)) throw new Error(`The page has no ${selector}.`);
    return found;
}
