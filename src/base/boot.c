#include "zchess/base/boot.h"

#include <fcntl.h>
#include <unistd.h>

int64_t boot_id(void)
{
    unsigned char text[64];
    int fd = open("/proc/sys/kernel/random/boot_id", O_RDONLY | O_CLOEXEC);
    ssize_t len = fd >= 0 ? read(fd, text, sizeof text) : 0;
    uint64_t folded = 0;

    if (fd >= 0)
        close(fd);
    for (ssize_t i = 0; i < len; i++)
        folded = folded * 131 + text[i];
    return (int64_t)(folded >> 1) | 1;
}
