/* zchessd's web side on loopback, in a home where Ada is to move against Bo in game 1.
 * Anything unexpected fails the running test. A returned string lasts until the test ends. */
#ifndef ZCHESS_TESTS_WEBSITE_H
#define ZCHESS_TESTS_WEBSITE_H

#include "browser.h"
#include "served.h"

struct website {
    struct served *served;
    struct door *door; /* these two are that one's */
    struct cli *cli;
    bool tls;
    struct browser *browser; /* a test may set it, and teardown frees it */
};

int website_setup(void **state);
int website_teardown(void **state);
#define website_test(name) cmocka_unit_test_setup_teardown(name, website_setup, website_teardown)

void website_start(struct website *site);
/* The message of a zchessd that must refuse to start. */
const char *website_refusal(struct website *site);
/* Makes NAME.crt and NAME.key in the home, and sets them. */
void website_use_certificate(struct website *site, const char *name);

const char *website_url(struct website *site, const char *path);

/* A socket on which `request` has been sent. The fixture closes it. */
int website_connect(struct website *site, const char *request);
/* All that comes back before the server hangs up. */
const char *website_ask(struct website *site, const char *request);
/* The whole response to a GET, whose status must be `code`. */
const char *website_get(struct website *site, const char *path, int code);
const char *website_body(const char *response);

#endif
