/* ZCHESS.LOG: one line an event, with a time stamp and the caller's name. */
#ifndef ZCHESS_BASE_LOG_H
#define ZCHESS_BASE_LOG_H

enum {
    LOG_LIMIT_BYTES = 50000, /* a line that would reach this size starts a new log */
};

/* Safe beside other processes. `who` may be empty. A log that cannot be written is skipped, since
 * that must not cost a caller the visit. */
void log_write(const char *home_path, const char *who, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#endif
