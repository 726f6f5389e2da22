/* Keeping a number in its range. */
#ifndef ZCHESS_BASE_BOUNDS_H
#define ZCHESS_BASE_BOUNDS_H

/* The nearest to `value` from `least` to `most`. */
static inline int bounded(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

#endif
