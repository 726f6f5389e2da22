#include "zchess/base/memory.h"

#include "zchess/base/fault.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Noreturn void memory_exhausted(void)
{
    fputs("zchess: out of memory\n", stderr);
    exit(STATUS_SYSTEM);
}

static void *checked(void *block)
{
    if (!block)
        memory_exhausted();
    return block;
}

void *memory_new(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size));
}

void *memory_resize(void *block, size_t count, size_t size)
{
    return checked(reallocarray(block, count ? count : 1, size));
}

char *memory_copy_text(const char *text)
{
    return checked(strdup(text));
}

void *memory_grow(void *array, size_t count, size_t size)
{
    /* The room is the next power of two, so it need not be stored. */
    if ((count & (count - 1)) == 0)
        array = memory_resize(array, count * 2, size);
    memset((char *)array + count * size, 0, size);
    return array;
}

void memory_give_back(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
