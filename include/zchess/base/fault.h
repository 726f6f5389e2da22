/* Failures whose cause and place need words: files, settings, the system. */
#ifndef ZCHESS_BASE_FAULT_H
#define ZCHESS_BASE_FAULT_H

/* These are also the program's exit codes. */
enum status {
    STATUS_OK = 0,
    STATUS_REFUSED = 1, /* bad input, or against the rules */
    STATUS_USAGE = 2,
    STATUS_SYSTEM = 3,
};

struct fault {
    char text[1024]; /* one line of UTF-8, free of control characters */
};

/* Words the fault and returns `status`, so that `return fault_set(...)` reads as one step. */
enum status fault_set(struct fault *fault, enum status status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* "cannot ACTION PATH: reason", from errno. Returns STATUS_SYSTEM. */
enum status fault_errno(struct fault *fault, const char *action, const char *path);

#endif
