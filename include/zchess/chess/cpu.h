/* What the processor offers. Move counting is compiled once for each level, from the same source,
 * and the best that can run is chosen at run time. */
#ifndef ZCHESS_CHESS_CPU_H
#define ZCHESS_CHESS_CPU_H

enum cpu_level {
    CPU_PORTABLE,
    CPU_BITS,    /* x86-64 with POPCNT, BMI1 and BMI2 */
    CPU_EXTRACT, /* and a PEXT instruction that is quick */
};

/* Marks a function that needs CPU_BITS. */
#ifdef __x86_64__
#define WITH_CPU_BITS __attribute__((target("popcnt,bmi,bmi2")))
#else
#define WITH_CPU_BITS
#endif

static inline enum cpu_level cpu_best_level(void)
{
#ifdef __x86_64__
    if (!__builtin_cpu_supports("popcnt") || !__builtin_cpu_supports("bmi") ||
        !__builtin_cpu_supports("bmi2"))
        return CPU_PORTABLE;
    /* Before Zen 3, AMD's PEXT is a slow loop. */
    return __builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h") ? CPU_BITS : CPU_EXTRACT;
#else
    return CPU_PORTABLE;
#endif
}

#endif
