#include "zchess/base/checksum.h"

#define ONE_BIT(sum) (((sum) >> 1) ^ ((sum) % 2 ? 0xEDB88320U : 0))
#define FOUR_BITS(sum) ONE_BIT(ONE_BIT(ONE_BIT(ONE_BIT(sum))))
#define ROW(n) FOUR_BITS(n), FOUR_BITS((n) + 1), FOUR_BITS((n) + 2), FOUR_BITS((n) + 3)

uint32_t checksum_crc32(const char *bytes, size_t len)
{
    static const uint32_t steps[16] = {ROW(0U), ROW(4U), ROW(8U), ROW(12U)};
    uint32_t sum = UINT32_MAX;

    for (size_t i = 0; i < len; i++) {
        sum ^= (unsigned char)bytes[i];
        sum = (sum >> 4) ^ steps[sum % 16];
        sum = (sum >> 4) ^ steps[sum % 16];
    }
    return ~sum;
}
