#include "zchess/base/cp437.h"

#include "zchess/base/memory.h"

#include <utf8proc.h>

static const uint16_t upper_half[128] = {
    0x00C7, 0x00FC, 0x00E9, 0x00E2, 0x00E4, 0x00E0, 0x00E5, 0x00E7, 0x00EA, 0x00EB, 0x00E8, 0x00EF,
    0x00EE, 0x00EC, 0x00C4, 0x00C5, 0x00C9, 0x00E6, 0x00C6, 0x00F4, 0x00F6, 0x00F2, 0x00FB, 0x00F9,
    0x00FF, 0x00D6, 0x00DC, 0x00A2, 0x00A3, 0x00A5, 0x20A7, 0x0192, 0x00E1, 0x00ED, 0x00F3, 0x00FA,
    0x00F1, 0x00D1, 0x00AA, 0x00BA, 0x00BF, 0x2310, 0x00AC, 0x00BD, 0x00BC, 0x00A1, 0x00AB, 0x00BB,
    0x2591, 0x2592, 0x2593, 0x2502, 0x2524, 0x2561, 0x2562, 0x2556, 0x2555, 0x2563, 0x2551, 0x2557,
    0x255D, 0x255C, 0x255B, 0x2510, 0x2514, 0x2534, 0x252C, 0x251C, 0x2500, 0x253C, 0x255E, 0x255F,
    0x255A, 0x2554, 0x2569, 0x2566, 0x2560, 0x2550, 0x256C, 0x2567, 0x2568, 0x2564, 0x2565, 0x2559,
    0x2558, 0x2552, 0x2553, 0x256B, 0x256A, 0x2518, 0x250C, 0x2588, 0x2584, 0x258C, 0x2590, 0x2580,
    0x03B1, 0x00DF, 0x0393, 0x03C0, 0x03A3, 0x03C3, 0x00B5, 0x03C4, 0x03A6, 0x0398, 0x03A9, 0x03B4,
    0x221E, 0x03C6, 0x03B5, 0x2229, 0x2261, 0x00B1, 0x2265, 0x2264, 0x2320, 0x2321, 0x00F7, 0x2248,
    0x00B0, 0x2219, 0x00B7, 0x221A, 0x207F, 0x00B2, 0x25A0, 0x00A0,
};

/* Characters with an obvious stand-in that Unicode's decompositions do not give. */
static const struct {
    uint16_t rune;
    char ascii;
} stand_ins[] = {
    {u'Ł', 'L'}, {u'ł', 'l'}, {u'Ø', 'O'},  {u'ø', 'o'},  {u'Đ', 'D'}, {u'đ', 'd'},
    {u'Ð', 'D'}, {u'ð', 'd'}, {u'ı', 'i'},  {u'ß', 's'},  {u'Æ', 'A'}, {u'æ', 'a'},
    {u'Œ', 'O'}, {u'œ', 'o'}, {u'‘', '\''}, {u'’', '\''}, {u'“', '"'}, {u'”', '"'},
    {u'–', '-'}, {u'—', '-'}, {u'─', '-'},  {u'│', '|'},  {u'«', '<'}, {u'»', '>'},
    {u'·', '.'}, {u'…', '>'}, {u'■', '*'},  {u'½', '='},  {u'¢', 'c'}, {u'¥', 'Y'},
};

uint32_t cp437_to_rune(unsigned char byte)
{
    return byte < 0x80 ? byte : upper_half[byte - 0x80];
}

bool cp437_from_rune(uint32_t rune, unsigned char *byte)
{
    if (rune < 0x80) {
        *byte = (unsigned char)rune;
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(upper_half); i++) {
        if (upper_half[i] == rune) {
            *byte = (unsigned char)(0x80 + i);
            return true;
        }
    }
    return false;
}

unsigned char cp437_nearest(uint32_t rune)
{
    unsigned char byte;

    /* FF is telnet's IAC. 9B and 9D start a command on a Latin-1 terminal taken for a CP437 one. */
    if (rune >= 0x80 && cp437_from_rune(rune, &byte) && byte != 0xFF && byte != 0x9B &&
        byte != 0x9D)
        return byte;
    return (unsigned char)ascii_nearest(rune);
}

char ascii_nearest(uint32_t rune)
{
    utf8proc_int32_t parts[8] = {(utf8proc_int32_t)rune};
    int boundary = 0;

    if (rune >= 0x80 && rune <= 0x10FFFF) {
        for (size_t i = 0; i < COUNT_OF(stand_ins); i++) {
            if (stand_ins[i].rune == rune)
                return stand_ins[i].ascii;
        }
        utf8proc_decompose_char(parts[0], parts, COUNT_OF(parts),
                                UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, &boundary);
    }
    return (char)(parts[0] >= ' ' && parts[0] < 0x7F ? parts[0] : '?');
}
