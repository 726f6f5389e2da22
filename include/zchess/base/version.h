/* The release's number. The manual pages and packages take theirs from here. */
#ifndef ZCHESS_BASE_VERSION_H
#define ZCHESS_BASE_VERSION_H

#define VERSION "2.0.0"
/* What each program prints for --version. */
#define VERSION_LINE "ZCHESS " VERSION

#endif
