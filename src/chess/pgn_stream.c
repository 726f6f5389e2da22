#include "zchess/chess/pgn_stream.h"

#include "pgn_scan.h"
#include "zchess/base/text.h"

#include <ctype.h>
#include <string.h>

enum {
    CHUNK_BYTES = 32 * 1024,
    WINDOW_LIMIT = PGN_GAME_LIMIT + PGN_BATCH_BYTES,
};

static enum pgn_encoding encoding_of(const char *bytes, size_t len)
{
    if (len >= 2 && memcmp(bytes, "\xFF\xFE", 2) == 0)
        return PGN_UTF16_LITTLE;
    return len >= 2 && memcmp(bytes, "\xFE\xFF", 2) == 0 ? PGN_UTF16_BIG : PGN_BYTES;
}

static void read_chunk(struct pgn_stream *stream)
{
    char bytes[CHUNK_BYTES + 2];
    size_t len = stream->read(stream->source, bytes, CHUNK_BYTES);
    bool big_endian;

    stream->ended = len < CHUNK_BYTES;
    if (stream->encoding == PGN_UNREAD)
        stream->encoding = encoding_of(bytes, len);
    if (stream->encoding == PGN_BYTES) {
        buf_add(&stream->text, bytes, len);
        return;
    }
    /* A surrogate pair stays together. */
    big_endian = stream->encoding == PGN_UTF16_BIG;
    if (!stream->ended && (bytes[len - 1 - big_endian] & 0xFC) == 0xD8)
        len += stream->read(stream->source, bytes + len, 2);
    text_add_utf16(&stream->text, bytes, len, big_endian);
}

static size_t waiting(const struct pgn_stream *stream)
{
    return stream->text.len - stream->used;
}

/* The next `size` bytes, or all that are left. */
static struct pgn_batch window(struct pgn_stream *stream, size_t size)
{
    struct buf *text = &stream->text;

    if (waiting(stream) < size && stream->used > 0) {
        memmove(text->data, text->data + stream->used, waiting(stream));
        buf_cut(text, waiting(stream));
        stream->used = 0;
    }
    while (waiting(stream) < size && !stream->ended)
        read_chunk(stream);
    return (struct pgn_batch){.text = buf_text(text) + stream->used,
                              .len = waiting(stream) < size ? waiting(stream) : size,
                              .line = stream->lines + 1};
}

static void pass(struct pgn_stream *stream, size_t len)
{
    const char *text = buf_text(&stream->text);

    stream->lines +=
        scan_count_lines(text + stream->used, text + stream->used + len, text + stream->text.len);
    stream->used += len;
}

/* Stops at a line that starts like a tag and does not follow one. */
static void pass_overlong_game(struct pgn_stream *stream)
{
    char last_mark = ']';
    char last = ' ';

    for (struct pgn_batch view; (view = window(stream, PGN_BATCH_BYTES)).len > 0;) {
        size_t len = view.len == PGN_BATCH_BYTES ? view.len / 2 : view.len;

        for (size_t i = 0; i < len; last = view.text[i++]) {
            if (view.text[i] == '[' && scan_is_line_end(last) && last_mark != ']' &&
                isalpha((unsigned char)view.text[i + 1])) {
                pass(stream, i);
                return;
            }
            if (!isspace((unsigned char)view.text[i]))
                last_mark = view.text[i];
        }
        pass(stream, len);
    }
}

/* Whether the text before `at` ends in a result that is in no tag and no comment to the line's end.
 */
static bool follows_result(const char *text, const char *at)
{
    while (at > text && isspace((unsigned char)at[-1]))
        at--;
    if (at - text < 3 || (at[-1] != '*' && memcmp(at - 3, "1-0", 3) != 0 &&
                          memcmp(at - 3, "0-1", 3) != 0 && memcmp(at - 3, "1/2", 3) != 0))
        return false;
    while (at > text && !scan_is_line_end(at[-1]) && at[-1] != '}') {
        if (strchr("[;%", *--at))
            return false;
    }
    return true;
}

/* Most files can be cut without being read: where tags follow a result and no brace is open.
 * Returns the last such place, or 0. */
static size_t cut_by_sight(struct pgn_batch view)
{
    const char *text = view.text;
    const char *at = text + view.len;
    const char *opening;

    do
        at = memrchr(text, '[', (size_t)(at - text));
    while (at && !(at > text && scan_is_line_end(at[-1]) && follows_result(text, at)));
    if (!at)
        return 0;
    opening = memrchr(text, '{', (size_t)(at - text));
    return opening && !memchr(opening, '}', (size_t)(at - opening)) ? 0 : (size_t)(at - text);
}

/* Reads games to learn where they end. Returns 0 if the first may go on beyond the view, unless
 * that is `all` that there is to see. */
static size_t cut_by_reading(struct pgn_batch view, bool all)
{
    const char *text = view.text;
    size_t cut = 0;

    while (cut < PGN_BATCH_BYTES && view.len > 0) {
        struct pgn_entry entry;

        if (pgn_batch_read(&view, PGN_KEEP_NOTHING, &entry))
            pgn_entry_free(&entry);
        if (view.starved && (cut > 0 || !all))
            break;
        cut = (size_t)(view.text - text);
    }
    return cut;
}

bool pgn_stream_next(struct pgn_stream *stream, struct pgn_batch *out)
{
    size_t size = PGN_BATCH_BYTES;
    size_t cut;

    if (stream->overlong)
        pass_overlong_game(stream);
    *out = window(stream, size);
    if (out->len == 0)
        return false;
    cut = out->len < size ? out->len : cut_by_sight(*out);
    while (cut == 0 && (cut = cut_by_reading(*out, out->len < size || size == WINDOW_LIMIT)) == 0) {
        size = 2 * size < PGN_GAME_LIMIT ? 2 * size : WINDOW_LIMIT;
        *out = window(stream, size);
    }
    stream->overlong = cut == WINDOW_LIMIT;
    out->len = cut;
    pass(stream, cut);
    return true;
}

void pgn_stream_free(struct pgn_stream *stream)
{
    buf_free(&stream->text);
}
