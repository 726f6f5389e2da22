#include "zchess/files/pgn_notes.h"

#include "zchess/chess/pgn_stream.h"

#include <ctype.h>
#include <string.h>

static void add_comments(struct buf *out, const struct remarks *notes, int ply, int64_t annotator)
{
    for (size_t i = 0; i < notes->count; i++) {
        const struct remark *note = &notes->rows[i];
        size_t start = out->len + 1;

        if (note->ply != ply || note->author == annotator)
            continue;
        buf_printf(out, "{%s: %s", note->author_name, note->text);
        for (char *brace = out->data + start; (brace = strchr(brace, '}'));)
            *brace = ')';
        buf_add_text(out, "} ");
    }
}

/* The length of the comment, bracket, blank or word at the start of `text`. */
static size_t token_length(const char *text)
{
    size_t len = strcspn(text, *text == '{' ? "}" : " \n(){");

    return len + (len == 0 || text[len] == '}');
}

void pgn_notes_add(struct buf *out, const char *pgn, const struct remarks *notes, int64_t annotator)
{
    const char *at = strstr(pgn, "\n\n") + 2;
    struct buf text = {0};
    struct pgn_entry entry;
    int noted = -1;
    int depth = 0;
    int ply = 0;

    buf_add(&text, pgn, (size_t)(at - pgn));
    for (size_t len; *at; at += len) {
        bool is_move = isalpha((unsigned char)*at) || *at == '-';

        len = token_length(at);
        /* Notes go before the next number, move or result, after all that belongs to this move. */
        if (depth == 0 && noted < ply && (is_move || isdigit((unsigned char)*at) || *at == '*'))
            add_comments(&text, notes, noted = ply, annotator);
        ply += depth == 0 && is_move;
        depth += (*at == '(') - (*at == ')');
        buf_add(&text, at, len);
    }
    /* Reading it again lays it out. Notes could take it past the limit of a game's size. */
    pgn_batch_read(&(struct pgn_batch){.text = text.data, .len = text.len, .line = 1},
                   PGN_KEEP_EXPORT, &entry);
    buf_add_text(out, entry.fault ? text.data : buf_text(&entry.export));
    pgn_entry_free(&entry);
    buf_free(&text);
}
