/* A checksum against accidents, not against forgery. */
#ifndef ZCHESS_BASE_CHECKSUM_H
#define ZCHESS_BASE_CHECKSUM_H

#include <stddef.h>
#include <stdint.h>

/* The CRC-32 of zip and PNG. */
uint32_t checksum_crc32(const char *bytes, size_t len);

#endif
