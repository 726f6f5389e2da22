/* Headless Chromium, driven through its DevTools pipe. Anything unexpected fails the running test.
 * $CHROMIUM names the program if it is not `chromium`. */
#ifndef ZCHESS_TESTS_BROWSER_H
#define ZCHESS_TESTS_BROWSER_H

#include "scratch.h"

#include <stdbool.h>

struct browser;

struct browser *browser_new(struct scratch *scratch);
/* Takes NULL. */
void browser_free(struct browser *browser);

/* With `touch` it is a phone's screen, on which a click is a tap. */
void browser_set_screen(struct browser *browser, int width, int height, bool touch);
/* Returns once the page has loaded. */
void browser_open(struct browser *browser, const char *url);
/* The faults of its scripts and of its Content-Security-Policy, since it was loaded. */
const char *browser_faults(struct browser *browser);

/* The value of a JavaScript expression as text, which lasts until the test ends. In it `$` is
 * document.querySelector. */
const char *browser_ask(struct browser *browser, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
/* Until the expression is true. */
void browser_wait(struct browser *browser, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
/* Until the page shows `phrase`, in which there is no double quote. */
void browser_wait_text(struct browser *browser, const char *phrase);

/* At such a fraction of the element's width and height. */
void browser_click_within(struct browser *browser, const char *selector, double across,
                          double down);
void browser_click(struct browser *browser, const char *selector);
/* Text as an on-screen keyboard gives it, with no key events. */
void browser_insert(struct browser *browser, const char *text);
/* The same for a word that the keyboard has not finished yet. */
void browser_compose(struct browser *browser, const char *text);
/* `name` and `code` are a KeyboardEvent's key and keyCode. */
void browser_press(struct browser *browser, const char *name, int code);

#endif
