/* The characters of ANSI art, on terminals that lack some. */
#include "art.h"

#include "zchess/base/cp437.h"

#include <uchar.h>

/* The pictures of bytes 0 to 31, which a terminal would take for controls, and stand-ins. */
static const char16_t pictures[] = u" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
static const char stand_ins[] = " oo****.#o#oodd*><|!PS-|^v><L-^v";

uint32_t art_rune_of(unsigned char byte)
{
    if (byte < ' ')
        return pictures[byte];
    return byte == 0x7F ? u'⌂' : byte == 0xFF ? ' ' : cp437_to_rune(byte);
}

bool rune_is_drawing(uint32_t rune)
{
    return rune >= u'─' && rune <= u'■';
}

static uint32_t without_pictures(uint32_t rune)
{
    for (size_t i = 1; rune >= 0x80 && pictures[i]; i++) {
        if (pictures[i] == rune)
            return (unsigned char)stand_ins[i];
    }
    return rune == u'⌂' ? '^' : rune;
}

/* The character that looks the same with ink and paper exchanged, or 0. */
static uint32_t negative_of(uint32_t rune)
{
    static const char16_t pairs[] = u" █▀▄▌▐░▓▒▒";

    for (size_t i = 0; pairs[i]; i++) {
        if (pairs[i] == rune)
            return pairs[i ^ 1];
    }
    return 0;
}

struct cell art_cell_for_pc(struct cell cell)
{
    struct style style = cell.style;

    cell.rune = without_pictures(cell.rune);
    if (style.paper <= INK_GREY)
        return cell;
    if (cell.rune == ' ' || style.ink == style.paper)
        return (struct cell){u'█', STYLE(style.paper, INK_BLACK), 0};
    if (style.ink <= INK_GREY && cell.rune != u'█' && negative_of(cell.rune))
        return (struct cell){negative_of(cell.rune), STYLE(style.paper, style.ink), 0};
    cell.style.paper -= INK_DARK_GREY;
    if (cell.style.ink == cell.style.paper && !rune_is_drawing(cell.rune))
        cell.style.ink = style.paper;
    return cell;
}

char art_cell_as_ascii(struct cell cell)
{
    static const char16_t shapes[] = u"─═│║░▒▓▀▄■";
    static const char letters[] = "-=||.:#\",*";

    if (cell.style.ink == INK_BLACK && cell.style.paper == INK_BLACK)
        return ' ';
    for (size_t i = 0; shapes[i]; i++) {
        if (shapes[i] == cell.rune)
            return letters[i];
    }
    if (rune_is_drawing(cell.rune))
        return cell.rune < u'▀' ? '+' : '#';
    return ascii_nearest(without_pictures(cell.rune));
}
